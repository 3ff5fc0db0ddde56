package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Signature;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A typed part of an expression that gives a value. The parser and the decompiler both build these. */
sealed interface Formula {
    ExbType type();

    /** The formulas inside, in the order in which they are evaluated. */
    default List<Formula> parts() {
        return List.of();
    }

    /** Whether an instruction can name it as an operand. */
    default boolean isOperand() {
        return false;
    }

    /** A constant that is not negative and not a vector, since the game's compiler computes those. */
    record Constant(ExbType type, Value value) implements Formula {
        @Override
        public boolean isOperand() {
            return true;
        }
    }

    /** The expression's own input or output, with the index 0, or one of its node's. */
    record Port(Area area, ExbType type, int index) implements Formula {
        @Override
        public boolean isOperand() {
            return true;
        }
    }

    /** A variable of a {@code let}, or of a {@code keep}. */
    record Variable(String name, ExbType type) implements Formula {
        @Override
        public boolean isOperand() {
            return true;
        }
    }

    /** The x, y or z of a vector, as 0, 1 or 2. */
    record Component(Formula vector, int axis) implements Formula {
        @Override
        public ExbType type() {
            return ExbType.FLOAT;
        }

        @Override
        public List<Formula> parts() {
            return List.of(vector);
        }

        @Override
        public boolean isOperand() {
            return vector instanceof Port || vector instanceof Variable;
        }
    }

    /** A vector of three floats. */
    record Triple(List<Formula> parts) implements Formula {
        static final Triple ZERO = new Triple(Collections.nCopies(3, new Constant(ExbType.FLOAT, Value.of(0f))));

        @Override
        public ExbType type() {
            return ExbType.VECTOR3F;
        }

        @Override
        public boolean isOperand() {
            return equals(ZERO);
        }
    }

    /** An operator with its one or two operands. */
    record Operation(Opcode opcode, ExbType type, List<Formula> parts) implements Formula {}

    /** A call. The arguments of a method start with its receiver. */
    record Call(Signature signature, List<Formula> parts) implements Formula {
        @Override
        public ExbType type() {
            return signature.result();
        }
    }

    /** {@code if condition then yes else no}. */
    record Choice(ExbType type, Formula condition, Formula yes, Formula no) implements Formula {
        @Override
        public List<Formula> parts() {
            return List.of(condition, yes, no);
        }
    }

    static Formula operation(Opcode opcode, Formula... operands) {
        return new Operation(opcode, opcode.isComparison() ? ExbType.BOOL : operands[0].type(), List.of(operands));
    }

    /** Any value as a formula. */
    static Formula constant(ExbType type, Value value) {
        if (value instanceof Value.Vector vector) {
            Vector3 v = vector.value();
            return new Triple(Stream.of(v.x(), v.y(), v.z())
                    .map(part -> constant(ExbType.FLOAT, Value.of((float) part)))
                    .toList());
        }
        if (value instanceof Value.Real real && Float.compare(real.value(), 0f) < 0) {
            return operation(Opcode.NEG, new Constant(type, Value.of(-real.value())));
        }
        if (value instanceof Value.Int whole && whole.value() < 0) {
            return operation(Opcode.NEG, new Constant(type, Value.of(-whole.value())));
        }
        return new Constant(type, value);
    }
}
