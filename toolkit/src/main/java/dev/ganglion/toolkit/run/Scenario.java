package dev.ganglion.toolkit.run;

import dev.ganglion.core.Place;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.toolkit.RunOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario file: what the game would say, what changes when, and what is expected.
 *
 * @param location the scenario's own, for messages
 * @param changes by tick; the scenario's own {@code set} and {@code start} are the first change at tick 0
 */
public record Scenario(
        String location,
        @Nullable Name file,
        int ticks,
        @Nullable Double secondsPerTick,
        long seed,
        Map<Name, World.Clip> clips,
        List<Reply> answers,
        List<Change> changes,
        List<Expectation> expect) {
    static final int VERSION = 1;
    static final int USUAL_TICKS = 100;

    public static final Scenario EMPTY =
            new Scenario("", null, USUAL_TICKS, null, 0, Map.of(), List.of(), List.of(), List.of());

    /** A name with the place where it was written.
     *
     * @param labelled the ids that traces give to the nodes that a person labelled so; empty for any other name
     */
    public record Name(String text, Place place, Set<String> labelled) {
        public Name(String text, Place place) {
            this(text, place, Set.of());
        }

        /** Whether this is a node's label, or its id with or without the calls that lead to its file. */
        boolean isNode(String node) {
            return labelled.contains(node)
                    || node.equals(text)
                    || (node.endsWith(text) && node.charAt(node.length() - text.length() - 1) == '>');
        }
    }

    /** Ticks from one to another, both included. */
    record Span(int from, int to) {
        boolean holds(int tick) {
            return tick >= from && tick <= to;
        }

        @Override
        public String toString() {
            if (to == Integer.MAX_VALUE) {
                return from == 0 ? "" : " from tick " + from;
            }
            return from == to ? " at tick " + from : " in ticks " + from + " to " + to;
        }
    }

    /** One item of {@code answers}. Its values are used by successive matching calls, and the last repeats. */
    record Reply(
            Name name, @Nullable Name node, Arguments args, Span span, List<Given> values, Map<Name, Value> outputs) {}

    /** A value with the place where it was written. */
    record Given(Value value, Place place) {}

    /** Variables to set and an entry point to change to, before a tick. */
    public record Change(
            int at, Map<Name, Value> set, @Nullable Name start) {}

    /** The last tick of which it says something new. */
    int lastMentioned() {
        return Stream.of(
                        changes.stream().map(Change::at),
                        Stream.concat(
                                        answers.stream().map(Reply::span),
                                        expect.stream()
                                                .flatMap(item -> item instanceof Expectation.Calls calls
                                                        ? Stream.of(calls.span())
                                                        : Stream.empty()))
                                .map(span -> span.to() == Integer.MAX_VALUE ? span.from() : span.to() + 1),
                        expect.stream().map(item -> item instanceof Expectation.State state ? state.at() : 0))
                .flatMap(all -> all)
                .max(Integer::compare)
                .orElse(0);
    }

    /** This scenario with what the command line or a program overrides. */
    Scenario overriddenBy(RunOptions options) {
        Map<Name, Value> set = new LinkedHashMap<>();
        options.variables().forEach((name, value) -> set.put(new Name(name, Place.NOWHERE), value));
        Name start = options.start().map(name -> new Name(name, Place.NOWHERE)).orElse(null);
        List<Change> all = new ArrayList<>();
        changes.forEach(
                change -> all.add(start != null && change.at() == 0 ? new Change(0, change.set(), null) : change));
        all.add(new Change(0, set, start));
        all.sort(Comparator.comparingInt(Change::at));
        return new Scenario(
                location,
                file,
                options.ticks().orElse(ticks),
                secondsPerTick,
                options.seed().orElse(seed),
                clips,
                answers,
                all,
                expect);
    }
}
