package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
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
    private record Slot(Scalar at, TextNode body, KeySyntax.@Nullable RunKey item) {}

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

    /** An object with no runs among its parameters, after some that the form spells elsewhere. */
    ParameterObject object(int key, List<Parameter> first, TextNode node, UsualTypes usual, Trail parent) {
        Trail trail = mark(parent.object(key), node);
        List<Parameter> parameters = new ArrayList<>(first);
        Siblings siblings = new Siblings();
        for (Mapping.Entry entry : Fields.entries(node)) {
            int hash = siblings.add(KeySyntax.hash(entry.key()), entry.key());
            if (Trees.value(first, hash) != null && !KeySyntax.isRepeat(entry.key())) {
                throw entry.key().error("'" + entry.name() + "' is already given by another key of this node");
            }
            mark(trail.parameter(hash), entry.key());
            parameters.add(new Parameter(hash, value(entry.value(), usual.of(hash))));
        }
        return new ParameterObject(key, parameters);
    }

    /** Makes a list of some members and those under {@code objects} and {@code lists}. Any other key is refused. */
    ParameterList finish(
            int key, List<ParameterObject> objects, List<ParameterList> lists, Fields fields, Trail trail) {
        List<Mapping.Entry> objectEntries = fields.table("objects");
        List<Mapping.Entry> listEntries = fields.table("lists");
        fields.refuseOthers();
        List<Count> counts = new ArrayList<>();
        ParameterList rest = new ParameterList(key, objects(objectEntries, trail, counts), lists(listEntries, trail));
        return new ParameterList(key, Parts.joined(objects, counted(rest, counts)), Parts.joined(lists, rest.lists()));
    }

    static Fields fields(TextNode node, String what) {
        return Fields.of(node.isNull() ? new Mapping(List.of(), "", node.line(), node.column()) : node, what);
    }

    private List<ParameterObject> objects(List<Mapping.Entry> entries, Trail parent, List<Count> counts) {
        List<ParameterObject> objects = new ArrayList<>();
        Siblings siblings = new Siblings();
        for (Slot slot : sorted(slots(entries, Run.Member.OBJECT))) {
            int key = siblings.add(slot);
            List<Count> own = new ArrayList<>();
            ParameterObject read = object(key, slot.body, mark(parent.object(key), slot.at), own);
            ParameterObject object = read;
            if (slot.item != null
                    && slot.item.label() != null
                    && slot.item.run().identity() != null) {
                object = Identities.with(read, slot.item.run().identity(), name(slot.item, slot.at));
            }
            int shift = object.parameters().size() - read.parameters().size();
            own.forEach(count -> counts.add(new Count(objects.size(), count.position + shift, count.key)));
            objects.add(object);
        }
        return objects;
    }

    private List<ParameterList> lists(List<Mapping.Entry> entries, Trail parent) {
        List<ParameterList> lists = new ArrayList<>();
        Siblings siblings = new Siblings();
        for (Slot slot : slots(entries, Run.Member.LIST)) {
            int key = siblings.add(slot);
            ParameterList list =
                    finish(key, List.of(), List.of(), fields(slot.body, "a list"), mark(parent.list(key), slot.at));
            if (slot.item != null
                    && slot.item.label() != null
                    && slot.item.run().identity() != null) {
                list = Identities.with(list, slot.item.run().identity(), name(slot.item, slot.at));
            }
            lists.add(list);
        }
        return lists;
    }

    private Supplier<ParameterValue> name(KeySyntax.RunKey item, Scalar at) {
        return () -> values.string(item.run().nameType(), Objects.requireNonNullElse(item.label(), ""), at);
    }

    private static List<Slot> slots(List<Mapping.Entry> entries, Run.Member member) {
        List<Slot> slots = new ArrayList<>();
        for (Mapping.Entry entry : entries) {
            KeySyntax.RunKey item = KeySyntax.run(entry.key(), member);
            if (item == null || item.label() != null) {
                slots.add(new Slot(entry.key(), entry.value(), item));
            } else if (!entry.value().isNull()) {
                for (TextNode body : entry.value().asList()) {
                    slots.add(new Slot(new Scalar(entry.name(), true, "", body.line(), body.column()), body, item));
                }
            }
        }
        return slots;
    }

    /** Sorts the sequences of an actor by name, among the places that they have. */
    private List<Slot> sorted(List<Slot> slots) {
        Predicate<Slot> isSequence = slot -> slot.item != null
                && slot.item.label() != null
                && slot.item.run().equals(Runs.SEQUENCES);
        Deque<Slot> sequences =
                new ArrayDeque<>(order.sorted(slots.stream().filter(isSequence).toList(), TreeReader::sequenceName));
        return slots.stream()
                .map(slot -> isSequence.test(slot) ? sequences.remove() : slot)
                .toList();
    }

    private static String sequenceName(Slot slot) {
        if (slot.body instanceof Mapping body && body.get("Name").orElse(null) instanceof Scalar name) {
            return name.text();
        }
        return slot.item == null ? "" : Objects.requireNonNullElse(slot.item.label(), "");
    }

    private ParameterObject object(int key, TextNode node, Trail trail, List<Count> counts) {
        List<Parameter> parameters = new ArrayList<>();
        Siblings siblings = new Siblings();
        for (Mapping.Entry entry : Fields.entries(node)) {
            KeySyntax.RunKey item = KeySyntax.run(entry.key(), Run.Member.PARAMETER);
            if (item != null) {
                parameters.addAll(row(item, entry, siblings, trail));
                continue;
            }
            int hash = siblings.add(KeySyntax.hash(entry.key()), entry.key());
            mark(trail.parameter(hash), entry.key());
            boolean counted = entry.value().tag().equals(KeySyntax.COUNT_TAG);
            if (counted) {
                entry.value().asIndexIn(List.of(KeySyntax.COUNT.text()), "count");
                counts.add(new Count(0, parameters.size(), entry.key()));
            }
            parameters.add(new Parameter(hash, counted ? ParameterValue.of(0) : value(entry.value(), null)));
        }
        return new ParameterObject(key, parameters);
    }

    private List<Parameter> row(KeySyntax.RunKey item, Mapping.Entry entry, Siblings siblings, Trail trail) {
        Run run = item.run();
        if (item.label() == null) {
            throw entry.key().error("an item of this run needs its name, as in " + KeySyntax.item(run, "Name"));
        }
        Fields cells = fields(entry.value(), "an item");
        int index = siblings.next(run);
        List<Parameter> row = new ArrayList<>();
        for (String column : run.columns()) {
            Optional<TextNode> cell = cells.optional(column);
            if (cell.isPresent() || column.equals(run.stem())) {
                int hash = siblings.numbered(run.key(column, index), entry.key());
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
    private static final class Siblings {
        private final Map<Integer, Scalar> seen = new HashMap<>();
        private final Map<Run, Integer> lengths = new HashMap<>(0);

        int next(Run run) {
            return lengths.merge(run, 1, Integer::sum) - 1;
        }

        int add(Slot slot) {
            return slot.item == null
                    ? add(KeySyntax.hash(slot.at), slot.at)
                    : numbered(slot.item.run().key(next(slot.item.run())), slot.at);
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
