package dev.ganglion.formats.asb.schema;

import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import java.util.List;

/** What a node type stores beside each child. */
public enum ChildKind {
    PLAIN,
    INT_CASE,
    STRING_CASE,
    WEIGHT,
    TAG_CASE,
    RANGE,
    RANGE_WITH_DEFAULT;

    /** What the games store as the text of a default case: "other". */
    private static final String OTHER = "その他";

    public static ChildKind of(NodeType type) {
        return switch (type) {
            case INT_SELECTOR -> INT_CASE;
            case STRING_SELECTOR -> STRING_CASE;
            case RANDOM_SELECTOR -> WEIGHT;
            case PREVIOUS_TAG_SELECTOR -> TAG_CASE;
            case ONE_DIMENSIONAL_BLENDER -> RANGE;
            case FLOAT_SELECTOR, BONE_POSITION_SELECTOR -> RANGE_WITH_DEFAULT;
            default -> PLAIN;
        };
    }

    /** Whether the last child is a {@link Child.Otherwise}. */
    public boolean hasDefault() {
        return this == INT_CASE || this == STRING_CASE || this == RANGE_WITH_DEFAULT;
    }

    /** The type of a case's value, and of the default's filler. */
    public ValueType caseType() {
        return this == INT_CASE ? ValueType.INT : ValueType.STRING;
    }

    public Parameter<?> usualFiller() {
        return this == INT_CASE ? Parameter.of(0) : Parameter.of(OTHER);
    }

    /** Whether a node of this kind can store this child in this place. */
    public boolean takes(Child child, boolean last) {
        if (last && hasDefault()) {
            return child instanceof Child.Otherwise otherwise && ValueType.of(otherwise.filler()) == caseType();
        }
        return switch (this) {
            case PLAIN -> child instanceof Child.Plain;
            case INT_CASE, STRING_CASE -> child instanceof Child.Case each && ValueType.of(each.value()) == caseType();
            case WEIGHT -> child instanceof Child.Weighted;
            case TAG_CASE -> child instanceof Child.Tagged;
            case RANGE, RANGE_WITH_DEFAULT -> child instanceof Child.Range;
        };
    }

    /** Where the named form has a node's child. Those that go by position have keys of their own. */
    public static String slot(Node node, int position) {
        if (node.type() == NodeType.BOOL_SELECTOR) {
            return position < 2 ? List.of("if-true", "if-false").get(position) : "children/" + (position - 2);
        }
        return node.links().children().get(position) instanceof Child.Otherwise ? "otherwise" : "children/" + position;
    }
}
