package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.text.LayoutHints;
import dev.ganglion.formats.hints.Hints;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys under which a node's parameters stand: the type, a space and the name, as in {@code float Speed}. */
final class Words {
    /** By {@link ParameterType}. */
    static final List<String> TYPES = List.of("int", "bool", "float", "string", "vector", "pointer");

    /** By {@link Plug.Group}. */
    static final List<String> GROUPS = List.of("generic", "1", "child", "update", "string", "int", "6", "7", "8", "9");

    static final List<String> REPLACEMENTS = List.of("remove-child", "replace-child", "remove-attachment");
    static final List<String> KINDS =
            Stream.of(NodeType.values()).skip(1).map(NodeType::title).toList();

    static final Codec<Integer> HEX = Codec.leaf(LeafType.INTEGER, TextNode::asU32, Words::hex, 0);

    private Words() {}

    /** A node's outputs under their distinct names. */
    static Map<String, Output> outputs(Node node) {
        Ids ids = new Ids();
        Map<String, Output> outputs = new LinkedHashMap<>();
        node.outputs().forEach(output -> outputs.put(ids.next(output.name()), output));
        return outputs;
    }

    /** A key without its type. */
    static String nameIn(String key) {
        int space = key.indexOf(' ');
        return space > 0 && TYPES.contains(key.substring(0, space)) ? key.substring(space + 1) : key;
    }

    static <T> List<Integer> unknown(Declaration<T> d, int count, Function<T, List<Integer>> get) {
        List<Integer> zeros = Collections.nCopies(count, 0);
        Codec<List<Integer>> words = Codec.leaf(
                LeafType.ANY,
                list -> Hints.tuple(list, count).stream()
                        .map(TextNode::asBits32)
                        .toList(),
                LayoutHints::numbers,
                zeros);
        return d.always("unknown", words, get, zeros, "Numbers of unknown meaning");
    }

    /** The parameters of a built-in kind, which need no type in their keys. */
    static List<? extends Parameter> known(NodeType type, boolean inputs) {
        return inputs ? BuiltIns.input(type).stream().toList() : BuiltIns.properties(type);
    }

    /** The label of a child that gives none. */
    static String usualLabel(NodeType type, int position) {
        List<String> labels = BuiltIns.labels(type);
        return position < labels.size() ? labels.get(position) : "";
    }

    static Scalar hex(int bits) {
        return Scalar.plain("0x" + Integer.toHexString(bits));
    }

    /** A mapping, or just the value of its one key if that is the given one. */
    static TextNode shorten(Mapping mapping, String key) {
        return mapping.entries().size() == 1 ? mapping.get(key).orElse(mapping) : mapping;
    }
}
