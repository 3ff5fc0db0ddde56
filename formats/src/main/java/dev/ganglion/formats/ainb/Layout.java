package dev.ganglion.formats.ainb;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a file was stored, where that differs from what a writer would choose. None of it is meaning, and a part that no
 * longer suits the file is ignored.
 *
 * @param strayStrings strings that stand in the pool unused or before their first use, by their position in it
 * @param spareAttachments attachment entries that no node uses, by entry number
 * @param tablesInNodeOrder whether query slots and multi-parameters follow the nodes, as other tools write them
 * @param category the category number, if it is not the usual one for the name
 * @param formerOutputs the number of module outputs that a file without nodes still states
 * @param replacementTable the numbers of the replacement table, if they are not the usual ones
 * @param hasSection6C whether the four empty bytes that header field 0x6C points at are there
 * @param nans the bits of each NaN in file order, if any is not the usual NaN
 */
public record Layout(
        Map<Integer, String> strayStrings,
        Map<Integer, Attachment> spareAttachments,
        boolean tablesInNodeOrder,
        @Nullable Category category,
        int formerOutputs,
        @Nullable ReplacementTable replacementTable,
        boolean hasSection6C,
        List<Integer> nans) {

    public static final Layout USUAL = new Layout(Map.of(), Map.of(), false, null, 0, null, true, List.of());

    public Layout {
        strayStrings = Collections.unmodifiableMap(new TreeMap<>(strayStrings));
        spareAttachments = Collections.unmodifiableMap(new TreeMap<>(spareAttachments));
        nans = List.copyOf(nans);
    }

    /** The number that was stored for a category's name. */
    public record Category(String name, int number) {}

    /**
     * Numbers that cannot be derived. They hold while the file has as many nodes, attachment entries and replacements.
     *
     * @param nodesAfter the stated number of nodes after the replacements, or -1
     * @param attachmentsAfter the same for attachment entries
     * @param fillers for each replacement, the last field where its kind does not use it; else 0
     */
    public record ReplacementTable(
            int nodes, int attachments, int nodesAfter, int attachmentsAfter, List<Integer> fillers) {
        public ReplacementTable {
            fillers = List.copyOf(fillers);
        }
    }
}
