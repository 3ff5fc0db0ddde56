package dev.ganglion.formats.asb.binary;

import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.schema.ValueType;

/** The flag word of a parameter. */
public final class Flags {
    static final int ELSEWHERE = 1 << 31;
    static final int CALCULATION = 1 << 30;
    static final int SELECT_SHIFT = 28;
    static final int AXIS_SHIFT = 26;
    static final int COMMAND_DATA = 1 << 25;
    static final int EXPRESSION = 1 << 24;
    static final int INDEX = 0xFFFF;

    private Flags() {}

    /** The bits that say something about a parameter of this source and type. */
    public static int meaningful(Source source, ValueType type) {
        if (source instanceof Source.Literal) {
            return ELSEWHERE;
        }
        int bits = ELSEWHERE | (3 << SELECT_SHIFT) | EXPRESSION | INDEX;
        if (source instanceof Source.Computed || (type != ValueType.FLOAT && type != ValueType.STRING)) {
            return bits;
        } else if (type == ValueType.STRING) {
            return bits | COMMAND_DATA;
        } else if (source instanceof Source.Calculation) {
            return bits | CALCULATION;
        }
        return bits | CALCULATION | COMMAND_DATA | (source instanceof Source.CommandData ? 0 : 3 << AXIS_SHIFT);
    }

    /** The word without an index. */
    public static int of(Parameter<?> parameter) {
        Source source = parameter.source();
        int spare = parameter.extra().flags();
        int flags = spare == 0 ? 0 : spare & ~meaningful(source, ValueType.of(parameter));
        if (source instanceof Source.Literal) {
            return flags;
        }
        flags |= ELSEWHERE | (parameter.select().ordinal() << SELECT_SHIFT);
        if (source instanceof Source.Computed) {
            return flags | EXPRESSION;
        } else if (source instanceof Source.Calculation) {
            return flags | CALCULATION;
        } else if (source instanceof Source.CommandData) {
            return flags | COMMAND_DATA;
        }
        return source instanceof Source.Component component ? flags | ((component.axis() + 1) << AXIS_SHIFT) : flags;
    }

    /** The index in the word, of any source but a calculation. */
    public static int index(Source source) {
        if (source instanceof Source.Variable variable) {
            return variable.index();
        } else if (source instanceof Source.Component component) {
            return component.index();
        } else if (source instanceof Source.CommandData data) {
            return data.type();
        }
        return source instanceof Source.Computed computed ? computed.index() : 0;
    }
}
