package dev.ganglion.formats.i76.script;

import dev.ganglion.formats.i76.Action;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of code, as the decompiler understands it.
 *
 * @param end the address after its last instruction
 * @param locals the initial value of each local, if it has one
 * @param states none if the code is not in the shapes of the original compiler, and so stays assembly
 * @param statements every action and call in it, tests too, in the order of their addresses
 */
public record Routine(
        int start, int end, int parameters, List<OptionalInt> locals, List<State> states, List<Statement> statements) {
    /** The target of a rule that ends the routine. */
    public static final int END = -1;

    public boolean isAssembly() {
        return states.isEmpty();
    }

    /** The slot of a parameter, counted from 0. */
    public static int slotOf(int parameter, int parameters) {
        return parameter - parameters - 1;
    }

    /** Rules that are tried in order, and what is done in a frame in which none holds. */
    public record State(int address, List<When> rules, Statement idle) {}

    /**
     * A rule.
     *
     * @param target the address of the next state, or {@link #END}
     */
    public record When(int address, Condition condition, List<Statement> body, int target) {}

    /**
     * An action, or a call of another routine.
     *
     * @param address that of its {@code action} or {@code call} instruction
     * @param action the action's name; null for a call
     * @param target the address that a call goes to
     */
    public record Statement(int address, @Nullable String action, int target, List<Operand> operands) {
        public boolean is(String name) {
            return name.equals(action);
        }

        public Optional<Action> known() {
            return action == null ? Optional.empty() : Action.named(action);
        }

        public boolean isTest() {
            return known().filter(each -> each.role() == Action.Role.TEST).isPresent();
        }
    }

    /** An argument. */
    public sealed interface Operand {}

    /** A local if positive, a parameter if below -1. */
    public record Slot(int slot) implements Operand {}

    /** A number, pushed by the instruction at this address. */
    public record Literal(int value, int address) implements Operand {}

    /** What a rule waits for. */
    public sealed interface Condition {}

    /** One test. */
    public record Ask(Statement test) implements Condition {}

    /** The opposite. */
    public record Not(Condition inner) implements Condition {}

    /** An {@code and}, or else an {@code or}. */
    public record Pair(boolean both, Condition left, Condition right) implements Condition {}
}
