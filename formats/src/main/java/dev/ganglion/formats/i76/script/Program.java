package dev.ganglion.formats.i76.script;

import dev.ganglion.formats.i76.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A script understood: its routines, how their variables are used, and what everything is called. */
public final class Program {
    private final Script script;
    private final List<Routine> routines;
    private final Usage usage;
    private final Map<Integer, List<Script.Machine>> machines = new HashMap<>();
    private final BitSet states = new BitSet();
    private final Symbols symbols;
    private final boolean steady;
    private @Nullable Names names;

    Program(Script script, Symbols symbols, boolean steady, boolean raise) {
        this.script = script;
        this.symbols = symbols;
        this.steady = steady;
        routines = Decompiler.routines(script, symbols.routines().keySet(), raise);
        usage = new Usage(script, routines);
        for (Script.Machine machine : script.machines()) {
            machines.computeIfAbsent(machine.start(), start -> new ArrayList<>())
                    .add(machine);
        }
        for (Routine routine : routines) {
            for (Routine.State state : routine.states()) {
                states.set(state.address());
            }
        }
    }

    /** The program, under its author's names if the script still has its source. */
    public static Program of(Script script) {
        Symbols symbols = Listing.ofAuthor(script).map(Listing::symbols).orElse(Symbols.NONE);
        return new Program(script, symbols, false, true);
    }

    public Script script() {
        return script;
    }

    public List<Routine> routines() {
        return routines;
    }

    public Usage usage() {
        return usage;
    }

    public Names names() {
        if (names == null) {
            names = new Names(this, symbols, steady);
        }
        return names;
    }

    public List<Script.Machine> machinesOf(Routine routine) {
        return machines.getOrDefault(routine.start(), List.of());
    }

    /** The cell that a machine passes in a slot, or -1. */
    public static int cellOf(Script.Machine machine, int slot) {
        long index = (long) slot + machine.cells().size() + 1;
        return index >= 0 && index < machine.cells().size() ? machine.cells().get((int) index) : -1;
    }

    /** The routine that holds an address; null if that is outside the code. */
    public @Nullable Routine routineAt(int address) {
        if (address < 0 || address >= script.code().size()) {
            return null;
        }
        return routines.get(lastFrom(routines.size(), i -> routines.get(i).start() <= address));
    }

    /** The last index for which a test holds that holds up to some point; 0 if there is none. */
    private static int lastFrom(int size, IntPredicate holds) {
        int low = 0;
        for (int high = size - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (holds.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    public boolean isState(int address) {
        return address >= 0 && states.get(address);
    }

    /** The id of the node that holds an address: {@code routine.state}, or {@code routine.code} for assembly. */
    public String nodeAt(int address) {
        Routine routine = routineAt(address);
        if (routine == null) {
            return "";
        }
        List<Routine.State> own = routine.states();
        if (own.isEmpty()) {
            return names().routine(routine) + ".code";
        }
        Routine.State state = own.get(lastFrom(own.size(), i -> own.get(i).address() <= address));
        return names().routine(routine) + "." + names().state(state.address());
    }

    /** The id of the node at which a routine has ended. */
    public String endOf(Routine routine) {
        return names().routine(routine) + ".end";
    }

    /** The table that an operand is an index into, if that is known. */
    public @Nullable Table tableOf(Routine routine, Routine.Statement statement, int argument) {
        List<Routine.Operand> operands = statement.operands();
        if (Usage.takesAnyKind(statement.action()) && operands.size() == 2) {
            return operands.get(1 - argument) instanceof Routine.Slot other
                    ? Usage.table(usage.ofSlot(routine.start(), other.slot()))
                    : null;
        }
        return statement
                .known()
                .map(action -> Table.of(action.kindOf(argument)))
                .orElse(null);
    }

    /** The tests of a condition, from left to right. */
    public static List<Routine.Statement> tests(Routine.Condition condition) {
        List<Routine.Statement> tests = new ArrayList<>();
        Deque<Routine.Condition> left = new ArrayDeque<>(List.of(condition));
        while (!left.isEmpty()) {
            Routine.Condition next = left.pop();
            if (next instanceof Routine.Pair pair) {
                left.push(pair.right());
                left.push(pair.left());
            } else if (next instanceof Routine.Not not) {
                left.push(not.inner());
            } else {
                tests.add(((Routine.Ask) next).test());
            }
        }
        return tests;
    }
}
