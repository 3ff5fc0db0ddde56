package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nodes of a graph by the labels that they stand under. */
final class Labels<T> {
    private final Map<String, T> nodes = new LinkedHashMap<>();

    void put(Scalar label, T node) {
        if (nodes.putIfAbsent(label.text(), node) != null) {
            throw label.error("there is already a node '" + label.text() + "'; give this one another label");
        }
    }

    /** The node that a link leads to; null for a null, which is how an index that leads nowhere is shown. */
    @Nullable
    T follow(TextNode link) {
        if (link.isNull()) {
            return null;
        }
        T node = nodes.get(link.asString());
        if (node == null) {
            throw link.error(Spelling.unknown("node", link.asString(), nodes.keySet()));
        }
        return node;
    }
}
