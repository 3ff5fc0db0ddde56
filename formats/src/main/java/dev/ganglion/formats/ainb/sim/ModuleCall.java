package dev.ganglion.formats.ainb.sim;

import dev.ganglion.formats.ainb.Plug;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs another file, which has active nodes of its own. */
final class ModuleCall extends Activation {
    private final Instance module;
    private @Nullable Flow inner;

    ModuleCall(Slot slot, Flow flow, Instance module) {
        super(slot, flow);
        this.module = module;
    }

    @Override
    void calculate(boolean entering) {
        Flow running = inner != null ? inner : Flow.ofModule(module, this);
        inner = running;
        if (running.endedWith() != null) {
            return;
        }
        Queries.passIn(slot, module);
        agenda.then(running::calculate);
        agenda.then(() -> Queries.passOut(slot, module, entering));
        agenda.then(() -> {
            result = running.result();
            String name = running.endedWith();
            if (name != null) {
                fireNamedUpdate(this, name);
            } else if (result.isFinished()) {
                run.assume(Assumption.MODULE_RESULT);
            }
        });
    }

    /** Fires the node's update that waits for a StateEnd of this name, and says whether it has one. */
    static boolean fireNamedUpdate(Activation caller, String name) {
        for (Plug.Update update : caller.slot.updates) {
            if (update.kind() == Plug.Update.NAMED && update.name().equals(name)) {
                caller.firesPlainUpdates = false;
                caller.flow.fire(caller.slot, List.of(update), false);
                return true;
            }
        }
        return false;
    }

    @Override
    List<Activation> children() {
        return inner == null ? List.of() : inner.active();
    }
}
