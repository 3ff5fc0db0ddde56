package dev.ganglion.btree;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The engine's building blocks for the parameter table, which the host sets up and binds under names of its own:
 *
 * <pre>{@code
 * bindings.actionFrom("heal", Blocks.update("health", 100, Update.ADD, Operand.of(10).orParameter("amount")))
 *         .conditionFrom("hurt", Blocks.compareFloat("health", 100, Comparison.LESS_THAN, Operand.of(30)));
 * }</pre>
 *
 * In each, {@code absent} stands in for an entry that holds nothing. The other blocks are {@link Trigger}, {@link
 * GlobalEvents} and {@link Bindings#combine}.
 */
public final class Blocks {
    /** How far apart two floats may be and still be equal, unless another tolerance is given. */
    public static final float TOLERANCE = 0.0001f;

    /** What {@link #update} does with its operand. */
    public enum Update {
        SET,
        ADD,
        MULTIPLY
    }

    /** How an entry must stand to the operand. */
    public enum Comparison {
        EQUAL,
        NOT_EQUAL,
        LESS_THAN,
        LESS_THAN_OR_EQUAL,
        GREATER_THAN,
        GREATER_THAN_OR_EQUAL
    }

    private Blocks() {}

    /** An action that succeeds if a condition is true, and else fails. */
    public static <A> Action<A> test(Condition<A> condition) {
        return (agent, context) -> Status.of(condition.test(agent, context));
    }

    /** An action that changes an entry by float arithmetic, stores a float, and succeeds. */
    public static <A> Function<Parameters, Action<A>> update(
            String entry, float absent, Update update, Operand operand) {
        return parameters -> {
            Operand resolved = operand.in(parameters);
            return (agent, context) -> {
                ParameterTable table = context.table();
                float amount = resolved.asFloat(table);
                float value = switch (update) {
                    case SET -> amount;
                    case ADD -> table.getFloat(entry, absent) + amount;
                    case MULTIPLY -> table.getFloat(entry, absent) * amount;
                };
                table.set(entry, value);
                return Status.SUCCESS;
            };
        };
    }

    /** A condition that an entry, as a boolean, is {@link Comparison#EQUAL} or {@link Comparison#NOT_EQUAL}. */
    public static <A> Function<Parameters, Condition<A>> compareBoolean(
            String entry, boolean absent, Comparison comparison, Operand operand) {
        if (comparison != Comparison.EQUAL && comparison != Comparison.NOT_EQUAL) {
            throw new IllegalArgumentException("booleans are EQUAL or NOT_EQUAL, never " + comparison);
        }
        return parameters -> {
            Operand resolved = operand.in(parameters);
            return (agent, context) -> {
                boolean equal = context.table().getBoolean(entry, absent) == resolved.asBoolean(context.table());
                return equal == (comparison == Comparison.EQUAL);
            };
        };
    }

    /** A condition on an entry as an integer. */
    public static <A> Function<Parameters, Condition<A>> compareInt(
            String entry, int absent, Comparison comparison, Operand operand) {
        return parameters -> {
            Operand resolved = operand.in(parameters);
            return (agent, context) -> {
                int order = Integer.compare(context.table().getInt(entry, absent), resolved.asInt(context.table()));
                return holds(Integer.signum(order), comparison, 0, 0);
            };
        };
    }

    /** A condition on an entry as a float, within {@link #TOLERANCE}. */
    public static <A> Function<Parameters, Condition<A>> compareFloat(
            String entry, float absent, Comparison comparison, Operand operand) {
        return compareFloat(entry, absent, comparison, operand, TOLERANCE);
    }

    /** A condition on an entry as a float. Values within the tolerance are equal, and so neither less nor greater. */
    public static <A> Function<Parameters, Condition<A>> compareFloat(
            String entry, float absent, Comparison comparison, Operand operand, float tolerance) {
        return parameters -> {
            Operand resolved = operand.in(parameters);
            return (agent, context) -> holds(
                    context.table().getFloat(entry, absent), comparison, resolved.asFloat(context.table()), tolerance);
        };
    }

    private static boolean holds(float value, Comparison comparison, float operand, float tolerance) {
        return switch (comparison) {
            case EQUAL -> Math.abs(value - operand) <= tolerance;
            case NOT_EQUAL -> Math.abs(value - operand) > tolerance;
            case LESS_THAN -> value < operand - tolerance;
            case LESS_THAN_OR_EQUAL -> value <= operand + tolerance;
            case GREATER_THAN -> value > operand + tolerance;
            case GREATER_THAN_OR_EQUAL -> value >= operand - tolerance;
        };
    }

    /**
     * The second value of a block. In order of preference it is the rule's parameter, if one was named and the rule has
     * it; a table entry, if one was named and it holds a value; or the constant.
     */
    public static final class Operand {
        private final boolean truth;
        private final int whole;
        private final float real;
        private final @Nullable String entry;
        private final @Nullable String parameter;

        private Operand(boolean truth, int whole, float real, @Nullable String entry, @Nullable String parameter) {
            this.truth = truth;
            this.whole = whole;
            this.real = real;
            this.entry = entry;
            this.parameter = parameter;
        }

        public static Operand of(boolean constant) {
            return of(constant ? 1 : 0);
        }

        public static Operand of(int constant) {
            return new Operand(constant != 0, constant, (float) constant, null, null);
        }

        public static Operand of(float constant) {
            return new Operand(constant != 0, (int) constant, constant, null, null);
        }

        /** Prefers this table entry to the constant. */
        public Operand orEntry(String name) {
            return new Operand(truth, whole, real, name, parameter);
        }

        /** Prefers this parameter of the rule to all else. As a boolean, only the text {@code true} is true. */
        public Operand orParameter(String name) {
            return new Operand(truth, whole, real, entry, name);
        }

        private Operand in(Parameters parameters) {
            if (parameter == null || !parameters.has(parameter)) {
                return this;
            }
            String text = parameters.getString(parameter);
            return new Operand(text.equals("true"), CNumbers.toInt(text), CNumbers.toFloat(text), null, null);
        }

        private boolean asBoolean(ParameterTable table) {
            return entry == null ? truth : table.getBoolean(entry, truth);
        }

        private int asInt(ParameterTable table) {
            return entry == null ? whole : table.getInt(entry, whole);
        }

        private float asFloat(ParameterTable table) {
            return entry == null ? real : table.getFloat(entry, real);
        }
    }
}
