package dev.ganglion.formats.ainb;

import java.util.List;

/**
 * How one node was stored, where that differs from what a writer would choose. None of it is meaning.
 *
 * @param extraMultiCount what the game's writer added to the number of multi-parameter sources
 * @param attachmentEntries the entry number of each attachment; empty if entries simply follow the nodes
 * @param shortPlugs whether plugs are as dt-12345/AINB writes them: some data links shorter than the game's, and no
 *     label in a float selector's default case
 */
public record NodeLayout(int extraMultiCount, List<Integer> attachmentEntries, boolean shortPlugs) {
    public static final NodeLayout USUAL = new NodeLayout(0, List.of(), false);

    public NodeLayout {
        attachmentEntries = List.copyOf(attachmentEntries);
    }
}
