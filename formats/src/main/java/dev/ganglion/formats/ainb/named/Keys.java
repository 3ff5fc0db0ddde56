package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.graph.BuiltIns;
import dev.ganglion.formats.exb.ExbType;
import java.util.List;
import java.util.stream.Stream;

/** The keys under which a node's parameters stand: the type, a space and the name, as in {@code float Speed}. */
final class Keys {
    /** By {@link ParameterType}. */
    static final List<String> TYPES = List.of("int", "bool", "float", "string", "vector", "pointer");

    /** By {@link ExbType}. */
    static final List<String> EXB_TYPES =
            Stream.of(ExbType.values()).map(ExbType::word).toList();

    /** By {@link Plug.Group}. */
    static final List<String> GROUPS = List.of("generic", "1", "child", "update", "string", "int", "6", "7", "8", "9");

    static final List<String> AXES = List.of("x", "y", "z");
    static final List<String> REPLACEMENTS = List.of("remove-child", "replace-child", "remove-attachment");
    static final List<String> KINDS =
            Stream.of(NodeType.values()).skip(1).map(NodeType::title).toList();

    private Keys() {}

    /** The parameters of a built-in kind, which need no type in their keys. */
    static List<? extends Parameter> known(NodeType type, boolean inputs) {
        return inputs ? BuiltIns.input(type).stream().toList() : BuiltIns.properties(type);
    }

    /** A key before repeats are told apart. */
    static String of(ParameterType type, String name, List<? extends Parameter> known) {
        for (Parameter parameter : known) {
            if (parameter.type() == type && parameter.name().equals(name)) {
                return name;
            }
        }
        return TYPES.get(type.ordinal()) + " " + name;
    }

    /** The distinct names of a node's outputs. */
    static List<String> ofOutputs(Node node) {
        Ids ids = new Ids();
        return node.outputs().stream().map(output -> ids.next(output.name())).toList();
    }

    /** The version of expressions that a version of the file has. */
    static int expressionVersion(Version version) {
        return version.ordinal() + 1;
    }

    /** Whether a node is a query unless it says otherwise. */
    static boolean isUsuallyQuery(NodeType type, String name, boolean module) {
        return type == NodeType.EXPRESSION
                || type.isModuleInput()
                || type.isModuleOutput()
                || (type == NodeType.USER_DEFINED && !module && name.startsWith("Query"));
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

    /** The reverse of {@link #shorten}. */
    static Fields lengthen(TextNode node, String key, String what) {
        return Fields.of(
                node instanceof Mapping
                        ? node
                        : new Mapping(List.of(new Mapping.Entry(key, node)), "", node.line(), node.column()),
                what);
    }
}
