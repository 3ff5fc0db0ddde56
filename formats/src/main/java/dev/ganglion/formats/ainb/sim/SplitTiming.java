package dev.ganglion.formats.ainb.sim;

import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one child when it is entered, one on every update and one when it is left. */
final class SplitTiming extends Activation {
    private @Nullable Activation updated;

    SplitTiming(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        if (entering) {
            run.assume(Assumption.SPLIT_RESULT);
            once(labelled(0));
            updated = labelled(1);
        }
        follow(updated);
    }

    @Override
    void leaveChildren() {
        super.leaveChildren();
        once(labelled(2));
    }

    private static void once(@Nullable Activation child) {
        if (child != null) {
            child.update();
            child.leave();
        }
    }

    /** The child with the label of a step; failing that, the one in its position if that has no label. */
    private @Nullable Activation labelled(int step) {
        String label = BuiltIns.labels(NodeType.SPLIT_TIMING).get(step);
        for (int i = 0; i < slot.children.size(); i++) {
            if (slot.children.get(i).name().equals(label)) {
                return child(i);
            }
        }
        return step < slot.children.size() && slot.children.get(step).name().isEmpty() ? child(step) : null;
    }

    @Override
    List<Activation> children() {
        return listOf(updated);
    }
}
