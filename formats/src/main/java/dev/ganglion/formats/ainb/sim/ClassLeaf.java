package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.classes.ClassKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class of the game without children, or a module that was not found. */
final class ClassLeaf extends Activation {
    private @Nullable Errand errand;

    ClassLeaf(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        boolean done = slot.kind == ClassKind.ONE_SHOT && result.isFinished() && !slot.flag("ExecuteEveryFrame");
        if (done || GameClasses.isIdle(slot)) {
            return;
        }
        ClassCall call = new ClassCall(slot, age(), true);
        errand = entering ? Errand.start(call) : errand;
        if (errand == null) {
            call.assume();
        }
        Result own = GenericLeaves.calculate(call, entering);
        if (!(call.value() instanceof Value.None)) {
            result = call.result(this);
        } else if (own != null) {
            result = own;
        } else if (!result.isFinished()) {
            result = errand != null ? errand.result() : GameClasses.usualResult(slot.kind, age());
            run.stirred |= result == Result.BUSY;
        }
        call.trace(result);
    }

    @Override
    List<Activation> children() {
        return List.of();
    }
}
