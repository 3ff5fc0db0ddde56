package dev.ganglion.formats.ainb.sim;

import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.meaning.BuiltIns;

/** Runs one child when it is entered, one on every update and one when it is left. Going on to the same node changes nothing. */
final class SplitTiming extends Chooser {
    private static final int ENTER = 0;
    private static final int UPDATE = 1;
    private static final int LEAVE = 2;

    SplitTiming(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        if (entering) {
            run.assume(Assumption.SPLIT_RESULT);
            once(ENTER);
            agenda.then(() -> child = child(position(UPDATE)));
        }
        followChild();
    }

    @Override
    void leaveChildren() {
        super.leaveChildren();
        once(LEAVE);
    }

    private void once(int step) {
        int position = position(step);
        int update = position(UPDATE);
        if (position != NONE
                && (update == NONE
                        || slot.children.get(position).node()
                                != slot.children.get(update).node())) {
            agenda.then(() -> listOf(child(position)).forEach(own -> {
                own.update();
                agenda.then(own::leave);
            }));
        }
    }

    /** The child with the label of a step; failing that, the one in its position if that has no label. */
    private int position(int step) {
        int labelled = slot.position(BuiltIns.labels(NodeType.SPLIT_TIMING).get(step));
        return labelled == NONE
                        && step < slot.children.size()
                        && slot.children.get(step).name().isEmpty()
                ? step
                : labelled;
    }
}
