package dev.ganglion.formats.i76.sim;

import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Opcode;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.VirtualMachine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One running machine. The game keeps bare addresses on its stack; here each word has a tag, so that misuse shows. */
public final class Interpreter {
    public static final int STACK = 1024;
    public static final int QUEUE = 40;

    /** Ends a turn with a fault. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop(String problem) {
            super(problem, null, false, false);
        }
    }

    private static final byte NUMBER = 0;
    /** The word is an index into the stack, or the complement of an index into the cells. */
    private static final byte REFERENCE = 1;

    private static final byte SAVED_FRAME = 2;
    private static final byte RETURN_ADDRESS = 3;
    private static final int NO_FRAME = -1;

    private final int index;
    private final List<Instruction> code;
    private final SharedState shared;
    private final int[] queue = new int[QUEUE];
    private int[] words = new int[2 * Script.Machine.WORDS];
    private byte[] tags = new byte[words.length];
    private @Nullable String startProblem;
    private int queued;
    private int sp;
    private int fp;
    private int pc;
    private int result;
    private boolean finished;

    public Interpreter(int index, Script script, SharedState shared) {
        this.index = index;
        this.code = script.code();
        this.shared = shared;
        Script.Machine entry = script.machines().get(index);
        for (int i = 0; i < entry.tail().size(); i++) {
            words[entry.cells().size() + i] = entry.tail().get(i);
        }
        for (int cell : entry.cells()) {
            if (cell < 0 || cell >= script.cells().size()) {
                startProblem = "an argument is cell " + cell + ", but the script has "
                        + script.cells().size();
            }
            push(REFERENCE, ~cell);
        }
        push(SAVED_FRAME, NO_FRAME);
        fp = sp;
        push(RETURN_ADDRESS, entry.start());
        pc = entry.start();
    }

    public boolean isFinished() {
        return finished;
    }

    /** The addresses of the calls that the machine is inside, then its own. */
    public List<Integer> position() {
        List<Integer> addresses = new ArrayList<>(2);
        addresses.add(pc);
        for (int frame = fp; isLinked(frame) && words[frame - 1] >= 0 && words[frame - 1] < frame; ) {
            addresses.add(words[frame] - 1);
            frame = words[frame - 1];
        }
        Collections.reverse(addresses);
        return addresses;
    }

    private boolean isLinked(int frame) {
        return tags[frame] == RETURN_ADDRESS && tags[frame - 1] == SAVED_FRAME;
    }

    /** Runs until the machine yields or finishes, and gives the fault that stopped it otherwise. */
    public VirtualMachine.@Nullable Fault takeTurn() {
        if (startProblem != null) {
            return new VirtualMachine.Fault(index, pc, startProblem);
        }
        try {
            for (int spent = 0; spent < VirtualMachine.BUDGET; spent++) {
                if (pc < 0 || pc >= code.size()) {
                    throw new Stop("there is no instruction here; the code has " + code.size());
                }
                Instruction instruction = code.get(pc);
                pc = execute(instruction);
                shared.countInstruction();
                if (finished || instruction.opcode() == Opcode.YIELD) {
                    return null;
                }
            }
            throw new Stop(
                    "the budget of " + VirtualMachine.BUDGET
                            + " instructions in one turn is spent, so the game quits; do some rules keep leading to each other?");
        } catch (Stop stop) {
            return new VirtualMachine.Fault(index, pc, String.valueOf(stop.getMessage()));
        }
    }

    /** Gives the next address. */
    private int execute(Instruction instruction) {
        int operand = instruction.operand();
        switch (instruction.opcode()) {
            case PUSH -> push(NUMBER, operand);
            case PUSHREF -> push(REFERENCE, slot(operand));
            case PUSHSLOT -> {
                int slot = slot(operand);
                push(tags[slot], words[slot]);
            }
            case ARGREF -> enqueue(slot(operand));
            case ARGSLOT -> {
                int slot = slot(operand);
                if (tags[slot] != REFERENCE) {
                    throw new Stop("argslot needs a reference in slot " + operand + ", found " + describe(slot));
                }
                enqueue(words[slot]);
            }
            case ALLOC -> moveTop((long) sp + operand);
            case DROP -> moveTop((long) sp - operand);
            case JMP, YIELD -> {
                return operand;
            }
            case JZ -> {
                return result == 0 ? operand : pc + 1;
            }
            case CALL -> {
                push(SAVED_FRAME, fp);
                push(RETURN_ADDRESS, pc + 1);
                fp = sp - 1;
                return operand;
            }
            case RET -> {
                return leave(operand);
            }
            case ACTION -> perform(operand);
            case NOT -> result = result == 0 ? 1 : 0;
            case UNKNOWN -> throw new Stop("unknown opcode " + Integer.toUnsignedString(instruction.number()));
        }
        return pc + 1;
    }

    private int leave(int arguments) {
        int frame = fp;
        long top = frame - 1L - arguments;
        finished = top == 0;
        if (!finished) {
            if (!isLinked(frame)) {
                throw new Stop("the return address was overwritten");
            }
            if (words[frame - 1] == NO_FRAME) {
                throw new Stop("ret removes " + arguments + " arguments, but the machine has " + (frame - 1));
            }
            moveTop(top);
        }
        shared.world().returned(index, pc);
        fp = finished ? frame : words[frame - 1];
        return words[frame];
    }

    private void perform(int entry) {
        Action action = shared.action(entry);
        if (action == null) {
            throw new Stop("the action table has no entry " + entry);
        }
        if (queued < action.reads()) {
            throw new Stop(action.name() + " reads " + action.reads() + " arguments, but was given " + queued);
        }
        Integer[] values = new Integer[queued];
        int output = -1;
        for (int i = 0; i < queued; i++) {
            values[i] = read(action, i);
            output = action.kindOf(i).isWritten() ? i : output;
        }
        queued = 0;
        VirtualMachine.Call call = new VirtualMachine.Call(index, pc, action, List.of(values));
        OptionalInt answer = OptionalInt.of(shared.perform(call));
        boolean test = action.role() == Action.Role.TEST;
        result = test ? answer.getAsInt() : result;
        if (output >= 0) {
            write(queue[output], answer.getAsInt());
        }
        shared.world().performed(call, test ? answer : OptionalInt.empty(), output < 0 ? OptionalInt.empty() : answer);
        if (output >= 0 && queue[output] < 0) {
            shared.world().cellWritten(~queue[output], values[output], answer.getAsInt());
        }
    }

    private int read(Action action, int argument) {
        int reference = queue[argument];
        if (reference < 0) {
            return shared.cell(~reference);
        }
        if (tags[reference] == NUMBER) {
            return words[reference];
        }
        // A fresh local may lie on any old word, which is harmless until it is read.
        return switch (action.kindOf(argument)) {
            case OUT, OUT_ENTITY, UNREAD -> 0;
            default ->
                throw new Stop(action.name() + " needs a number as argument " + (argument + 1) + ", found "
                        + describe(reference));
        };
    }

    private void write(int reference, int value) {
        if (reference < 0) {
            shared.setCell(~reference, value);
        } else {
            tags[reference] = NUMBER;
            words[reference] = value;
        }
    }

    private String describe(int slot) {
        return switch (tags[slot]) {
            case NUMBER -> "the number " + words[slot];
            case REFERENCE -> "a reference";
            default -> "a link to the caller";
        };
    }

    private void enqueue(int reference) {
        if (queued == QUEUE) {
            throw new Stop("more than " + QUEUE + " arguments are queued");
        }
        queue[queued++] = reference;
    }

    private int slot(int operand) {
        long slot = (long) fp + operand;
        if (slot < 0 || slot >= STACK) {
            throw new Stop("slot " + operand + " lies outside the stack");
        }
        return reach((int) slot);
    }

    /** Most machines use a few words, so the whole stack is made only when it is needed. */
    private int reach(int slot) {
        if (slot >= words.length) {
            words = Arrays.copyOf(words, STACK);
            tags = Arrays.copyOf(tags, STACK);
        }
        return slot;
    }

    private void push(byte tag, int word) {
        moveTop(sp + 1L);
        int slot = reach(sp - 1);
        tags[slot] = tag;
        words[slot] = word;
    }

    private void moveTop(long top) {
        if (top < 0 || top > STACK) {
            throw new Stop(top < 0 ? "more is dropped than the stack holds" : "the stack of 1024 words overflows");
        }
        sp = (int) top;
    }
}
