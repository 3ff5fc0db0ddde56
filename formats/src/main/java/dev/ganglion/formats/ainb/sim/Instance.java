package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.Limits;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One running copy of a file: the root, or the module of one calling node. */
final class Instance {
    final Run run;
    final Program program;
    final @Nullable Slot caller;

    private final String prefix;
    private final int depth;
    private final Map<Integer, Slot> slots = new HashMap<>();
    private final Map<BlackboardType, List<Variable>> variables = new EnumMap<>(BlackboardType.class);
    private final Map<List<Object>, Variable> byName = new HashMap<>();

    Instance(Run run, Program program, @Nullable Slot caller) {
        this.run = run;
        this.program = program;
        this.caller = caller;
        prefix = caller == null ? "" : caller.id + ">";
        depth = caller == null ? 0 : caller.instance.depth + 1;
        if (caller != null && depth > Limits.NESTING) {
            throw new Halt(caller.id, "modules call modules more than " + Limits.NESTING + " deep; one calls itself");
        }
        Ids names = new Ids();
        for (BlackboardEntry entry : program.file.blackboard().entries()) {
            Variable variable = variable(entry, names.next(entry.name()));
            variables.computeIfAbsent(entry.type(), type -> new ArrayList<>()).add(variable);
            byName.putIfAbsent(key(entry.type(), entry.name()), variable);
        }
    }

    static List<Object> key(BlackboardType type, String name) {
        return List.of(type, name);
    }

    private Variable variable(BlackboardEntry entry, String name) {
        List<Object> key = key(entry.type(), entry.name());
        Variable inherited = null;
        if (caller != null) {
            run.countSlot(caller.id);
            if (entry.inherit() == Blackboard.Inherit.FROM_ROOT) {
                inherited = run.shared.get(key);
            } else if (entry.inherit() == Blackboard.Inherit.FROM_PARENT) {
                inherited = caller.instance.byName.get(key);
            }
        }
        if (inherited != null) {
            run.assume(Assumption.INHERIT_BY_NAME);
            return inherited;
        }
        Variable own = new Variable(prefix + name, entry);
        return caller == null && entry.inherit() == Blackboard.Inherit.FROM_ROOT
                ? Blackboards.ofActor(run, own, key)
                : own;
    }

    List<Variable> variables(BlackboardType type) {
        return variables.getOrDefault(type, List.of());
    }

    @Nullable
    Variable variable(BlackboardType type, String name) {
        return byName.get(key(type, name));
    }

    /** The node with an index that {@code asker} holds. */
    Slot slot(int index, String asker) {
        Slot slot = slots.get(index);
        if (slot == null) {
            if (index < 0 || index >= program.ids.size()) {
                throw new Halt(
                        asker, "a link leads to node " + index + ", but the file has " + program.ids.size() + " nodes");
            }
            slot = new Slot(this, index, prefix + program.ids.get(index));
            run.countSlot(slot.id);
            slots.put(index, slot);
        }
        return slot;
    }
}
