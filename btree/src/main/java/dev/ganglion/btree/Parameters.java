package dev.ganglion.btree;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The parameters of one rule, to be read once when a name is {@linkplain Bindings#actionFrom bound}. A getter without
 * a default needs its parameter. A missing or mistyped value throws a {@link BehaviorTreeException} at the rule's line.
 * Typed getters ignore space around the value.
 */
public final class Parameters {
    private final Rule rule;
    private final Map<String, String> values;

    Parameters(Rule rule, Map<String, String> values) {
        this.rule = rule;
        this.values = values;
    }

    /** The rule that carries them. */
    public Rule rule() {
        return rule;
    }

    /** All parameters, in the file's order. */
    public Map<String, String> toMap() {
        return values;
    }

    /** Whether the parameter is there, whatever its text. */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    public String getString(String name) {
        String value = values.get(name);
        if (value == null) {
            throw error("needs the parameter '" + name + "'");
        }
        return value;
    }

    public String getString(String name, String absent) {
        return values.getOrDefault(name, absent);
    }

    public int getInt(String name) {
        try {
            return Integer.parseInt(getString(name).strip());
        } catch (NumberFormatException e) {
            throw expected(name, "a whole number that fits 32 bits");
        }
    }

    public int getInt(String name, int absent) {
        return has(name) ? getInt(name) : absent;
    }

    public float getFloat(String name) {
        String text = getString(name).strip();
        if (!CNumbers.isDecimal(text) || Float.isInfinite(Float.parseFloat(text))) {
            throw expected(name, "a number such as 1.5");
        }
        return Float.parseFloat(text);
    }

    public float getFloat(String name, float absent) {
        return has(name) ? getFloat(name) : absent;
    }

    /** The text must be {@code true} or {@code false}. */
    public boolean getBoolean(String name) {
        return switch (getString(name).strip()) {
            case "true" -> true;
            case "false" -> false;
            default -> throw expected(name, "true or false");
        };
    }

    public boolean getBoolean(String name, boolean absent) {
        return has(name) ? getBoolean(name) : absent;
    }

    /** The constant of that name. Case and underscores need not match, so {@code runAway} gives {@code RUN_AWAY}. */
    public <E extends Enum<E>> E getEnum(String name, Class<E> type) {
        String text = getString(name).strip();
        List<E> constants = List.of(type.getEnumConstants());
        return Stream.concat(
                        constants.stream().filter(constant -> constant.name().equals(text)),
                        constants.stream()
                                .filter(constant ->
                                        constant.name().replace("_", "").equalsIgnoreCase(text.replace("_", ""))))
                .findFirst()
                .orElseThrow(() -> expected(
                        name, "one of " + constants.stream().map(Enum::name).toList()));
    }

    public <E extends Enum<E>> E getEnum(String name, E absent) {
        return has(name) ? getEnum(name, absent.getDeclaringClass()) : absent;
    }

    BehaviorTreeException expected(String name, String what) {
        return error("needs " + what + " for the parameter '" + name + "', found '" + getString(name) + "'");
    }

    /**
     * An error at the rule's line, for a factory to throw. The problem follows "the rule X".
     *
     * @since 1.1
     */
    public BehaviorTreeException error(String problem) {
        return new BehaviorTreeException(
                BehaviorTreeException.Kind.PARAMETER, rule.location(), "the rule " + rule + " " + problem);
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
