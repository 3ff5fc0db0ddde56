package dev.ganglion.formats.ainb;

import dev.ganglion.core.Vector3;
import dev.ganglion.formats.blackboard.EnumPatch;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The stored value of a property, or the default of an input. */
public sealed interface ParameterValue {
    ParameterType type();

    static Int of(int value) {
        return new Int(value, null);
    }

    static Bool of(boolean value) {
        return value ? Bool.TRUE : Bool.FALSE;
    }

    static Real of(float value) {
        return new Real(value);
    }

    static Str of(String value) {
        return new Str(value);
    }

    static Vector of(Vector3 value) {
        return new Vector(value);
    }

    /**
     * An s32.
     *
     * @param patch the enum value that the game puts in place of the number when it loads the file; or null
     */
    record Int(int value, @Nullable EnumPatch patch) implements ParameterValue {
        /** The number once the game has loaded the file; empty for an enum that only the game knows. */
        public OptionalInt loaded() {
            if (patch == null) {
                return OptionalInt.of(value);
            }
            int result = List.of("None", "Busy", "Success", "Failure").indexOf(patch.valueName());
            return patch.enumClass().equals("::ai::Element::Result") && result >= 0
                    ? OptionalInt.of(result)
                    : OptionalInt.empty();
        }

        @Override
        public ParameterType type() {
            return ParameterType.INT;
        }
    }

    /** True or false. */
    record Bool(boolean value) implements ParameterValue {
        private static final Bool TRUE = new Bool(true);
        private static final Bool FALSE = new Bool(false);

        @Override
        public ParameterType type() {
            return ParameterType.BOOL;
        }
    }

    /** An f32. */
    record Real(float value) implements ParameterValue {
        @Override
        public ParameterType type() {
            return ParameterType.FLOAT;
        }
    }

    /** A string. */
    record Str(String value) implements ParameterValue {
        @Override
        public ParameterType type() {
            return ParameterType.STRING;
        }
    }

    /** Three floats. */
    record Vector(Vector3 value) implements ParameterValue {
        @Override
        public ParameterType type() {
            return ParameterType.VECTOR;
        }
    }

    /** A pointer to an object of the game. The file stores its class alone. */
    record Pointer(String className) implements ParameterValue {
        @Override
        public ParameterType type() {
            return ParameterType.POINTER;
        }
    }
}
