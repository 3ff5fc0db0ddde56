package dev.ganglion.formats.asb.named;

import static dev.ganglion.core.declare.Codec.BOOLEAN;
import static dev.ganglion.core.declare.Codec.INT;
import static dev.ganglion.core.declare.Codec.TEXT;
import static dev.ganglion.core.declare.Codec.U16;
import static dev.ganglion.core.declare.Codec.U32;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.schema.ValueType;
import java.util.List;
import java.util.function.Function;

/** The numbers that the named form spells as words or as truths. */
final class Words {
    static final Codec<NodeType> NODE_TYPE = Codec.choice("node type", List.of(NodeType.values()), Object::toString);
    static final Codec<List<String>> TEXTS = TEXT.list(Order.NONE);
    static final Codec<Integer> NUMBER = of("number", List.of());
    static final Codec<Integer> FLAG = Codec.of(
            () -> new Schema.Either(List.of(BOOLEAN.schema(), INT.schema())),
            node -> ValueType.spelt(node) == ValueType.INT ? node.asBits32() : node.asBoolean() ? 1 : 0,
            value -> value >>> 1 == 0 ? Scalar.of(value == 1) : NUMBER.write(value),
            0);

    private Words() {}

    /** A number by its word, if it has one. */
    static Codec<Integer> of(String what, List<String> words) {
        return Codec.of(
                () -> words.isEmpty()
                        ? INT.schema()
                        : new Schema.Either(List.of(new Schema.Leaf(LeafType.TEXT, words), INT.schema())),
                node -> words.isEmpty() || ValueType.spelt(node) == ValueType.INT
                        ? node.asBits32()
                        : node.asIndexIn(words, what),
                number -> number >= 0 && number < words.size() ? Scalar.of(words.get(number)) : U32.write(number),
                0);
    }

    static <T> int unknown(Declaration<T> d, Function<T, Integer> get) {
        return d.optional("unknown", NUMBER, get, 0, "A number of unknown meaning");
    }

    static <T> int reserved(Declaration<T> d, Function<T, Integer> get) {
        return d.optional("reserved", U16, get, 0, "0 in every file seen");
    }
}
