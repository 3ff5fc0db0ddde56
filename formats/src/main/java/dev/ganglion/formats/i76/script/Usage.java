package dev.ganglion.formats.i76.script;

import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How each parameter, local and cell is used, as a set of bits. The code has only numbers, so this is how it is known
 * that one stands for an entity. Uses flow from a parameter to whatever is passed to it.
 */
public final class Usage {
    static final int ENTITY = 1;
    static final int PATH = 2;
    static final int CLIP = 4;
    static final int NUMBER = 8;
    static final int TIMER = 16;
    static final int COUNTED = 32;
    static final int FLAG = 64;
    static final int WRITTEN = 128;
    static final int USED = 256;

    static final int NAMED = ENTITY | PATH | CLIP;
    private static final int KINDS = NAMED | NUMBER;
    private static final int ALL = -1;

    /** A slot of the routine that starts at an address; with no routine, a cell. */
    private record Holder(int routine, int slot) {}

    private record Flow(Holder to, int mask) {}

    private final Map<Holder, Integer> bits = new HashMap<>();
    private final Map<Holder, List<Flow>> flows = new HashMap<>();

    Usage(Script script, List<Routine> routines) {
        for (Routine routine : routines) {
            routine.statements().forEach(statement -> learn(routine.start(), statement));
        }
        for (Script.Machine machine : script.machines()) {
            List<Integer> cells = machine.cells();
            for (int i = 0; i < cells.size(); i++) {
                flow(new Holder(machine.start(), Routine.slotOf(i, cells.size())), new Holder(-1, cells.get(i)), ALL);
            }
        }
        Deque<Holder> changed = new ArrayDeque<>(bits.keySet());
        while (!changed.isEmpty()) {
            Holder from = changed.pop();
            for (Flow flow : flows.getOrDefault(from, List.of())) {
                int before = of(flow.to());
                if (bits.merge(flow.to(), of(from) & flow.mask(), (a, b) -> a | b) != before) {
                    changed.add(flow.to());
                }
            }
        }
    }

    /** Whether an action's two arguments may be of any kind, so long as it is the same. */
    static boolean takesAnyKind(@Nullable String action) {
        return "set".equals(action) || "isEqual".equals(action);
    }

    private void learn(int routine, Routine.Statement statement) {
        List<Routine.Operand> operands = statement.operands();
        for (int i = 0; i < operands.size(); i++) {
            if (!(operands.get(i) instanceof Routine.Slot slot)) {
                continue;
            }
            Holder holder = new Holder(routine, slot.slot());
            if (statement.action() == null) {
                flow(new Holder(statement.target(), Routine.slotOf(i, operands.size())), holder, ALL);
            } else if (statement.known().isPresent()) {
                bits.merge(holder, use(statement.known().get(), i), (a, b) -> a | b);
            }
            if (takesAnyKind(statement.action())
                    && operands.size() == 2
                    && operands.get(1 - i) instanceof Routine.Slot other) {
                flow(new Holder(routine, other.slot()), holder, NAMED);
            }
        }
    }

    private static int use(Action action, int argument) {
        Action.Kind kind = action.kindOf(argument);
        Table table = Table.of(kind);
        int access = kind.isWritten() ? WRITTEN | USED : USED;
        if (table != null || kind == Action.Kind.UNREAD) {
            return access | (table == null ? 0 : table.bit());
        }
        return access
                | switch (action.name()) {
                    case "set" -> argument == 0 ? FLAG : 0;
                    case "isEqual" -> FLAG;
                    case "inc", "dec" -> NUMBER | COUNTED;
                    case "startTimer", "timeGreater", "timeLesser" -> argument == 0 ? NUMBER | TIMER : NUMBER;
                    default -> NUMBER;
                };
    }

    private void flow(Holder from, Holder to, int mask) {
        flows.computeIfAbsent(from, unused -> new ArrayList<>(2)).add(new Flow(to, mask));
    }

    private int of(Holder holder) {
        return bits.getOrDefault(holder, 0);
    }

    /** The uses of a slot of the routine that starts at an address. */
    public int ofSlot(int routine, int slot) {
        return routine < 0 ? 0 : of(new Holder(routine, slot));
    }

    public int ofCell(int cell) {
        return of(new Holder(-1, cell));
    }

    public static boolean isWritten(int uses) {
        return (uses & WRITTEN) != 0;
    }

    /** The table that these uses all index, if there is one. */
    public static @Nullable Table table(int uses) {
        return switch (uses & KINDS) {
            case ENTITY -> Table.ENTITY;
            case PATH -> Table.PATH;
            case CLIP -> Table.CLIP;
            default -> null;
        };
    }

    /** What these uses need that an entry of the table is not; empty if it will do. */
    static String conflict(int uses, Table given) {
        for (Table table : Table.values()) {
            if (table != given && (uses & table.bit()) != 0) {
                return table.phrase();
            }
        }
        return (uses & KINDS) == NUMBER ? "a number" : "";
    }

    /** A name for something that is used so. */
    static String word(int uses) {
        Table table = table(uses);
        if (table != null) {
            return table.toString();
        }
        if ((uses & (TIMER | COUNTED)) != 0) {
            return (uses & TIMER) != 0 ? "timer" : "count";
        }
        return (uses & NUMBER) != 0 ? "number" : (uses & FLAG) != 0 ? "flag" : "value";
    }
}
