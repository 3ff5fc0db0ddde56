package dev.ganglion.formats.ainb.sim;

import dev.ganglion.formats.ainb.Plug;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs its children in turn. */
final class Sequential extends Activation {
    /** More laps than this in one tick, with no number of laps set, are taken for a loop without end. */
    private static final int ENDLESS = 1000;

    private final int[] positions;
    private int next;
    private int laps;
    private int lapsThisTick;
    private @Nullable Activation child;

    Sequential(Slot slot, Flow flow) {
        super(slot, flow);
        positions = IntStream.range(0, slot.children.size())
                .filter(position -> slot.children.get(position).node() != Plug.NO_NODE)
                .toArray();
    }

    @Override
    void calculate(boolean entering) {
        lapsThisTick = 0;
        if (positions.length == 0) {
            follow(null);
        } else if (!result.isFinished()) {
            advance();
        }
    }

    private void advance() {
        Activation current = child != null ? child : Objects.requireNonNull(child(positions[next++]));
        child = current;
        current.update();
        agenda.then(() -> judge(current));
    }

    private void judge(Activation current) {
        result = current.result == Result.BUSY ? Result.BUSY : Result.NONE;
        if (!current.result.isFinished()) {
            return;
        }
        current.leave();
        child = null;
        if (current.result == Result.FAILURE) {
            run.assume(Assumption.SEQUENTIAL_POLICY);
            if (slot.setting("ResultPolicy") != 1) {
                result = Result.FAILURE;
                return;
            }
        }
        if (next == positions.length && !startsOver()) {
            result = Result.SUCCESS;
        } else if (slot.flag("IsUpdateNextInFrame")) {
            agenda.then(this::advance);
        } else {
            run.stirred = true;
        }
    }

    private boolean startsOver() {
        if (!slot.flag("IsLoop")) {
            return false;
        }
        run.assume(Assumption.SEQUENTIAL_POLICY);
        int wanted = slot.setting("NumLoop");
        next = 0;
        if (wanted <= 0 && ++lapsThisTick > ENDLESS) {
            throw new Halt(slot.id, "this loop's children all finish at once, so it starts over without end");
        }
        return wanted <= 0 || ++laps < wanted;
    }

    @Override
    List<Activation> children() {
        return listOf(child);
    }
}
