package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.formats.hints.Hints;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The hints of a named file: a line of JSON for the file, and one for each node that needs any. */
final class HintLines {
    private static final String NODE = "node";

    private final Map<String, Mapping> nodes = new HashMap<>();
    private @Nullable Mapping file;

    HintLines(List<String> lines) {
        for (Mapping hint : Hints.read(lines)) {
            if (hint.get(NODE).orElse(null) instanceof Scalar id) {
                nodes.put(id.text(), hint);
            } else {
                file = hint;
            }
        }
    }

    /** Adds the line for a node, or for the file if the id is null, unless there is nothing to say. */
    static void add(List<String> lines, @Nullable String id, Mapping content) {
        if (!content.entries().isEmpty()) {
            Mapping.Builder hint =
                    id == null ? Mapping.builder() : Mapping.builder().put(NODE, id);
            content.entries().forEach(entry -> hint.put(entry.name(), entry.value()));
            lines.add(Hints.line(hint));
        }
    }

    <T> T ofFile(T without, Function<Fields, T> reader) {
        return Hints.apply(file, without, reader);
    }

    <T> T ofNode(String label, T without, Function<Fields, T> reader) {
        return Hints.apply(nodes.get(label), without, reader);
    }

    /** Puts items in the order of a list of their positions; leaves them if the list does not suit. */
    static <T> List<T> permute(List<T> items, List<Integer> order) {
        boolean suits = order.size() == items.size()
                && order.stream().allMatch(position -> position >= 0 && position < items.size())
                && new HashSet<>(order).size() == order.size();
        return suits ? order.stream().map(items::get).toList() : items;
    }

    /** The hint that {@link #permute} needs to undo a stable sort of these items; empty if they are sorted. */
    static <T> Sequence orderOf(List<T> items, Comparator<? super T> comparator) {
        List<Integer> sorted = IntStream.range(0, items.size())
                .boxed()
                .sorted((a, b) -> comparator.compare(items.get(a), items.get(b)))
                .toList();
        int[] order = new int[items.size()];
        boolean moved = false;
        for (int i = 0; i < order.length; i++) {
            order[sorted.get(i)] = i;
            moved |= sorted.get(i) != i;
        }
        return moved ? Hints.numbers(order) : Sequence.EMPTY;
    }
}
