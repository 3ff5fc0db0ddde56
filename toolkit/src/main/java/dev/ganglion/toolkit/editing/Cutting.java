package dev.ganglion.toolkit.editing;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.LinkSite;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes links and other parts out of a tree, all at once, so that no path shifts on the way. */
final class Cutting {
    private final Set<List<String>> gone = new HashSet<>();
    private final Set<List<String>> emptied = new HashSet<>();
    private final Set<List<String>> touched = new HashSet<>();

    void remove(List<String> path) {
        gone.add(path);
        touch(path);
    }

    private void touch(List<String> path) {
        IntStream.range(0, path.size()).forEach(length -> touched.add(path.subList(0, length)));
    }

    /** Cuts a link as its slot says, and tells what that did. One that is required is left alone. */
    String cut(LinkSite link) {
        List<String> path = link.path();
        List<String> holder = path.subList(0, path.size() - 1);
        return switch (link.removal()) {
            case ITEM -> {
                remove(path.subList(0, link.itemDepth()));
                yield String.join("/", path.subList(0, link.itemDepth())) + " is removed";
            }
            case POSITION -> {
                emptied.add(path);
                touch(path);
                yield link + " is left empty";
            }
            case SOURCE -> {
                remove(path);
                link.slot()
                        .keys()
                        .forEach(key -> remove(
                                Stream.concat(holder.stream(), Stream.of(key)).toList()));
                yield String.join("/", holder) + " no longer takes from it";
            }
            case REQUIRED -> "";
        };
    }

    Mapping applyTo(Mapping tree, Schema schema) {
        return without(tree, schema, List.of()).asMapping();
    }

    private TextNode without(TextNode node, Schema schema, List<String> path) {
        if (emptied.contains(path) || !touched.contains(path)) {
            return emptied.contains(path) ? Scalar.NULL : node;
        }
        Schema resolved = schema.resolve(node);
        List<Mapping.Entry> parts = new ArrayList<>();
        for (Mapping.Entry part : Trees.parts(node)) {
            List<String> own =
                    Stream.concat(path.stream(), Stream.of(part.name())).toList();
            TextNode value = gone.contains(own) ? null : without(part.value(), resolved.inner(part.name()), own);
            // An input that has lost the last of its sources has its value again.
            if (value != null
                    && !(touched.contains(own)
                            && value.equals(Sequence.EMPTY)
                            && resolved.role(part.name()) == Role.SUPPLY)) {
                parts.add(new Mapping.Entry(part.key(), value));
            }
        }
        return Trees.withParts(node, parts);
    }
}
