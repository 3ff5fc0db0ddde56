package dev.ganglion.formats.asb.named;

import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.exb.ExbType;
import java.util.Arrays;
import java.util.List;

/** The words of the named form that stand for numbers, and the neutral values that it leaves out. */
final class Keys {
    static final List<String> COMMAND_DATA = List.of("progress", "random", "stored-random", "text", "fade");
    static final List<String> CALCULATION_MODES =
            List.of("number", "degrees", "radians", "signed-degrees", "signed-radians");
    static final List<String> CHECKS = List.of("node", "any", "finished");
    static final List<String> NODE_TYPES =
            Arrays.stream(NodeType.values()).map(NodeType::toString).toList();
    static final List<String> VALUE_TYPES =
            Arrays.stream(ValueType.values()).map(ValueType::word).toList();
    static final List<String> EXB_TYPES =
            Arrays.stream(ExbType.values()).map(ExbType::word).toList();

    static final String MARKING_TYPE = "ASMarking";
    static final String MARKING_SLOT = "ASマーキング";
    static final int EXB_VERSION = 2;
    /** The link that a null stands for. */
    static final int NO_NODE = -1;

    private Keys() {}

    /** The type of command data in a place that does not fix it. */
    static ValueType typeOfData(int data) {
        return data == Source.CommandData.TEXT ? ValueType.STRING : ValueType.FLOAT;
    }

    static NodeType nodeType(TextNode node) {
        return NodeType.values()[node.asIndexIn(NODE_TYPES, "node type")];
    }

    /** A number by its word, if it has one. */
    static Scalar word(int number, List<String> words) {
        return number >= 0 && number < words.size()
                ? Scalar.of(words.get(number))
                : Scalar.of(Integer.toUnsignedLong(number));
    }

    static int number(TextNode node, List<String> words, String what) {
        return words.isEmpty() || ValueType.spelt(node) == ValueType.INT
                ? node.asBits32()
                : node.asIndexIn(words, what);
    }
}
