package dev.ganglion.formats.findings;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.walk.Walks;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places findings at their node and, for a text, at their line. Readers mark a node's parts below {@code "node", index}. */
public class NodeReport {
    public final Context context;

    private final Supplier<List<String>> naming;
    private @Nullable List<String> ids;

    /** The ids are asked for only once there is something to report. */
    public NodeReport(Supplier<List<String>> ids, Context context) {
        this.naming = ids;
        this.context = context;
    }

    public String id(int node) {
        if (ids == null) {
            ids = naming.get();
        }
        return ids.get(node);
    }

    /** The place of a node, or of the part of it that a path names, such as {@code "input", 2}. */
    public Place place(int node, Object... part) {
        return context.placeOf(
                        Stream.concat(Stream.of("node", node), Stream.of(part)).toArray())
                .withNode(id(node));
    }

    public void at(Rule rule, int node, String message, Object... part) {
        context.report(rule, place(node, part), message);
    }

    /** Reports each child that leads back to a node above it. */
    public void cycles(Rule rule, int count, IntFunction<IntStream> children, Function<List<Integer>, String> message) {
        Walks.cycles(count, children, cycle -> at(rule, cycle.get(cycle.size() - 1), message.apply(cycle)));
    }
}
