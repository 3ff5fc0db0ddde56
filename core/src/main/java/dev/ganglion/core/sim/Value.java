package dev.ganglion.core.sim;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;

/** What a variable holds, or a call takes or gives. */
public sealed interface Value {
    static Value none() {
        return new None();
    }

    static Value of(boolean value) {
        return new Bool(value);
    }

    static Value of(long value) {
        return new Int(value);
    }

    /** Keeps an int from being widened to a float. */
    static Value of(int value) {
        return new Int(value);
    }

    static Value of(float value) {
        return new Real(value);
    }

    static Value of(String value) {
        return new Str(value);
    }

    static Value of(Vector3 value) {
        return new Vector(value);
    }

    /** Types a scalar by its spelling, and takes a list of three numbers for a vector. */
    static Value parse(TextNode node) {
        if (!(node instanceof Scalar scalar)) {
            return of(node.asVector());
        }
        return switch (scalar.type()) {
            case NULL -> none();
            case BOOLEAN -> of(node.asBoolean());
            case INTEGER -> of(node.asLong(Long.MIN_VALUE, Long.MAX_VALUE));
            case FLOAT -> of(node.asFloat());
            case STRING -> of(scalar.text());
        };
    }

    TextNode toNode();

    /** The value as a boolean: true, false, or a number, which is true unless 0. Anything else is an error. */
    default boolean asBoolean() {
        return this instanceof Int number ? number.value() != 0 : toNode().asBoolean();
    }

    /** The value as 32 bits: a whole number, signed or not, or a boolean as 1 or 0. Anything else is an error. */
    default int asInt() {
        return this instanceof Bool truth ? (truth.value() ? 1 : 0) : toNode().asBits32();
    }

    default float asFloat() {
        return this instanceof Real real ? real.value() : toNode().asFloat();
    }

    default String asString() {
        return toNode().asString();
    }

    default Vector3 asVector() {
        return this instanceof Vector vector ? vector.value() : toNode().asVector();
    }

    /** No value. */
    record None() implements Value {
        @Override
        public TextNode toNode() {
            return Scalar.NULL;
        }
    }

    /** True or false. */
    record Bool(boolean value) implements Value {
        @Override
        public TextNode toNode() {
            return Scalar.of(value);
        }
    }

    /** A whole number. */
    record Int(long value) implements Value {
        @Override
        public TextNode toNode() {
            return Scalar.of(value);
        }
    }

    /** An f32. */
    record Real(float value) implements Value {
        @Override
        public TextNode toNode() {
            return Scalar.of(value);
        }
    }

    /** Text, or a word such as {@code running}. */
    record Str(String value) implements Value {
        @Override
        public TextNode toNode() {
            return Scalar.of(value);
        }
    }

    /** Three floats. */
    record Vector(Vector3 value) implements Value {
        @Override
        public TextNode toNode() {
            return Sequence.of(value);
        }
    }
}
