package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.ParameterValue;

/** Takes stored values to the neutral ones of traces, and to words. */
public final class Values {
    private Values() {}

    public static Value of(ParameterValue value) {
        if (value instanceof ParameterValue.Int number) {
            return Value.of(number.value());
        } else if (value instanceof ParameterValue.Bool truth) {
            return Value.of(truth.value());
        } else if (value instanceof ParameterValue.Real real) {
            return Value.of(real.value());
        } else if (value instanceof ParameterValue.Str text) {
            return Value.of(text.value());
        }
        return value instanceof ParameterValue.Vector vector ? Value.of(vector.value()) : Value.none();
    }

    public static String words(ParameterValue value) {
        return value instanceof ParameterValue.Int number && number.patch() != null
                ? number.patch().valueName()
                : words(of(value));
    }

    public static String words(Value value) {
        if (value instanceof Value.Real real) {
            return Numbers.brief(real.value());
        } else if (value instanceof Value.Str text) {
            return '"' + text.value() + '"';
        } else if (value instanceof Value.Vector vector) {
            Vector3 v = vector.value();
            return "(" + Numbers.brief(v.x()) + ", " + Numbers.brief(v.y()) + ", " + Numbers.brief(v.z()) + ")";
        }
        return value.toNode().toString();
    }
}
