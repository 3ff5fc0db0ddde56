package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.ParameterFlags;

/** The 32 bits that hold a parameter's binding and its flags. */
final class FlagWord {
    private static final int KIND = 0xC200_0000;
    private static final int BLACKBOARD = 0x8000_0000;
    private static final int COMPONENT_SHIFT = 26;
    private static final int COMPONENT = 3 << COMPONENT_SHIFT;
    private static final int INDEX = 0xFFFF;

    private FlagWord() {}

    static Binding binding(int word) {
        int kind = word & KIND;
        if (kind == 0) {
            return Binding.NONE;
        }
        return kind == KIND
                ? new Binding.ToExpression(word & INDEX)
                : new Binding.ToBlackboard(
                        word & INDEX, Binding.Component.values()[(word & COMPONENT) >> COMPONENT_SHIFT]);
    }

    static ParameterFlags flags(int word) {
        int kind = word & KIND;
        int rest = word;
        if (kind == KIND) {
            rest &= ~(KIND | INDEX);
        } else if (kind != 0) {
            // Any other mix of the kind's bits means the blackboard too, and stays among the flags.
            rest &= ~((kind == BLACKBOARD ? KIND : 0) | COMPONENT | INDEX);
        }
        return rest == 0 ? ParameterFlags.NONE : new ParameterFlags(rest);
    }

    static int of(Binding binding, ParameterFlags flags) {
        int bits = flags.bits();
        if (binding instanceof Binding.ToExpression expression) {
            return (bits & ~INDEX) | KIND | index(expression.index());
        }
        if (binding instanceof Binding.ToBlackboard entry) {
            int kind = (bits & KIND) == 0 || (bits & KIND) == KIND ? BLACKBOARD : bits & KIND;
            return (bits & ~(KIND | COMPONENT | INDEX))
                    | kind
                    | (entry.component().ordinal() << COMPONENT_SHIFT)
                    | index(entry.index());
        }
        return bits & ~KIND;
    }

    /** The word in front of a selector's case. */
    static int ofCase(int blackboard) {
        return blackboard == Case.STORED ? 0 : BLACKBOARD | index(blackboard);
    }

    private static int index(int index) {
        if (index < 0 || index > INDEX) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "a blackboard or expression index is " + index + ", but its field holds 0 to 65535");
        }
        return index;
    }
}
