package dev.ganglion.formats.ainb.sim;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node that runs one child at a time. */
abstract class Chooser extends Activation {
    static final int NONE = -1;

    int chosen = NONE;

    @Nullable
    Activation child;

    Chooser(Slot slot, Flow flow) {
        super(slot, flow);
    }

    /** Schedules the leave of the present child, and then takes another, so that a node below both starts afresh. */
    final void change(int position) {
        leaveChildren();
        child = null;
        chosen = position;
        agenda.then(() -> child = child(position));
    }

    final void followChild() {
        agenda.then(() -> follow(child));
    }

    final boolean isChildBusy() {
        return child != null && child.result == Result.BUSY;
    }

    @Override
    List<Activation> children() {
        return listOf(child);
    }
}
