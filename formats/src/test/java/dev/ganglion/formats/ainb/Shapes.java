package dev.ganglion.formats.ainb;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import java.util.HashSet;
import java.util.Set;

/** Compares a tree with the shape that the named form declares. */
final class Shapes {
    private Shapes() {}

    static void assertConforms(Mapping tree) {
        Set<String> ids =
                new HashSet<>(tree.get(Named.NODES).orElseThrow().asMapping().keys());
        check(tree, Samples.FORMAT.named().orElseThrow().shape(), ids);
    }

    private static void check(TextNode node, Shape shape, Set<String> ids) {
        if (shape instanceof Shape.Either either) {
            boolean mapping = node instanceof Mapping;
            check(node, either.options().get(mapping ? 0 : either.options().size() - 1), ids);
        } else if (shape instanceof Shape.Struct struct) {
            for (Mapping.Entry entry : node.asMapping().entries()) {
                Shape.Field field = struct.fields().stream()
                        .filter(each -> each.name().equals(entry.name()))
                        .findFirst()
                        .orElseThrow(() -> new AssertionError("the shape lacks " + entry.name()));
                check(entry.value(), field.shape(), ids);
            }
        } else if (shape instanceof Shape.Table table) {
            node.asMapping().entries().forEach(entry -> check(entry.value(), table.value(), ids));
        } else if (shape instanceof Shape.Items items) {
            node.asList().forEach(item -> check(item, items.item(), ids));
        } else if (!fits(node, shape, ids)) {
            throw new AssertionError(node + " is no " + shape);
        }
    }

    private static boolean fits(TextNode node, Shape shape, Set<String> ids) {
        if (!(shape instanceof Shape.Leaf leaf)) {
            return node.isNull() || ids.contains(node.asString());
        }
        Scalar.Type type = node instanceof Scalar scalar ? scalar.type() : null;
        return switch (leaf.type()) {
            case TEXT, SOURCE ->
                type == Scalar.Type.STRING
                        && (leaf.choices().isEmpty() || leaf.choices().contains(node.asString()));
            case INTEGER -> type == Scalar.Type.INTEGER;
            case BOOLEAN -> type == Scalar.Type.BOOLEAN;
            default -> true;
        };
    }
}
