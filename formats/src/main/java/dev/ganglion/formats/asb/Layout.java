package dev.ganglion.formats.asb;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What only a byte-exact file needs. None of it changes what the graph means, and what no longer fits the graph is
 * passed over.
 *
 * @param strings what the string pool starts with, strings that nothing points to included
 * @param enumOrder for each row of the enum resolve table, its rank by offset; empty if they ascend
 * @param nans the bits of every NaN in file order, which text cannot tell apart
 * @param padding the number of zero bytes in front of a section, by the section's name
 */
public record Layout(
        List<String> strings,
        Orders orders,
        Calculations calculations,
        List<Integer> enumOrder,
        List<Integer> nans,
        Map<String, Integer> padding) {
    public static final Layout USUAL =
            new Layout(List.of(), Orders.USUAL, Calculations.USUAL, List.of(), List.of(), Map.of());

    public Layout {
        strings = List.copyOf(strings);
        enumOrder = List.copyOf(enumOrder);
        nans = List.copyOf(nans);
        padding = Collections.unmodifiableMap(new TreeMap<>(padding));
    }

    public Layout withStrings(List<String> others) {
        return new Layout(others, orders, calculations, enumOrder, nans, padding);
    }

    /**
     * How a table holds the records that the model has where they are used.
     *
     * @param users a hash of which nodes use the table how often, by which a stale order is known
     * @param slots the record of each use
     * @param unused the records that nothing uses, which fill the other slots
     */
    public record Order<T>(int users, List<Integer> slots, List<T> unused) {
        public Order {
            slots = List.copyOf(slots);
            unused = List.copyOf(unused);
        }
    }

    /** The order of each table; null where it is that of use. */
    public record Orders(
            @Nullable Order<SyncData> syncData,
            @Nullable Order<StateTransition> stateTransitions,
            @Nullable Order<Events> events,
            @Nullable Order<List<String>> commandGroups,
            @Nullable Order<List<String>> tagGroups,
            @Nullable Order<Node.Marking> markings,
            @Nullable Order<Body.MaterialBlend> materialBlends) {
        public static final Orders USUAL = new Orders(null, null, null, null, null, null, null);
    }

    /**
     * The calculation records.
     *
     * @param ranges the nodes that claim other records than those they use; they hold while the order does
     * @param headerCount what the header says, which holds while there are {@code records} records
     */
    public record Calculations(
            @Nullable Order<Source.Calculation> order, List<Range> ranges, int headerCount, int records) {
        public static final Calculations USUAL = new Calculations(null, List.of(), 0, 0);

        public Calculations {
            ranges = List.copyOf(ranges);
        }
    }

    /** The calculation records that a node claims. */
    public record Range(int node, int first, int count) {}
}
