package dev.ganglion.toolkit.run;

import dev.ganglion.core.Place;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.toolkit.results.RunSummary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Judges a scenario's expectations while it runs, in constant memory. */
final class Judge implements Consumer<Event> {
    /** An expectation that did not hold, and the tick to look at. */
    record Failure(Place place, int tick, String message) {}

    private final List<Expectation> expectations;
    private final Map<String, Graph.Node> nodes = new HashMap<>();
    private final Map<String, String> aliases;
    private final long[] calls;
    private final long[] entries;
    private final int[] telling;
    private final List<Failure> failures = new ArrayList<>();

    Judge(Scenario scenario, Graph graph, Map<String, String> aliases) {
        this.aliases = aliases;
        expectations = scenario.expect();
        graph.nodes()
                .forEach(node -> nodes.putIfAbsent(node.id().substring(node.id().lastIndexOf('>') + 1), node));
        calls = new long[expectations.size()];
        entries = new long[expectations.size()];
        telling = new int[expectations.size()];
        Arrays.fill(telling, -1);
    }

    /** Whether a node answers to a name: its id, its title, or its class or clip. */
    private boolean answersTo(String id, Scenario.Name name) {
        String own = aliases.getOrDefault(id, id);
        Graph.Node node = nodes.get(own.substring(own.lastIndexOf('>') + 1));
        return name.isNode(id)
                || (node != null
                        && (node.title().equals(name.text())
                                || node.terms().contains(new Term(Term.Kind.CLIP, name.text()))));
    }

    @Override
    public void accept(Event event) {
        if (event instanceof Event.Fault fault) {
            failures.add(new Failure(
                    Place.NOWHERE,
                    fault.tick(),
                    "the run hit a fault at tick " + fault.tick() + ": " + fault.message()));
        }
        for (int i = 0; i < expectations.size(); i++) {
            if (expectations.get(i) instanceof Expectation.Calls expected
                    && expected.span().holds(event.tick())) {
                String name = expected.name().text();
                boolean called = (event instanceof Event.Call call
                                && (call.name().equals(name) || expected.name().isNode(call.node())))
                        || (event instanceof Event.Note note && note.name().equals(name));
                boolean entered = event instanceof Event.Enter enter && answersTo(enter.node(), expected.name());
                calls[i] += called ? 1 : 0;
                entries[i] += entered ? 1 : 0;
                if (telling[i] < 0 && Math.max(calls[i], entries[i]) > expected.most()) {
                    telling[i] = event.tick();
                }
            }
        }
    }

    /** Judges the state at the end of a tick. */
    void after(Event.Tick tick, Supplier<Map<String, Value>> variables) {
        for (Expectation expectation : expectations) {
            if (expectation instanceof Expectation.State state && state.at() == tick.tick()) {
                String at = " at tick " + tick.tick();
                String found =
                        "; active then: " + (tick.active().isEmpty() ? "nothing" : String.join(", ", tick.active()));
                state.active().stream()
                        .filter(name -> !isActive(name, tick))
                        .forEach(name -> fail(state, "expected " + name.text() + " to be active" + at + found));
                state.inactive().stream()
                        .filter(name -> isActive(name, tick))
                        .forEach(name -> fail(state, "expected " + name.text() + " not to be active" + at));
                state.variables().forEach((name, value) -> {
                    Value actual = variables.get().get(name.text());
                    if (actual == null || !Arguments.same(value, actual)) {
                        fail(
                                state,
                                "expected " + name.text() + " = " + value.toNode() + at
                                        + (actual == null
                                                ? ", but there is no such variable"
                                                        + Spelling.advice(
                                                                name.text(),
                                                                variables.get().keySet())
                                                : ", found " + actual.toNode()));
                    }
                });
                if (!state.result().isEmpty() && !state.result().equals(tick.result())) {
                    fail(
                            state,
                            "expected the result " + state.result() + at + ", found "
                                    + (tick.result().isEmpty() ? "none" : tick.result()));
                }
            }
        }
    }

    private boolean isActive(Scenario.Name name, Event.Tick tick) {
        return tick.active().stream().anyMatch(id -> answersTo(id, name))
                || (tick.playing() != null
                        && tick.playing().stream().anyMatch(clip -> clip.name().equals(name.text())));
    }

    private void fail(Expectation.State state, String message) {
        failures.add(new Failure(state.place(), state.at(), message));
    }

    /** All that did not hold, once the run is over. */
    List<Failure> verdict(RunSummary summary) {
        int last = summary.ticks() - 1;
        for (int i = 0; i < expectations.size(); i++) {
            Expectation expectation = expectations.get(i);
            if (expectation instanceof Expectation.Calls expected) {
                // A node that is entered and called is one occurrence; entries count only for what is never called.
                long count = calls[i] > 0 ? calls[i] : entries[i];
                if (count < expected.least() || count > expected.most()) {
                    failures.add(new Failure(
                            expected.place(),
                            telling[i] >= 0
                                    ? telling[i]
                                    : Math.min(last, expected.span().from()),
                            message(expected, count, telling[i])));
                }
            } else if (expectation instanceof Expectation.State state && state.at() > last) {
                failures.add(new Failure(
                        state.place(),
                        last,
                        "tick " + state.at() + " never came: the run ended after " + summary.ticks() + " ticks"));
            } else if (expectation instanceof Expectation.Ends ends
                    && !ends.outcome().equals(summary.outcome())) {
                failures.add(new Failure(
                        ends.place(),
                        last,
                        "expected the outcome " + orNone(ends.outcome()) + ", found " + orNone(summary.outcome())
                                + " after " + summary.ticks() + " ticks"));
            }
        }
        return failures;
    }

    private static String orNone(String outcome) {
        return outcome.isEmpty() ? "none" : outcome;
    }

    private static String message(Expectation.Calls expected, long count, int telling) {
        String what = expected.name().text() + expected.span();
        if (expected.most() == 0) {
            return "expected no call of " + what + ", but one came at tick " + telling;
        }
        return expected.least() == expected.most()
                ? "expected " + expected.least() + " calls of " + what + ", found " + count
                : "expected a call of " + what + ", but none came";
    }
}
