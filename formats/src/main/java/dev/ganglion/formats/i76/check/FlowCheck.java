package dev.ganglion.formats.i76.check;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Opcode;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.VirtualMachine;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Routine;
import dev.ganglion.formats.i76.sim.Interpreter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows every way through the code that a machine can take, with the depth of the stack and of the queue. Code that
 * no machine reaches, as much of a mission's library, can do no harm and is not judged.
 */
final class FlowCheck {
    private static final int UNKNOWN = -1;

    /**
     * The state before an instruction.
     *
     * @param depth the words above the frame's return address
     * @param parameters how many arguments the frame has
     */
    private record State(int address, int depth, int queued, int parameters) {}

    private final Script script;
    private final List<Instruction> code;
    private final Program program;
    private final Reporter report;
    private final @Nullable State[] states;
    private final Deque<State> left = new ArrayDeque<>();
    private final Map<Integer, List<Integer>> comesFrom = new HashMap<>();
    private final Map<Integer, Integer> removes = new HashMap<>();
    private final BitSet targets = new BitSet();
    /** Instructions at which a turn may end, or after which something else is reported. */
    private final BitSet exits = new BitSet();

    FlowCheck(Program program, Reporter report) {
        this.program = program;
        this.report = report;
        script = program.script();
        code = script.code();
        states = new State[code.size()];
        code.stream()
                .filter(each -> each.opcode().hasTarget() && isInside(each.operand()))
                .forEach(each -> targets.set(each.operand()));
    }

    private boolean isInside(int address) {
        return address >= 0 && address < code.size();
    }

    /** Runs the check, and gives the addresses that can be reached. */
    IntPredicate run() {
        for (int i = 0; i < script.machines().size(); i++) {
            machine(i, script.machines().get(i));
            while (!left.isEmpty()) {
                step(left.pop());
            }
        }
        findLoops();
        return address -> states[address] != null;
    }

    private void machine(int index, Script.Machine machine) {
        int arguments = machine.cells().size();
        for (int cell : machine.cells()) {
            if (cell < 0 || cell >= script.cells().size()) {
                report.atMachine(
                        index,
                        Rules.BAD_CELL,
                        "it is given cell " + cell + ", but there are "
                                + script.cells().size());
            }
        }
        if (!isInside(machine.start())) {
            report.atMachine(index, Rules.BAD_ADDRESS, "it starts at " + machine.start() + outsideTheCode());
            return;
        }
        targets.set(machine.start());
        int count = removedBy(machine.start());
        if (count != UNKNOWN && count != arguments) {
            report.atMachine(
                    index, Rules.RETURN_COUNT, "it has " + arguments + " arguments, but its ret removes " + count);
        }
        visit(new State(machine.start(), 0, 0, Math.max(count, arguments)));
    }

    private String outsideTheCode() {
        return ", outside the code of " + code.size() + " instructions";
    }

    /** What the nearest {@code ret} after an entry removes. The search ends at the edge of the entry's routine. */
    private int removedBy(int entry) {
        int patience = Limits.EXPANSION / (removes.size() + 1) + VirtualMachine.BUDGET;
        return removes.computeIfAbsent(entry, start -> {
            Routine routine = Objects.requireNonNull(program.routineAt(start));
            Set<Integer> seen = new HashSet<>();
            Deque<Integer> next = new ArrayDeque<>(List.of(start));
            while (!next.isEmpty() && seen.size() < patience) {
                int address = next.remove();
                if (address < routine.start() || address >= routine.end() || !seen.add(address)) {
                    continue;
                }
                Instruction instruction = code.get(address);
                switch (instruction.opcode()) {
                    case RET -> {
                        return Math.max(UNKNOWN, instruction.operand());
                    }
                    case JMP, YIELD -> next.add(instruction.operand());
                    case JZ -> Collections.addAll(next, address + 1, instruction.operand());
                    default -> next.add(address + 1);
                }
            }
            return UNKNOWN;
        });
    }

    private void visit(State state) {
        State known = states[state.address()];
        if (known == null) {
            states[state.address()] = state;
            left.push(state);
        } else if (known.depth() != state.depth()) {
            report.at(
                    state.address(),
                    Rules.STACK_DEPTH,
                    "this is reached with " + known.depth() + " words on the stack, and with " + state.depth());
        }
    }

    private void go(State from, int address, long depth, int queued) {
        if (!isInside(address)) {
            stop(from, Rules.BAD_ADDRESS, "this leads to " + address + outsideTheCode());
        } else if (depth < 0 || depth + from.parameters() + 2 > Interpreter.STACK) {
            stop(
                    from,
                    Rules.STACK_RANGE,
                    depth < 0 ? "this drops more than the frame holds" : "this overflows the stack");
        } else {
            comesFrom.computeIfAbsent(address, unused -> new ArrayList<>(1)).add(from.address());
            visit(new State(address, (int) depth, queued, from.parameters()));
        }
    }

    private void stop(State state, Rule rule, String message) {
        report.at(state.address(), rule, message);
        exits.set(state.address());
    }

    private void step(State state) {
        int address = state.address();
        Instruction instruction = code.get(address);
        int operand = instruction.operand();
        long depth = state.depth();
        int queued = state.queued();
        switch (instruction.opcode()) {
            case PUSH -> go(state, address + 1, depth + 1, queued);
            case PUSHREF, PUSHSLOT -> {
                slot(state, operand);
                go(state, address + 1, depth + 1, queued);
            }
            case ARGREF, ARGSLOT -> {
                slot(state, operand);
                if (queued == Interpreter.QUEUE) {
                    stop(state, Rules.QUEUE_OVERFLOW, "this is the 41st argument in the queue");
                } else {
                    go(state, address + 1, depth, queued + 1);
                }
            }
            case ALLOC -> go(state, address + 1, depth + operand, queued);
            case DROP -> go(state, address + 1, depth - operand, queued);
            case JMP, YIELD -> {
                exits.set(address, instruction.opcode() == Opcode.YIELD);
                go(state, operand, depth, queued);
            }
            case JZ -> {
                go(state, address + 1, depth, queued);
                if (!followsTrue(address)) {
                    go(state, operand, depth, queued);
                }
            }
            case CALL -> call(state, operand);
            case RET -> {
                exits.set(address);
                if (operand != state.parameters()) {
                    stop(state, Rules.RETURN_COUNT, "this removes " + operand + " arguments of " + state.parameters());
                }
            }
            case ACTION -> action(state, operand);
            case NOT -> go(state, address + 1, depth, queued);
            case UNKNOWN ->
                stop(state, Rules.BAD_INSTRUCTION, "unknown opcode " + Integer.toUnsignedString(instruction.number()));
        }
    }

    /** Whether a branch belongs to a {@code when true}, and so is never taken. */
    private boolean followsTrue(int address) {
        Instruction before = code.get(Math.max(0, address - 1));
        return before.opcode() == Opcode.ACTION && !targets.get(address) && "true".equals(actionName(before.operand()));
    }

    private @Nullable String actionName(int entry) {
        return entry >= 0 && entry < script.actions().size() ? script.actions().get(entry) : null;
    }

    private void slot(State state, int slot) {
        if (slot > state.depth() || slot == 0 || slot == -1 || slot < -1 - state.parameters()) {
            report.at(
                    state.address(),
                    Rules.BAD_SLOT,
                    "slot " + slot + " is outside a frame of " + state.parameters() + " parameters and " + state.depth()
                            + " locals");
        }
    }

    private void call(State state, int target) {
        if (!isInside(target)) {
            stop(state, Rules.BAD_ADDRESS, "this calls " + target + outsideTheCode());
            return;
        }
        // The callee may yield, and whether it must is not worth guessing.
        exits.set(state.address());
        int count = removedBy(target);
        visit(new State(target, 0, state.queued(), count == UNKNOWN ? state.depth() : count));
        if (count > state.depth()) {
            stop(state, Rules.RETURN_COUNT, "the routine removes " + count + " arguments, but fewer are passed");
        } else if (count != UNKNOWN) {
            go(state, state.address() + 1, (long) state.depth() - count, 0);
        }
    }

    private void action(State state, int entry) {
        String name = actionName(entry);
        if (name == null || name.equals(Action.PLAY_SCENE)) {
            stop(
                    state,
                    Rules.BAD_INSTRUCTION,
                    name == null ? "the action table has no entry " + entry : "the game aborts when playScene is run");
            return;
        }
        Action.named(name)
                .filter(action -> !action.takes(state.queued()))
                .ifPresent(action -> report.at(
                        state.address(),
                        state.queued() < action.reads() ? Rules.TOO_FEW_ARGUMENTS : Rules.EXTRA_ARGUMENTS,
                        name + " takes " + action.parameters().size() + " arguments, found " + state.queued()));
        go(state, state.address() + 1, state.depth(), 0);
    }

    private boolean isTrapped(int address) {
        return isInside(address) && states[address] != null && !exits.get(address);
    }

    /** Whatever cannot reach an exit is caught in a loop, whose last jump backward is reported. */
    private void findLoops() {
        Deque<Integer> next = new ArrayDeque<>(exits.stream().boxed().toList());
        while (!next.isEmpty()) {
            for (int before : comesFrom.getOrDefault(next.pop(), List.of())) {
                if (!exits.get(before)) {
                    exits.set(before);
                    next.push(before);
                }
            }
        }
        for (int address = 0; address < code.size(); address++) {
            Instruction instruction = code.get(address);
            boolean back = instruction.opcode().hasTarget() && instruction.operand() <= address;
            if (back && isTrapped(address) && !isTrapped(address + 1)) {
                report.at(address, Rules.ENDLESS_LOOP, "from here the machine never waits for the next frame");
            }
        }
    }
}
