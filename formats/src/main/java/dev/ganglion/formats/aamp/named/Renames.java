package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.schema.Runs;
import java.util.List;

/** Finds the uses of a table or a sequence that gets another name. */
final class Renames {
    private static final List<String> HEADER = List.of(TypedTree.OBJECTS, "Header");

    private Renames() {}

    static Mapping follow(Mapping tree, List<String> path, String key) {
        List<String> holder = path.subList(0, path.size() - 1);
        String from = nameIn(path.get(holder.size()));
        String to = nameIn(key);
        if (holder.equals(HEADER) && path.get(2).startsWith(Runs.TABLES.pattern())) {
            return Trees.update(tree, HEADER.subList(0, 1), objects -> Trees.renamed(objects.asMapping(), from, to));
        } else if (holder.equals(HEADER.subList(0, 1))) {
            return Trees.update(
                    tree,
                    HEADER,
                    header -> Trees.renamed(
                            header.asMapping(), KeySyntax.item(Runs.TABLES, from), KeySyntax.item(Runs.TABLES, to)));
        }
        return path.get(holder.size()).startsWith(Runs.SEQUENCES.pattern())
                ? Trees.update(tree, List.of(TypedTree.LISTS, "CFDefines"), fades -> inFades(fades, from, to))
                : tree;
    }

    private static String nameIn(String key) {
        return key.replaceFirst("(?s)^[A-Za-z_]+#+\\((.*)\\)$", "$1");
    }

    /** Every string in the cross-fades is the name of a sequence, as a value or in a key. */
    private static TextNode inFades(TextNode node, String from, String to) {
        return node instanceof Scalar
                ? Trees.replaced(node, from, to)
                : Trees.withParts(
                        node,
                        Trees.parts(node).stream()
                                .map(part -> new Mapping.Entry(
                                        part.name().contains("#(" + from + ")")
                                                ? Scalar.of(part.name().replace("#(" + from + ")", "#(" + to + ")"))
                                                : part.key(),
                                        inFades(part.value(), from, to)))
                                .toList());
    }
}
