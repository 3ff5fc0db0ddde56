package dev.ganglion.studio;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A part of a named form with what its schema says of each value, from which the page makes a form to fill in. */
final class FieldsJson {
    private static final Set<String> NOT_SHOWN = Set.of(Named.FORMAT, Named.VERSION, Named.NODES);
    /** The parts of anything larger are fetched when it is opened. */
    private static final int MOST_VALUES = 300;

    private static final Map<String, String> SOURCES = Map.of(
            "from",
            "node",
            "blackboard",
            "variable",
            "var",
            "variable",
            "expression",
            "expression",
            "expr",
            "expression");
    private static final Map<String, String> SAMPLES =
            Map.of("bool", "false", "float", "0.0", "int", "0", "string", "''", "vector", "[0.0, 0.0, 0.0]");

    private final Revision revision;
    private final Map<String, String> opens = new HashMap<>();
    private final Map<String, Term.Kind> kinds = new HashMap<>();
    private int most;

    FieldsJson(Revision revision) {
        this.revision = revision;
    }

    /** The fields of one node, or else of what lies at some positions outside the nodes. */
    Mapping of(Fields request) {
        Mapping tree = revision.named().tree();
        String node = request.string("node", "");
        List<Integer> at = node.isEmpty()
                ? request.list("at", TextNode::asInt)
                : List.of(
                        tree.keys().indexOf(Named.NODES),
                        Trees.table(tree, Named.NODES).keys().indexOf(node));
        Mapping.Builder answer = Mapping.builder().put("at", Sequence.of(at, position -> Scalar.of((int) position)));
        if (at.contains(-1)) {
            return answer.put("field", Scalar.NULL).build();
        }
        most = request.integer("most", 1, Integer.MAX_VALUE, MOST_VALUES);
        if (revision.graph().has(node)) {
            revision.graph().node(node).terms().stream()
                    .filter(term -> term.kind() != Term.Kind.KEY && term.kind() != Term.Kind.VALUE)
                    .forEach(term -> kinds.put(term.text(), term.kind()));
        } else {
            Actor.referencesOf(revision.logic().afresh().alone())
                    .forEach(reference -> opens.put(reference.field(), reference.path()));
        }
        EditRequests.Part part = EditRequests.partAt(tree, at);
        List<String> path = part.keys().stream()
                .dropWhile(revision.logic().namedForm().impliedKey()::equals)
                .toList();
        return answer.put(
                        "field",
                        field(
                                part.value(),
                                NamedTrees.schemaAt(tree, revision.schema(), part.keys()),
                                path,
                                at.isEmpty(),
                                true))
                .build();
    }

    private static int size(TextNode node, int room) {
        int size = 1;
        for (TextNode part : node instanceof Mapping table
                ? table.entries().stream().map(Mapping.Entry::value).limit(room).toList()
                : node instanceof Sequence list ? list.items() : List.<TextNode>of()) {
            if (size > room) {
                break;
            }
            size += size(part, room - size);
        }
        return size;
    }

    private Mapping field(TextNode node, Schema schema, List<String> path, boolean isFile, boolean asked) {
        boolean large = size(node, MOST_VALUES) > MOST_VALUES;
        Mapping field = Mapping.builder()
                .put("tag", node.tag())
                .put("yaml", large ? "" : node.toString())
                .build();
        List<Schema.Field> sources =
                schema.shortKey().isEmpty() || !(schema.resolve(Mapping.EMPTY) instanceof Schema.Struct whole)
                        ? List.of()
                        : whole.fields().stream()
                                .filter(own -> SOURCES.containsKey(own.name())
                                        && !own.name().equals(whole.shortKey()))
                                .toList();
        if (!sources.isEmpty() && !asked) {
            Mapping stated = schema.lengthened(node).asMapping();
            field = field.with(
                    "sources",
                    Sequence.of(
                            sources,
                            source -> Mapping.builder()
                                    .put("key", source.name())
                                    .put("label", requireNonNull(SOURCES.get(source.name())))
                                    .put(
                                            "text",
                                            stated.get(source.name()).orElse(null) instanceof Scalar text
                                                    ? text
                                                    : Scalar.NULL)
                                    .build()));
        }
        Schema resolved = schema.resolve(node);
        if (node instanceof Scalar scalar) {
            String key = path.isEmpty() ? "" : path.get(path.size() - 1);
            String names = Optional.ofNullable(kinds.get(scalar.text()))
                    .map(Term.Kind::toString)
                    .orElse(
                            key.matches("clip|module|class")
                                    ? key
                                    : "variable".equals(SOURCES.get(key)) ? "variable" : "");
            return field.with("kind", Scalar.of(resolved instanceof Schema.Link ? "link" : Json.word(scalar.type())))
                    .with("text", Scalar.of(scalar.isNull() ? "" : scalar.text()))
                    .with("choices", Json.strings(resolved instanceof Schema.Leaf leaf ? leaf.choices() : List.of()))
                    .with("names", Scalar.of(names))
                    .with("opens", Scalar.of(opens.getOrDefault(String.join("/", path), "")));
        }
        List<Mapping.Entry> entries = Trees.parts(node);
        boolean vector = resolved instanceof Schema.Leaf
                && node instanceof Sequence list
                && !list.items().isEmpty()
                && list.items().size() <= 4
                && list.items().stream()
                        .allMatch(item -> item instanceof Scalar scalar
                                && (scalar.type() == Scalar.Type.FLOAT || scalar.type() == Scalar.Type.INTEGER));
        field = field.with(
                        "kind",
                        Scalar.of(
                                vector
                                        ? "vector"
                                        : node instanceof Sequence
                                                ? "list"
                                                : resolved instanceof Schema.Struct ? "struct" : "table"))
                .with("count", Scalar.of(entries.size()))
                .with("sorted", Scalar.of(resolved instanceof Schema.Items && !resolved.isOrdered()))
                .with("samples", samples(resolved, entries));
        return large && !asked ? field : field.with("parts", Sequence.of(parts(node, resolved, path, isFile)));
    }

    /** The parts that are stated, and after them those of a struct that are left at their defaults. */
    private List<Mapping> parts(TextNode node, Schema resolved, List<String> path, boolean isFile) {
        List<Mapping> parts = new ArrayList<>();
        List<Mapping.Entry> entries = Trees.parts(node);
        String implied = revision.logic().namedForm().impliedKey();
        Function<String, List<String>> below = key -> isFile && key.equals(implied)
                ? path
                : Stream.concat(path.stream(), Stream.of(key)).toList();
        for (int i = 0; i < Math.min(entries.size(), most); i++) {
            String key = entries.get(i).name();
            Schema.Field known = resolved instanceof Schema.Struct own ? own.field(key) : null;
            if (!isFile || !NOT_SHOWN.contains(key)) {
                parts.add(field(entries.get(i).value(), resolved.inner(key), below.apply(key), false, false)
                        .with("index", Scalar.of(i))
                        .with("key", Scalar.of(key))
                        .with("help", Scalar.of(known == null ? "" : known.description()))
                        .with(
                                "fixed",
                                Scalar.of(
                                        known != null && (known.required() || known.role() == Schema.Role.IDENTITY))));
            }
        }
        for (Mapping.Entry left : revision.wiring()
                .implied(path)
                .filter(any -> resolved instanceof Schema.Table)
                .map(Trees::parts)
                .map(all -> all.stream()
                        .filter(each -> node.asMapping().get(each.name()).isEmpty())
                        .toList())
                .orElse(List.of())) {
            parts.add(field(left.value(), resolved.inner(left.name()), below.apply(left.name()), false, false)
                    .with("index", Scalar.of(-1))
                    .with("key", Scalar.of(left.name()))
                    .with("help", Scalar.of("")));
        }
        for (Schema.Field absent : resolved instanceof Schema.Struct struct
                        && node instanceof Mapping stated
                        && !stated.entries().isEmpty()
                ? struct.fields()
                : List.<Schema.Field>of()) {
            if (node.asMapping().get(absent.name()).isEmpty() && (!isFile || !NOT_SHOWN.contains(absent.name()))) {
                parts.add(field(usual(absent), absent.schema(), below.apply(absent.name()), false, false)
                        .with("index", Scalar.of(-1))
                        .with("key", Scalar.of(absent.name()))
                        .with("help", Scalar.of(absent.description())));
            }
        }
        return parts;
    }

    /** What a field that is left out stands for. */
    static TextNode usual(Schema.Field field) {
        Schema schema = field.schema();
        return field.usual() != null
                ? field.usual()
                : schema.resolve(Sequence.EMPTY) instanceof Schema.Items
                        ? Sequence.EMPTY
                        : schema.resolve(Mapping.EMPTY) instanceof Schema.Table ? Mapping.EMPTY : Scalar.NULL;
    }

    /** What can be added to a list or a table, as YAML by a word for it; an empty one is text that the user types. */
    private static Mapping samples(Schema resolved, List<Mapping.Entry> entries) {
        Schema inner = resolved.inner("");
        Schema brief = inner.resolve(Scalar.of("a"));
        Map<String, String> samples = new LinkedHashMap<>();
        if (resolved instanceof Schema.Struct) {
            return Mapping.EMPTY;
        }
        if (brief instanceof Schema.Link
                || (brief instanceof Schema.Leaf leaf
                        && leaf.type() == LeafType.TEXT
                        && leaf.choices().isEmpty())) {
            samples.put(brief instanceof Schema.Link ? "node" : "text", "");
        } else if (brief instanceof Schema.Leaf leaf && !leaf.choices().isEmpty()) {
            leaf.choices()
                    .forEach(choice -> samples.put(choice, Scalar.of(choice).toString()));
        } else if (inner.resolve(Mapping.EMPTY) instanceof Schema.Struct struct
                && inner.shortKey().isEmpty()) {
            samples.put(
                    "new",
                    Mapping.of(struct.fields().stream()
                                    .filter(Schema.Field::required)
                                    .map(field -> new Mapping.Entry(field.name(), zero(field.schema())))
                                    .toList())
                            .toString());
        } else {
            samples.putAll(new TreeMap<>(SAMPLES));
            samples.putAll(
                    inner instanceof Schema.Data ? new TreeMap<>(Map.of("list", "[]", "table", "{}")) : Map.of());
        }
        if (!entries.isEmpty()
                && entries.get(entries.size() - 1).value() instanceof Mapping last
                && size(last, MOST_VALUES) <= MOST_VALUES
                && !(brief instanceof Schema.Link)) {
            samples.put("like the last", NamedTrees.anonymous(last, inner).toString());
        }
        return Json.table(samples);
    }

    private static TextNode zero(Schema schema) {
        LeafType type = schema.resolve(Scalar.of(0)) instanceof Schema.Leaf leaf ? leaf.type() : LeafType.ANY;
        return schema.resolve(Scalar.of("a")) instanceof Schema.Leaf leaf
                        && !leaf.choices().isEmpty()
                ? Scalar.of(leaf.choices().get(0))
                : schema.resolve(Sequence.EMPTY) instanceof Schema.Items
                        ? Sequence.EMPTY
                        : type == LeafType.TEXT
                                ? Scalar.of("")
                                : type == LeafType.BOOLEAN ? Scalar.of(false) : Scalar.of(0);
    }

    /** The file's variables, with the nodes that use each, and the types that a new one can have. */
    static Mapping variables(Revision revision) {
        Mapping tree = revision.named().tree();
        Schema table = revision.schema().resolve(tree).inner(Named.BLACKBOARD);
        Map<String, List<String>> users = new HashMap<>();
        revision.graph()
                .graph()
                .nodes()
                .forEach(node -> node.terms().stream()
                        .filter(term -> term.kind() == Term.Kind.VARIABLE)
                        .forEach(term -> users.computeIfAbsent(term.text(), any -> new ArrayList<>())
                                .add(node.id())));
        Mapping.Builder uses = Mapping.builder();
        Trees.table(tree, Named.BLACKBOARD)
                .keys()
                .forEach(key -> uses.put(
                        key,
                        Json.strings(users.getOrDefault(NamedTrees.nameIn(table, key), List.of()).stream()
                                .distinct()
                                .toList())));
        return Mapping.builder()
                .put("at", tree.keys().indexOf(Named.BLACKBOARD))
                .put("uses", uses.build())
                .put("types", Json.table(new TreeMap<>(SAMPLES)))
                .build();
    }
}
