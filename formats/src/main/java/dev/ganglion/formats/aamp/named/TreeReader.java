package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Run;
import dev.ganglion.formats.aamp.schema.Runs;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.Repeats;
import dev.ganglion.formats.aamp.text.ValueParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the typed tree: numbers the items of runs, and works out their counts. */
final class TreeReader {
    /**
     * An object or a list, before it is read.
     *
     * @param at where its key is
     * @param item the run that it is an item of, and its name there
     */
    private record Sibling(Scalar at, TextNode body, KeySyntax.@Nullable RunKey item) {}

    /** A parameter whose value is the length of a run. */
    private record Count(int object, int position, Scalar key) {}

    private final ValueParser values;
    private final NameOrder order;
    private final Context context;

    TreeReader(ValueParser values, NameOrder order, Context context) {
        this.values = values;
        this.order = order;
        this.context = context;
    }

    NameOrder order() {
        return order;
    }

    Trail mark(Trail trail, TextNode node) {
        return trail.mark(node, context);
    }

    /** The reverse of {@link TreeWriter#value}. */
    ParameterValue value(TextNode node, @Nullable ParameterType usual) {
        return usual != null && node.tag().isEmpty() ? values.as(usual, node) : values.value(node, context);
    }

    /** Parameters with no runs among them, which go after some that the form spells elsewhere. */
    List<Parameter> parameters(List<Parameter> first, TextNode node, UsualTypes usual, Trail object) {
        mark(object, node);
        Numbering numbering = new Numbering();
        return Mistakes.each(Fields.entries(node), (entry, position) -> {
            int hash = numbering.add(KeySyntax.hash(entry.key()), entry.key());
            if (Trees.value(first, hash) != null && !KeySyntax.isRepeat(entry.key())) {
                throw entry.key().error("'" + entry.name() + "' is already given by another key of this node");
            }
            mark(object.parameter(hash), entry.key());
            return new Parameter(hash, value(entry.value(), usual.of(hash)));
        });
    }

    /** The list of the members under {@code objects} and {@code lists}. */
    ParameterList list(int key, Fields fields, Trail trail) {
        Mistakes mistakes = new Mistakes();
        List<Count> counts = new ArrayList<>();
        ParameterList list = new ParameterList(
                key,
                mistakes.or(List.of(), () -> objects(fields.table(TypedTree.OBJECTS), trail, counts)),
                mistakes.or(List.of(), () -> lists(fields.table(TypedTree.LISTS), trail)));
        mistakes.throwIfAny();
        return new ParameterList(key, counted(list, counts), list.lists());
    }

    static Fields fields(TextNode node, String what) {
        return Fields.of(Fields.orEmpty(node), what);
    }

    private List<ParameterObject> objects(List<Mapping.Entry> entries, Trail parent, List<Count> counts) {
        List<ParameterObject> objects = new ArrayList<>();
        Numbering numbering = new Numbering();
        Mistakes.forEach(sorted(members(entries, Run.Member.OBJECT)), sibling -> {
            int key = numbering.add(sibling);
            List<Count> own = new ArrayList<>();
            ParameterObject read = object(key, sibling.body, mark(parent.object(key), sibling.at), own);
            ParameterObject object = read;
            if (sibling.item != null
                    && sibling.item.label() != null
                    && sibling.item.run().identity() != null) {
                object = Identities.with(read, sibling.item.run().identity(), name(sibling.item, sibling.at));
            }
            int shift = object.parameters().size() - read.parameters().size();
            own.forEach(count -> counts.add(new Count(objects.size(), count.position + shift, count.key)));
            objects.add(object);
        });
        return objects;
    }

    private List<ParameterList> lists(List<Mapping.Entry> entries, Trail parent) {
        List<ParameterList> lists = new ArrayList<>();
        Numbering numbering = new Numbering();
        Mistakes.forEach(members(entries, Run.Member.LIST), sibling -> {
            int key = numbering.add(sibling);
            Fields body = fields(sibling.body, "a list");
            ParameterList list = list(key, body, mark(parent.list(key), sibling.at));
            body.refuseOthers();
            if (sibling.item != null
                    && sibling.item.label() != null
                    && sibling.item.run().identity() != null) {
                list = Identities.with(list, sibling.item.run().identity(), name(sibling.item, sibling.at));
            }
            lists.add(list);
        });
        return lists;
    }

    private Supplier<ParameterValue> name(KeySyntax.RunKey item, Scalar at) {
        return () -> values.string(item.run().nameType(), Objects.requireNonNullElse(item.label(), ""), at);
    }

    private static List<Sibling> members(List<Mapping.Entry> entries, Run.Member member) {
        List<Sibling> siblings = new ArrayList<>();
        for (Mapping.Entry entry : entries) {
            KeySyntax.RunKey item = KeySyntax.run(entry.key(), member);
            if (item == null || item.label() != null) {
                siblings.add(new Sibling(entry.key(), entry.value(), item));
            } else if (!entry.value().isNull()) {
                for (TextNode body : entry.value().asList()) {
                    siblings.add(
                            new Sibling(new Scalar(entry.name(), true, "", body.line(), body.column()), body, item));
                }
            }
        }
        return siblings;
    }

    /** Sorts the sequences of an actor by name, among the places that they have. */
    private List<Sibling> sorted(List<Sibling> siblings) {
        Predicate<Sibling> isSequence = sibling -> sibling.item != null
                && sibling.item.label() != null
                && sibling.item.run().equals(Runs.SEQUENCES);
        Deque<Sibling> sequences = new ArrayDeque<>(
                order.sorted(siblings.stream().filter(isSequence).toList(), TreeReader::sequenceName));
        return siblings.stream()
                .map(sibling -> isSequence.test(sibling) ? sequences.remove() : sibling)
                .toList();
    }

    private static String sequenceName(Sibling sibling) {
        if (sibling.body instanceof Mapping body && body.get("Name").orElse(null) instanceof Scalar name) {
            return name.text();
        }
        return sibling.item == null ? "" : Objects.requireNonNullElse(sibling.item.label(), "");
    }

    private ParameterObject object(int key, TextNode node, Trail trail, List<Count> counts) {
        List<Parameter> parameters = new ArrayList<>();
        Numbering numbering = new Numbering();
        Mistakes.forEach(Fields.entries(node), entry -> {
            KeySyntax.RunKey item = KeySyntax.run(entry.key(), Run.Member.PARAMETER);
            if (item != null) {
                parameters.addAll(row(item, entry, numbering, trail));
                return;
            }
            int hash = numbering.add(KeySyntax.hash(entry.key()), entry.key());
            mark(trail.parameter(hash), entry.key());
            boolean counted = entry.value().tag().equals(KeySyntax.COUNT_TAG);
            if (counted) {
                entry.value().asIndexIn(List.of(KeySyntax.COUNT.text()), "count");
                counts.add(new Count(0, parameters.size(), entry.key()));
            }
            parameters.add(new Parameter(hash, counted ? ParameterValue.of(0) : value(entry.value(), null)));
        });
        return new ParameterObject(key, parameters);
    }

    private List<Parameter> row(KeySyntax.RunKey item, Mapping.Entry entry, Numbering numbering, Trail trail) {
        Run run = item.run();
        if (item.label() == null) {
            throw entry.key().error("an item of this run needs its name, as in " + KeySyntax.item(run, "Name"));
        }
        Fields cells = fields(entry.value(), "an item");
        int index = numbering.next(run);
        List<Parameter> row = new ArrayList<>();
        for (String column : run.columns()) {
            Optional<TextNode> cell = cells.optional(column);
            if (cell.isPresent() || column.equals(run.stem())) {
                int hash = numbering.numbered(run.key(column, index), entry.key());
                mark(trail.parameter(hash), cell.orElse(entry.key()));
                row.add(new Parameter(
                        hash,
                        cell.map(node -> value(node, Runs.columnType(column))).orElseGet(name(item, entry.key()))));
            }
        }
        cells.refuseOthers();
        return row;
    }

    private static List<ParameterObject> counted(ParameterList list, List<Count> counts) {
        Runs.Counter counter = new Runs.Counter(list);
        Map<Integer, List<Parameter>> changed = new HashMap<>();
        for (Count count : counts) {
            ParameterObject object = list.objects().get(count.object);
            int key = object.parameters().get(count.position).key();
            int length = counter.count(key, object)
                    .orElseThrow(() -> count.key.error(
                            "'" + count.key.text() + "' is not known to count anything here; give its number"));
            changed.computeIfAbsent(count.object, index -> new ArrayList<>(object.parameters()))
                    .set(count.position, new Parameter(key, ParameterValue.of(length)));
        }
        List<ParameterObject> objects = new ArrayList<>(list.objects());
        changed.forEach((index, parameters) ->
                objects.set(index, new ParameterObject(objects.get(index).key(), parameters)));
        return objects;
    }

    /** Gives siblings their keys, and refuses a repeat that is not marked as one. */
    private static final class Numbering {
        private final Map<Integer, Scalar> seen = new HashMap<>();
        private final Map<Run, Integer> lengths = new HashMap<>(0);

        int next(Run run) {
            return lengths.merge(run, 1, Integer::sum) - 1;
        }

        int add(Sibling sibling) {
            return sibling.item == null
                    ? add(KeySyntax.hash(sibling.at), sibling.at)
                    : numbered(sibling.item.run().key(next(sibling.item.run())), sibling.at);
        }

        int add(int hash, Scalar key) {
            return KeySyntax.isRepeat(key) ? hash : numbered(hash, key);
        }

        int numbered(int hash, Scalar key) {
            Scalar first = seen.putIfAbsent(hash, key);
            if (first != null) {
                throw Repeats.error(key, first);
            }
            return hash;
        }
    }
}
