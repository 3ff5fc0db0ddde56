package dev.ganglion.studio;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A part of a named form with what its schema says of each value, from which the page makes a form to fill in. */
final class FieldsJson {
    private static final Set<String> NOT_SHOWN = Set.of(Named.FORMAT, Named.VERSION, Named.NODES);

    private FieldsJson() {}

    /** The fields of one node; for an empty id, all that lies outside the nodes. */
    static Mapping of(Revision revision, String node) {
        Mapping tree = revision.named().tree();
        if (node.isEmpty()) {
            return Mapping.builder()
                    .put("at", Sequence.EMPTY)
                    .put("field", field(tree, revision.schema(), NOT_SHOWN).build())
                    .build();
        }
        Map<String, TextNode> nodes = NamedTrees.nodes(tree);
        TextNode value = nodes.get(node);
        if (value == null) {
            return Mapping.builder()
                    .put("at", Sequence.EMPTY)
                    .put("field", Scalar.NULL)
                    .build();
        }
        List<TextNode> at = List.of(
                Scalar.of(tree.keys().indexOf(Named.NODES)),
                Scalar.of(List.copyOf(nodes.keySet()).indexOf(node)));
        return Mapping.builder()
                .put("at", Sequence.of(at))
                .put(
                        "field",
                        field(value, NamedTrees.nodeSchema(revision.schema(), tree), Set.of())
                                .build())
                .build();
    }

    private static Mapping.Builder field(TextNode node, Schema schema, Set<String> notShown) {
        Schema resolved = schema.resolve(node);
        Mapping.Builder field = Mapping.builder().put("tag", node.tag());
        if (node instanceof Scalar scalar) {
            return field.put("kind", resolved instanceof Schema.Link ? "link" : Json.word(scalar.type()))
                    .put("text", scalar.isNull() ? "" : scalar.text())
                    .put("yaml", scalar.toString())
                    .put("choices", Json.strings(resolved instanceof Schema.Leaf leaf ? leaf.choices() : List.of()));
        }
        List<Mapping.Entry> entries = node instanceof Mapping mapping
                ? mapping.entries()
                : node.asList().stream()
                        .map(item -> new Mapping.Entry("", item))
                        .toList();
        List<TextNode> parts = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            String key = entries.get(i).name();
            Schema.Field known = resolved instanceof Schema.Struct own ? own.field(key) : null;
            if (!notShown.contains(key)) {
                parts.add(field(entries.get(i).value(), resolved.inner(key), Set.of())
                        .put("index", i)
                        .put("key", key)
                        .put("help", known == null ? "" : known.description())
                        .build());
            }
        }
        boolean fixed = resolved instanceof Schema.Leaf
                && node instanceof Sequence list
                && list.items().size() <= 4
                && list.items().stream()
                        .allMatch(item -> item instanceof Scalar scalar && scalar.type() == Scalar.Type.FLOAT);
        List<Schema.Field> absent = resolved instanceof Schema.Struct struct
                ? struct.fields().stream()
                        .filter(known -> !notShown.contains(known.name())
                                && node.asMapping().get(known.name()).isEmpty())
                        .toList()
                : List.of();
        String yaml = node.toString();
        return field.put(
                        "kind",
                        fixed
                                ? "vector"
                                : node instanceof Sequence
                                        ? "list"
                                        : resolved instanceof Schema.Struct ? "struct" : "table")
                .put("yaml", yaml.length() > 2000 ? "" : yaml)
                .put("sorted", resolved instanceof Schema.Items && !resolved.isOrdered())
                .put("parts", Sequence.of(parts))
                .put(
                        "absent",
                        Sequence.of(
                                absent,
                                known -> Mapping.builder()
                                        .put("key", known.name())
                                        .put("help", known.description())
                                        .put("sample", sample(known.schema()))
                                        .build()));
    }

    /** What to start from for a value of a schema. */
    private static String sample(Schema schema) {
        if (schema instanceof Schema.Either either) {
            return sample(either.options().get(0));
        }
        if (!schema.shortKey().isEmpty()) {
            return sample(schema.resolve(Mapping.EMPTY).inner(schema.shortKey()));
        }
        if (schema instanceof Schema.Leaf leaf) {
            return switch (leaf.type()) {
                case BOOLEAN -> "true";
                case INTEGER -> "0";
                case NUMBER -> "0.0";
                case VECTOR -> "[0.0, 0.0, 0.0]";
                default -> leaf.choices().isEmpty() ? "" : leaf.choices().get(0);
            };
        }
        return schema instanceof Schema.Items ? "[]" : schema instanceof Schema.Link ? "" : "{Name: value}";
    }
}
