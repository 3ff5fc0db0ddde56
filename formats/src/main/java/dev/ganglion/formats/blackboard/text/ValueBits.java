package dev.ganglion.formats.blackboard.text;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.hints.Hints;
import java.util.List;

/** The bits of a value that its text does not show: which NaN a float is, and which number a true bool. */
public final class ValueBits {
    private ValueBits() {}

    public static boolean holdsOddNaN(Value value) {
        if (value instanceof Value.Vector vector) {
            Vector3 v = vector.value();
            return isOddNaN(v.x()) || isOddNaN(v.y()) || isOddNaN(v.z());
        }
        return value instanceof Value.Real real && isOddNaN(real.value());
    }

    private static boolean isOddNaN(float number) {
        return Float.floatToRawIntBits(number) != Float.floatToIntBits(number);
    }

    /** The value with every NaN made the usual one. */
    public static Value withUsualNaN(Value value) {
        if (value instanceof Value.Vector vector) {
            Vector3 v = vector.value();
            return Value.of(new Vector3(usual(v.x()), usual(v.y()), usual(v.z())));
        }
        return value instanceof Value.Real real ? Value.of(usual(real.value())) : value;
    }

    private static float usual(float number) {
        return Float.isNaN(number) ? Float.NaN : number;
    }

    /** The stored words of an entry's value if its text loses some of them, else an empty list. */
    static Sequence of(BlackboardEntry entry) {
        Value value = entry.value();
        if (entry.type() == BlackboardType.BOOL && value instanceof Value.Int) {
            return Hints.numbers(value.asInt());
        }
        if (!holdsOddNaN(value)) {
            return Sequence.EMPTY;
        }
        if (value instanceof Value.Real real) {
            return Hints.numbers(Float.floatToRawIntBits(real.value()));
        }
        Vector3 v = value.asVector();
        return Hints.numbers(
                Float.floatToRawIntBits(v.x()), Float.floatToRawIntBits(v.y()), Float.floatToRawIntBits(v.z()));
    }

    /** The value with those words, if it still reads the same with them. */
    static Value restore(Value shown, List<TextNode> words) {
        if (shown.equals(Value.of(true)) && words.size() == 1) {
            long number = Integer.toUnsignedLong(words.get(0).asInt());
            return number > 1 ? Value.of(number) : shown;
        }
        List<Float> floats =
                words.stream().map(word -> Float.intBitsToFloat(word.asInt())).toList();
        Value stored = switch (floats.size()) {
            case 1 -> Value.of((float) floats.get(0));
            case 3 -> Value.of(new Vector3(floats.get(0), floats.get(1), floats.get(2)));
            default -> shown;
        };
        return stored.equals(shown) ? stored : shown;
    }
}
