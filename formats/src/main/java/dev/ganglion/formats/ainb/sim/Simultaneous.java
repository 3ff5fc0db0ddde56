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
            result = together(children);
            if (firstOnly && result != Result.BUSY) {
                result = children.get(0).result;
            } else if (!firstOnly
                    && children.stream()
                            .anyMatch(child -> child.result == Result.FAILURE || child.result == Result.BUSY)) {
                run.assume(Assumption.SIMULTANEOUS_END);
            }
        });
    }

    /** The activations of all children of a node. */
    static List<Activation> all(Activation parent) {
        List<Activation> all = new ArrayList<>();
        for (int i = 0; i < parent.slot.children.size(); i++) {
            all.addAll(listOf(parent.child(i)));
        }
        return all;
    }

    /** Busy while any is; else a failure if one has failed, and a success once all have succeeded. */
    static Result together(List<Activation> nodes) {
        Result result = Result.SUCCESS;
        for (Activation node : nodes) {
            if (node.result == Result.BUSY) {
                return Result.BUSY;
            }
            result = node.result == Result.SUCCESS || result == Result.FAILURE ? result : node.result;
        }
        return result;
    }

    @Override
    List<Activation> children() {
        return children;
    }
}
