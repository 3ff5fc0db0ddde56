package dev.ganglion.formats.i76;

import java.util.List;
import java.util.Locale;

/** The instructions of the virtual machine, in the order of their numbers. {@code F[a]} is a slot of the frame. */
public enum Opcode {
    /** Stands for every number that is no instruction. */
    UNKNOWN,
    /** Pushes the operand. */
    PUSH,
    /** Pushes a reference to {@code F[a]}. */
    PUSHREF,
    /** Pushes a copy of {@code F[a]}. */
    PUSHSLOT,
    /** Queues a reference to {@code F[a]} for the next action. */
    ARGREF,
    /** Queues the reference that {@code F[a]} holds. */
    ARGSLOT,
    /** Grows the stack without clearing the new words. */
    ALLOC,
    /** Shrinks the stack. */
    DROP,
    /** Jumps. */
    JMP,
    /** Jumps if the last test gave 0. */
    JZ,
    /** Jumps, and ends the machine's turn. */
    YIELD,
    /** Calls a routine. */
    CALL,
    /** Returns, and removes the arguments. */
    RET,
    /** Performs an entry of the action table. */
    ACTION,
    /** Negates the last test. */
    NOT;

    private static final List<Opcode> ALL = List.of(values());

    static Opcode of(int number) {
        return number > 0 && number < ALL.size() ? ALL.get(number) : UNKNOWN;
    }

    /** Whether the operand is an address. */
    public boolean hasTarget() {
        return this == JMP || this == JZ || this == YIELD || this == CALL;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
