package dev.ganglion.formats.exb;

import dev.ganglion.core.sim.Value;

/** What an instruction works on. */
public sealed interface Operand {
    Operand NONE = new None();

    /** The place of an operand that the opcode does not have. */
    record None() implements Operand {}

    /**
     * A place in memory, or a parameter of the node.
     *
     * @param address a byte offset; in a {@linkplain Area#isUser user area} an index, or for a float with bit 15 set, a
     *     vector's index in bits 0-7 and the byte offset of its component in bits 8-14
     */
    record Location(Area area, int address) implements Operand {
        /** One float of a vector among the node's parameters; the axis is 0, 1 or 2. */
        public static Location component(Area area, int index, int axis) {
            return new Location(area, 0x8000 | (axis << 10) | index);
        }

        /** Whether, as an operand of this type, this is one float of a vector among the node's parameters. */
        public boolean isComponent(ExbType type) {
            return area.isUser() && type == ExbType.FLOAT && address >= 0x8000;
        }

        /** The index of the vector that this is a component of. */
        public int vectorIndex() {
            return address & 0xFF;
        }

        /** The byte offset of this component in its vector: 0, 4 or 8 in a sound file. */
        public int componentOffset() {
            return (address >> 8) & 0x7F;
        }
    }

    /**
     * A constant.
     *
     * @param inTable whether it lies in the constant table; one that does not fit the instruction goes there regardless
     */
    record Literal(Value value, boolean inTable) implements Operand {
        public Literal {
            inTable = inTable || !fitsInstruction(value);
        }

        /** A constant placed as the game's compiler does: every float and vector in the table. */
        public static Literal of(Value value) {
            return new Literal(value, value instanceof Value.Real);
        }

        private static boolean fitsInstruction(Value value) {
            if (value instanceof Value.Real real) {
                return Float.floatToRawIntBits(real.value()) == Float.floatToRawIntBits((char) real.value());
            }
            return value instanceof Value.Int whole
                    ? whole.value() == (char) whole.value()
                    : !(value instanceof Value.Vector);
        }
    }

    /** The function that a call names, as in {@code Min( Float, Float, Float )}. */
    record Callee(String signature) implements Operand {}

    /** Where a jump goes: the number of an instruction, counted from the start of the routine. */
    record Target(int instruction) implements Operand {}
}
