package dev.ganglion.btree;

import java.util.List;
import java.util.Locale;

/**
 * An attribute that some {@linkplain Rule.Kind#settings() kinds of rule} have. Where a number may be drawn anew on each
 * start, the value is a number or one of {@code uniform,LOW,HIGH}, {@code triangular,LOW,HIGH,MODE} and {@code
 * gaussian,MEAN,DEVIATION}.
 *
 * @since 1.1
 */
public enum Setting {
    /** {@code sequence}: the first failure decides a parallel. {@code selector}: the first success does. */
    POLICY("sequence"),
    /** {@code true}: a parallel does not start a finished child again. */
    JOIN("false"),
    /** A count, which may be drawn. A negative one never ends. */
    TIMES("-1"),
    /** A probability, which may be drawn. */
    SUCCESS("0.5"),
    /** A time, which may be drawn. */
    SECONDS("1"),
    /** The Java class that a gdx-ai tree imported under the action's name. The engine itself does not read it. */
    CLASS("");

    private final String usual;

    Setting(String usual) {
        this.usual = usual;
    }

    /** What holds if the setting is not given. */
    public String usual() {
        return usual;
    }

    /** The words that it takes; empty if it takes any text or a number. */
    public List<String> choices() {
        return this == POLICY ? List.of("sequence", "selector") : this == JOIN ? List.of("false", "true") : List.of();
    }

    /** Throws {@link IllegalArgumentException} for a value that it does not take. */
    void check(String value) {
        if (!choices().isEmpty() && !choices().contains(value)) {
            throw new IllegalArgumentException(
                    "expected " + String.join(" or ", choices()) + " for '" + this + "', found '" + value + "'");
        } else if (choices().isEmpty() && this != CLASS) {
            Distribution.parse(value, this);
        }
    }

    /** The name of the XML attribute. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
