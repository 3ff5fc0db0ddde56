package dev.ganglion.formats.i76.script;

import dev.ganglion.core.Limits;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Follows each machine through the routines that it calls, to learn what the arguments of their actions start as. */
public final class Bindings {
    /**
     * An action as one machine reaches it.
     *
     * @param values what each argument holds, where that cannot change
     */
    public record Use(int machine, Routine routine, Routine.Statement statement, List<OptionalInt> values) {}

    private record Frame(int address, List<OptionalInt> arguments) {}

    private Bindings() {}

    /** Every action that a machine may reach, once for each set of arguments, up to {@link Limits#EXPANSION}. */
    public static List<Use> of(Program program) {
        Script script = program.script();
        List<Use> uses = new ArrayList<>();
        Set<Frame> seen = new HashSet<>();
        int work = 0;
        for (int machine = 0; machine < script.machines().size(); machine++) {
            Script.Machine entry = script.machines().get(machine);
            List<OptionalInt> arguments = entry.cells().stream()
                    .map(cell -> cell < 0
                                    || cell >= script.cells().size()
                                    || Usage.isWritten(program.usage().ofCell(cell))
                            ? OptionalInt.empty()
                            : OptionalInt.of(script.cells().get(cell)))
                    .toList();
            Deque<Frame> left = new ArrayDeque<>(List.of(new Frame(entry.start(), arguments)));
            while (!left.isEmpty() && work < Limits.EXPANSION) {
                Frame frame = left.pop();
                Routine routine = program.routineAt(frame.address());
                if (routine == null || routine.start() != frame.address() || !seen.add(frame)) {
                    continue;
                }
                for (Routine.Statement statement : routine.statements()) {
                    work += 1 + statement.operands().size();
                    List<OptionalInt> values = statement.operands().stream()
                            .map(operand -> value(program, routine, frame, operand))
                            .toList();
                    if (statement.action() == null) {
                        left.add(new Frame(statement.target(), values));
                    } else {
                        uses.add(new Use(machine, routine, statement, values));
                    }
                }
            }
        }
        return uses;
    }

    private static OptionalInt value(Program program, Routine routine, Frame frame, Routine.Operand operand) {
        if (operand instanceof Routine.Literal literal) {
            return OptionalInt.of(literal.value());
        }
        int slot = ((Routine.Slot) operand).slot();
        long parameter = (long) slot + frame.arguments().size() + 1;
        if (slot < -1 && parameter >= 0) {
            return frame.arguments().get((int) parameter);
        }
        boolean steady = slot > 0
                && slot <= routine.locals().size()
                && !Usage.isWritten(program.usage().ofSlot(routine.start(), slot));
        return steady ? routine.locals().get(slot - 1) : OptionalInt.empty();
    }
}
