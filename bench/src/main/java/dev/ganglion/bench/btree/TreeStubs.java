package dev.ganglion.bench.btree;

import dev.ganglion.bench.btree.GdxStubs.Agent;
import dev.ganglion.btree.Action;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Status;
import java.util.Optional;
import java.util.stream.Stream;

/** The same stubs as {@link GdxStubs}, for Ganglion's engine. */
public final class TreeStubs {
    private static final Status[] RESULTS = Status.values();

    private TreeStubs() {}

    public static Bindings<Agent> of(BehaviorTree tree) {
        Bindings<Agent> bindings = new Bindings<>();
        for (String name : tree.bind(bindings).unboundActions()) {
            bindings = bindings.actionFrom(name, parameters -> stub(parameters.rule()))
                    .whenAbandoned(name, (agent, rule, context) -> {
                        if (rule.kind() == Rule.Kind.ACTION) {
                            agent.cancelled(name);
                        }
                    });
        }
        return bindings;
    }

    private static Action<Agent> stub(Rule rule) {
        String name = rule.action();
        boolean test = name.endsWith("?")
                || Stream.iterate(
                                Optional.of(rule),
                                Optional::isPresent,
                                at -> at.get().parent())
                        .anyMatch(at -> at.get().kind() == Rule.Kind.GUARD);
        if (rule.kind() == Rule.Kind.ACTION) {
            return (agent, context) -> RESULTS[agent.execute(name, test, context.isStarting())];
        }
        return (agent, context) -> {
            Status status = Status.SUCCESS;
            for (int child = context.isStarting() ? 0 : context.state(rule, () -> 0);
                    status == Status.SUCCESS && child < context.childCount();
                    child++) {
                context.setState(rule, child);
                status = context.tickChild(child);
            }
            return status;
        };
    }
}
