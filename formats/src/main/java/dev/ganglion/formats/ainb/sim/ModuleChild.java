package dev.ganglion.formats.ainb.sim;

import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the child of the calling node that has this node's name. */
final class ModuleChild extends Activation {
    private @Nullable Activation child;

    ModuleChild(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        Slot caller = slot.instance.caller;
        if (entering && caller != null) {
            String name = slot.text(BuiltIns.NAME);
            int position =
                    caller.children.stream().map(Plug.Child::name).toList().indexOf(name);
            child = childOf(caller, position, flow.callersFlow());
        }
        follow(child);
    }

    @Override
    List<Activation> children() {
        return listOf(child);
    }
}
