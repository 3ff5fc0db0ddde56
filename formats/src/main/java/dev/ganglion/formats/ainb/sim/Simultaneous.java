package dev.ganglion.formats.ainb.sim;

import java.util.ArrayList;
import java.util.List;

/** Updates all its children on every tick. */
final class Simultaneous extends Activation {
    private List<Activation> children = List.of();

    Simultaneous(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        if (entering) {
            children = all(this);
        }
        children.forEach(Activation::update);
        agenda.then(() -> {
            boolean firstOnly = slot.setting("ResultPolicy") == 1 && !children.isEmpty();
            result = together(firstOnly ? children.subList(0, 1) : children);
            if (result.isFinished() || children.stream().anyMatch(child -> child.result == Result.FAILURE)) {
                run.assume(Assumption.SIMULTANEOUS_END);
            }
        });
    }

    /** New activations of all children of a node. */
    static List<Activation> all(Activation parent) {
        List<Activation> all = new ArrayList<>();
        for (int i = 0; i < parent.slot.children.size(); i++) {
            all.addAll(listOf(parent.child(i)));
        }
        return all;
    }

    /** Running until all have finished, and then a failure if any failed. */
    static Result together(List<Activation> nodes) {
        Result result = Result.SUCCESS;
        for (Activation node : nodes) {
            if (node.result == Result.RUNNING) {
                return Result.RUNNING;
            }
            result = node.result == Result.FAILURE ? Result.FAILURE : result;
        }
        return result;
    }

    @Override
    List<Activation> children() {
        return children;
    }
}
