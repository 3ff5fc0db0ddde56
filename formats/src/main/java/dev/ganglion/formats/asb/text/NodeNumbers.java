package dev.ganglion.formats.asb.text;

import dev.ganglion.core.Links;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.TextNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the links of a JSON file mean: positions in {@code Nodes}, or at the user's word each node's own index. */
final class NodeNumbers {
    private final boolean byIndex;
    private final Map<Integer, Integer> positions = new HashMap<>();

    NodeNumbers(List<TextNode> nodes, Links links) {
        byIndex = links == Links.INDEX;
        for (int position = 0; position < nodes.size() && links != Links.POSITION; position++) {
            TextNode stated = Fields.of(nodes.get(position), "a node")
                    .optional("Node Index")
                    .orElse(null);
            if (stated == null) {
                continue;
            }
            int index = stated.asInt(0, Integer.MAX_VALUE);
            if (!byIndex && index != position) {
                throw stated.error("this node has the index " + index + " but stands at position " + position
                        + ", so the links can be read two ways. Use --links position to count the nodes as other tools"
                        + " do, or --links index to go by each node's 'Node Index'");
            } else if (byIndex && positions.putIfAbsent(index, position) != null) {
                throw stated.error("an earlier node has the index " + index + " too; give each its own");
            }
        }
    }

    /** The position of the node that a link names. A position that is out of range is left to the checker. */
    int link(TextNode link) {
        int number = link.asBits32();
        if (byIndex && !positions.containsKey(number)) {
            throw link.error("no node has the 'Node Index' " + Integer.toUnsignedString(number));
        }
        return position(number);
    }

    /** The same for a number that need not name a node. */
    int position(int number) {
        return positions.getOrDefault(number, number);
    }
}
