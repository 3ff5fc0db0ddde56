package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Links;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Plug;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the numbers that link nodes in JSON into positions, as {@link Links} says. */
final class NodeLinks {
    /** For text that stands outside a list of nodes. */
    static final NodeLinks POSITIONS = new NodeLinks(null);

    private final @Nullable Map<Integer, Integer> positions;

    private NodeLinks(@Nullable Map<Integer, Integer> positions) {
        this.positions = positions;
    }

    static NodeLinks of(List<TextNode> nodes, Links meaning) {
        Map<Integer, Integer> positions = new HashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            Optional<TextNode> stated = Fields.of(nodes.get(i), "a node").optional("Node Index");
            if (stated.isEmpty()) {
                continue;
            }
            int index = stated.get().asInt();
            if (meaning == Links.STRICT && index != i) {
                throw stated.get()
                        .error("this node is at position " + i + " in 'Nodes', but its 'Node Index' is " + index
                                + ", so links can be read two ways. Renumber, or use --links index (a link is a"
                                + " 'Node Index') or --links position (a link is a position, as in other tools)");
            }
            Integer earlier = positions.put(index, i);
            if (meaning == Links.INDEX && earlier != null) {
                throw stated.get()
                        .error("the node on line " + nodes.get(earlier).line() + " has the 'Node Index' " + index
                                + " too; give each node its own");
            }
        }
        return meaning == Links.INDEX ? new NodeLinks(positions) : POSITIONS;
    }

    /** The position that a link means. The range is that of the field that will hold it. */
    int position(TextNode link, int min, int max) {
        if (positions == null) {
            return link.asInt(min, max);
        }
        int index = link.asInt();
        Integer position = positions.get(index);
        if (position == null && index >= 0 && index != Plug.NO_NODE) {
            throw link.error("no node has the 'Node Index' " + index + "; remove this link, or point it elsewhere");
        }
        return position != null ? position : link.asInt(min, max);
    }
}
