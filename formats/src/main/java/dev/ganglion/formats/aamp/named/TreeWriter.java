package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Run;
import dev.ganglion.formats.aamp.schema.Runs;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.Names;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import dev.ganglion.formats.aamp.text.YamlOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes lists, objects and parameters as a typed tree. A key's spelling never depends on its position or on unrelated
 * strings, so that the trees of a file and of its mods agree.
 */
final class TreeWriter {
    private static final int MOST_LEVELS = (Limits.NESTING - 16) / 3;

    private final KeyNames dictionary;
    private final NameOrder order = new NameOrder();
    private final Map<Integer, String> tables = new HashMap<>();
    private int keys;
    private int unnamed;
    private int depth;

    TreeWriter(KeyNames dictionary) {
        this.dictionary = dictionary;
    }

    NameOrder order() {
        return order;
    }

    void reportUnnamed(Context context) {
        YamlOutput.reportUnnamed(unnamed, keys, context);
    }

    /** Collects the entries of one mapping, with distinct keys. */
    private static final class Table {
        private final List<Mapping.Entry> entries = new ArrayList<>();
        private final Ids ids = new Ids();

        void put(String key, TextNode value) {
            String distinct = ids.next(key);
            entries.add(new Mapping.Entry(
                    Numbers.isInteger(distinct) ? Scalar.plain(distinct) : Scalar.of(distinct), value));
        }

        Mapping build() {
            return Mapping.of(entries);
        }
    }

    private String spell(int key) {
        String name = Names.known(key, dictionary);
        name = name != null ? name : Runs.nameOf(key);
        name = name != null ? name : tables.get(key);
        keys++;
        if (name != null && KeySyntax.isPlain(name)) {
            return name;
        }
        unnamed++;
        return Integer.toUnsignedString(key);
    }

    /** A value, with a tag unless its spelling or the usual type of its field gives its type. */
    static TextNode value(ParameterValue value, @Nullable ParameterType usual) {
        if (usual == null) {
            return ValueSpelling.node(value);
        }
        return ValueSpelling.node(value, value.type() == usual ? "" : ValueSpelling.explicitTag(value.type()));
    }

    /** Parameters with no runs among them. */
    Mapping parameters(List<Parameter> parameters, UsualTypes usual) {
        Table table = new Table();
        parameters.forEach(each -> table.put(spell(each.key()), value(each.value(), usual.of(each.key()))));
        return table.build();
    }

    /** The keys for the objects and for the lists, unless they would be empty. */
    Mapping list(ParameterList list) {
        Mapping.Builder into = Mapping.builder();
        Limits.check(++depth, MOST_LEVELS, "levels of lists in the named form", Place.NOWHERE);
        Runs.Counter counter = new Runs.Counter(list);
        into.putUnlessEmpty(
                TypedTree.OBJECTS,
                siblings(
                        Run.Member.OBJECT,
                        list.objects(),
                        ParameterObject::key,
                        Identities::nameOf,
                        (object, identity) ->
                                object(identity == null ? object : Identities.without(object, identity), counter)));
        into.putUnlessEmpty(
                TypedTree.LISTS,
                siblings(
                        Run.Member.LIST,
                        list.lists(),
                        ParameterList::key,
                        Identities::nameOf,
                        (child, identity) -> list(identity == null ? child : Identities.without(child, identity))));
        depth--;
        return into.build();
    }

    /** Writes an object or a list, without the name that its key gives if there is one. */
    private interface Body<T> {
        Mapping of(T member, Run.@Nullable Identity identity);
    }

    private <T> Mapping siblings(
            Run.Member member,
            List<T> siblings,
            ToIntFunction<T> keyOf,
            BiFunction<T, Run.Identity, @Nullable String> nameOf,
            Body<T> body) {
        Map<Integer, Run.Item> items = Runs.find(member, siblings, keyOf);
        Map<Run, List<Run.Item>> runs = items.values().stream().collect(Collectors.groupingBy(Run.Item::run));
        Map<Run, List<String>> names = new HashMap<>();
        runs.forEach((run, all) -> names.put(
                run,
                names(run, all.stream().map(item -> siblings.get(item.from())).toList(), nameOf)));
        Table table = new Table();
        for (int i = 0; i < siblings.size(); i++) {
            Run.Item item = items.get(i);
            List<Run.Item> all = item == null ? List.of() : runs.getOrDefault(item.run(), List.of());
            List<String> labels = item == null ? List.of() : names.getOrDefault(item.run(), List.of());
            if (item != null && !labels.isEmpty()) {
                table.put(
                        KeySyntax.item(item.run(), labels.get(item.index())),
                        body.of(siblings.get(i), item.run().identity()));
            } else if (item == null || all.get(all.size() - 1).to() - all.get(0).from() != all.size()) {
                table.put(spell(keyOf.applyAsInt(siblings.get(i))), body.of(siblings.get(i), null));
            } else if (item.index() == 0) {
                table.put(
                        item.run().pattern(),
                        Sequence.of(siblings.subList(i, i + all.size()), each -> body.of(each, null)));
            }
        }
        return table.build();
    }

    /** The names of a run's items; none unless each has one. */
    private <T> List<String> names(Run run, List<T> items, BiFunction<T, Run.Identity, @Nullable String> nameOf) {
        Run.Identity identity = run.identity();
        List<String> names = new ArrayList<>();
        for (T item : items) {
            String name = identity == null ? null : nameOf.apply(item, identity);
            if (name == null) {
                return List.of();
            }
            names.add(name);
        }
        if (run.equals(Runs.SEQUENCES)) {
            order.note(names);
        }
        return names;
    }

    private Mapping object(ParameterObject object, Runs.Counter counter) {
        List<Parameter> parameters = object.parameters();
        Map<Integer, Run.Item> items = Runs.find(Run.Member.PARAMETER, parameters, Parameter::key);
        Table table = new Table();
        for (int i = 0; i < parameters.size(); ) {
            Run.Item item = items.get(i);
            if (item != null) {
                row(item, parameters.subList(i, item.to()), table);
                i = item.to();
                continue;
            }
            Parameter parameter = parameters.get(i++);
            boolean counts = parameter.value() instanceof ParameterValue.Int number
                    && counter.count(parameter.key(), object).equals(OptionalInt.of(number.value()));
            table.put(spell(parameter.key()), counts ? KeySyntax.COUNT : value(parameter.value(), null));
        }
        return table.build();
    }

    private void row(Run.Item item, List<Parameter> cells, Table table) {
        Run run = item.run();
        Mapping.Builder row = Mapping.builder();
        String label = "";
        for (Parameter cell : cells) {
            String column = run.columnOf(cell.key(), item.index());
            if (column.equals(run.stem())) {
                label = cell.value() instanceof ParameterValue.Str name
                        ? name.value()
                        : ValueSpelling.brief(cell.value());
            }
            if (!column.equals(run.stem()) || cell.value().type() != run.nameType()) {
                row.put(column, value(cell.value(), Runs.columnType(column)));
            }
        }
        // A header names the tables that follow it.
        if (run.equals(Runs.TABLES) && Names.isUsable(label)) {
            tables.put(KeyNames.hash(label), label);
        }
        table.put(KeySyntax.item(run, label), row.build());
    }
}
