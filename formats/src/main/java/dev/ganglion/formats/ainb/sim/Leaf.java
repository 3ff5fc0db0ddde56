package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.NodeType;
import java.util.List;

/** A node that runs no children: a query in a child's place, an Alert, a StateEnd, a Fork or a Join. */
final class Leaf extends Activation {
    Leaf(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        switch (slot.node.type()) {
            case ALERT -> {
                if (entering) {
                    alert();
                }
            }
            case STATE_END -> {
                if (entering) {
                    String name = slot.text("TransitionCommand");
                    if (slot.instance.caller == null) {
                        run.probe.did(() -> "ends the state with " + name);
                    }
                    run.note("state-end", slot, name, "ends the state with " + name, Mapping.EMPTY);
                    flow.end(name);
                }
                result = Result.SUCCESS;
            }
            case FORK, JOIN -> {
                boolean fork = slot.node.type() == NodeType.FORK;
                firesPlainUpdates = false;
                result = Result.SUCCESS;
                if (entering && !slot.updates.isEmpty()) {
                    flow.fire(slot, fork ? slot.updates : slot.updates.subList(0, 1), fork);
                }
            }
            default -> {
                Queries.run(slot, entering);
                result = Result.SUCCESS;
            }
        }
    }

    private void alert() {
        String given =
                slot.node.input("Message").map(slot::value).orElse(null) instanceof Value.Str text ? text.value() : "";
        String message = given.isEmpty() ? slot.text("Message") : given;
        Mapping level =
                Mapping.builder().put("level", slot.setting("NoticeLevel")).build();
        run.probe.did(() -> "alerts: " + message);
        run.note("alert", slot, message, "alerts: " + message, level);
        run.assume(Assumption.ALERT_RESULT);
        result = Result.of(slot.setting("Result"));
    }

    @Override
    List<Activation> children() {
        return List.of();
    }
}
