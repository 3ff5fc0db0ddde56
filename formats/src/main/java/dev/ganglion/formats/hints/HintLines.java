package dev.ganglion.formats.hints;

import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The hints in the comment lines of a YAML text. One that cannot be understood is dropped, being no loss of meaning. */
public final class HintLines {
    private static final String NODE = "node";
    private static final String KIND = "hint";

    private final Map<List<String>, List<Mapping>> read = new HashMap<>();
    private final List<String> written = new ArrayList<>();

    /** The hints in these lines, and none written yet. */
    public HintLines(List<String> lines) {
        for (Mapping hint : Hints.read(lines)) {
            String key = hint.get(NODE).isPresent() ? NODE : KIND;
            read.computeIfAbsent(List.of(key, Trees.text(hint, key)), any -> new ArrayList<>())
                    .add(hint);
        }
    }

    public List<String> lines() {
        return written;
    }

    /** Adds a line for a node, or for the file if the id is null, unless there is nothing to say. */
    public void add(@Nullable String id, Mapping content) {
        if (!content.entries().isEmpty()) {
            Mapping.Builder hint =
                    id == null ? Mapping.builder() : Mapping.builder().put(NODE, id);
            content.entries().forEach(entry -> hint.put(entry.name(), entry.value()));
            written.add(Hints.line(hint));
        }
    }

    /** Adds a line of some kind, in YAML's own spelling. */
    public void addKind(String kind, UnaryOperator<Mapping.Builder> content) {
        written.add(Hints.versioned(content.apply(Mapping.builder().put(KIND, kind)))
                .toString());
    }

    public <T> T ofFile(T without, Function<Fields, T> reader) {
        return ofKind("", without, reader);
    }

    public <T> T ofKind(String kind, T without, Function<Fields, T> reader) {
        return last(List.of(KIND, kind), without, reader);
    }

    public <T> T ofNode(String label, T without, Function<Fields, T> reader) {
        return last(List.of(NODE, label), without, reader);
    }

    private <T> T last(List<String> key, T without, Function<Fields, T> reader) {
        List<Mapping> hints = read.get(key);
        return hints == null ? without : Hints.apply(hints.get(hints.size() - 1), without, reader);
    }

    /** Hands over each hint of a kind. */
    public void each(String kind, Consumer<Fields> reader) {
        for (Mapping hint : read.getOrDefault(List.of(KIND, kind), List.of())) {
            Hints.apply(hint, hint, fields -> {
                reader.accept(fields);
                return hint;
            });
        }
    }

    /** The lines of some nodes, for their copies. {@code keys} has each copy's key by its original's. */
    public static List<String> ofCopies(List<String> lines, Map<String, String> keys) {
        HintLines copies = new HintLines(List.of());
        Hints.read(lines).stream()
                .filter(hint -> keys.containsKey(Trees.text(hint, NODE)))
                .forEach(hint ->
                        copies.add(null, Trees.replaced(hint.without("v"), keys).asMapping()));
        return copies.lines();
    }

    /** Puts items in the order of a list of their positions; leaves them if the list does not suit. */
    public static <T> List<T> permute(List<T> items, List<Integer> order) {
        boolean suits = order.size() == items.size()
                && order.stream().allMatch(position -> position >= 0 && position < items.size())
                && new HashSet<>(order).size() == order.size();
        return suits ? order.stream().map(items::get).toList() : items;
    }

    /** The hint that {@link #permute} needs to undo a stable sort of these items; empty if they are sorted. */
    public static <T> Sequence orderOf(List<T> items, Comparator<? super T> comparator) {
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
