package dev.ganglion.formats.ainb.text;

import dev.ganglion.formats.ainb.NodeType;
import java.util.ArrayList;
import java.util.List;

/** The reference JSON's names for types, groups and flags, each list in the order of its enum or its bits. */
final class Words {
    static final List<String> TYPES = List.of("Int", "Bool", "Float", "String", "Vector3F", "Pointer");
    static final List<String> GROUPS =
            List.of("Generic", "_01", "Child", "Transition", "String", "Int", "_06", "_07", "_08", "_09");
    static final List<String> NODE_FLAGS = List.of("Is Query", "Is Module", "Is Root Node", "Use MultiParam Type 2");
    static final List<String> COMPONENTS = List.of("X", "Y", "Z");
    static final List<String> REPLACEMENTS = List.of("RemoveChild", "ReplaceChild", "RemoveAttachment");
    static final List<String> NODE_TYPES = nodeTypes();

    static final String USES_DEFAULT = "Uses Default";
    static final String IS_OUTPUT = "Is Output";

    // Content that the reference JSON has no place for. It stands among the hints, but is not advisory.
    static final String ENUM_CLASS = "Enum Class";
    static final String ENUM_VALUE = "Enum Value";
    static final String FLAG_BITS = "Flag Bits";
    /** The peers have only the offset of this string, which means nothing in another pool, and pass over this key. */
    static final String CHILD_STRING = "Child String";

    static final String EXTRA_BYTES = "Extra Bytes";

    private Words() {}

    private static List<String> nodeTypes() {
        List<String> names = new ArrayList<>();
        for (NodeType type : NodeType.values()) {
            names.add(type == NodeType.USER_DEFINED ? type.title() : "Element_" + type.title());
        }
        return List.copyOf(names);
    }
}
