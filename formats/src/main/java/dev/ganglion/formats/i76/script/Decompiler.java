package dev.ganglion.formats.i76.script;

import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Opcode;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Cuts a script's code into routines. Each is either in the original compiler's shapes or left as assembly. */
final class Decompiler {
    /** Far more than the game has actions. Code that refers past it stays assembly, with numbers. */
    private static final int LONGEST_TABLE = 256;

    private final Script script;
    private final List<Instruction> code;
    private final BitSet boundaries = new BitSet();
    private final BitSet called = new BitSet();
    private final Map<Integer, Integer> arguments = new HashMap<>();

    private Decompiler(Script script) {
        this.script = script;
        this.code = script.code();
    }

    /**
     * The routines, which cover the code without gaps.
     *
     * @param knownStarts where the author's routines start, if that is known
     * @param raise whether to look for shapes at all
     */
    static List<Routine> routines(Script script, Set<Integer> knownStarts, boolean raise) {
        Decompiler decompiler = new Decompiler(script);
        decompiler.findBoundaries(knownStarts);
        return decompiler.withoutSideEntries(decompiler.cut(raise));
    }

    /** Whether the name alone says which entry of the action table is meant. */
    static boolean isFirstOfItsName(List<String> table, int entry) {
        return entry < LONGEST_TABLE && table.indexOf(table.get(entry)) == entry;
    }

    private void findBoundaries(Set<Integer> knownStarts) {
        knownStarts.forEach(start -> mark(boundaries, start));
        for (Script.Machine machine : script.machines()) {
            mark(boundaries, machine.start());
            arguments.putIfAbsent(machine.start(), machine.cells().size());
        }
        int locals = 0;
        for (int address = 0; address < code.size(); address++) {
            Instruction instruction = code.get(address);
            Opcode opcode = instruction.opcode();
            locals = boundaries.get(address) ? address : locals;
            if (opcode == Opcode.CALL) {
                mark(called, instruction.operand());
            } else if (opcode == Opcode.JMP && instruction.operand() == address + 1) {
                boundaries.set(locals);
            }
            if (opcode != Opcode.PUSH && opcode != Opcode.ALLOC) {
                locals = address + 1;
            }
        }
        boundaries.set(code.size());
    }

    private void mark(BitSet set, int address) {
        if (address >= 0 && address < code.size()) {
            set.set(address);
        }
    }

    private List<Routine> cut(boolean raise) {
        List<Routine> routines = new ArrayList<>();
        for (int start = 0; start < code.size(); ) {
            int limit = boundaries.nextSetBit(start + 1);
            Routine raised =
                    raise ? new ShapeReader(script, start, limit).read(called, arguments.getOrDefault(start, 0)) : null;
            Routine routine = raised != null ? raised : assembly(start, limit);
            routines.add(routine);
            start = routine.end();
        }
        return routines;
    }

    /** Source has no labels, so a routine that is entered in its middle becomes assembly. */
    private List<Routine> withoutSideEntries(List<Routine> routines) {
        BitSet entered = (BitSet) called.clone();
        for (Routine routine : routines) {
            for (int address = routine.start(); routine.isAssembly() && address < routine.end(); address++) {
                if (code.get(address).opcode().hasTarget()) {
                    mark(entered, code.get(address).operand());
                }
            }
        }
        return routines.stream()
                .map(routine ->
                        IntStream.range(routine.start() + 1, routine.end()).anyMatch(entered::get)
                                ? assembly(routine.start(), routine.end())
                                : routine)
                .toList();
    }

    /** Finds the statements of code in no known shape by reading straight through it, which is right for most. */
    private Routine assembly(int start, int end) {
        List<Routine.Statement> statements = new ArrayList<>();
        List<Routine.Operand> queued = new ArrayList<>();
        List<Routine.Operand> pushed = new ArrayList<>();
        int parameters = arguments.getOrDefault(start, -1);
        for (int address = start; address < end; address++) {
            int operand = code.get(address).operand();
            Opcode opcode = code.get(address).opcode();
            switch (opcode) {
                case PUSH -> pushed.add(new Routine.Literal(operand, address));
                case PUSHREF, PUSHSLOT -> pushed.add(new Routine.Slot(operand));
                case ARGSLOT -> queued.add(new Routine.Slot(operand));
                case ARGREF -> {
                    boolean temporary = operand > 0 && !pushed.isEmpty();
                    queued.add(temporary ? pushed.get(pushed.size() - 1) : new Routine.Slot(operand));
                }
                case CALL -> statements.add(new Routine.Statement(address, null, operand, List.copyOf(pushed)));
                case ACTION -> {
                    if (operand >= 0 && operand < script.actions().size()) {
                        statements.add(
                                new Routine.Statement(address, script.actions().get(operand), -1, List.copyOf(queued)));
                    }
                    queued.clear();
                }
                case RET -> parameters = parameters < 0 && operand <= ShapeReader.MOST_SLOTS ? operand : parameters;
                default -> {}
            }
            if (opcode != Opcode.PUSH && opcode != Opcode.PUSHREF && opcode != Opcode.PUSHSLOT) {
                pushed.clear();
            }
        }
        return new Routine(start, end, Math.max(0, parameters), List.of(), List.of(), statements);
    }
}
