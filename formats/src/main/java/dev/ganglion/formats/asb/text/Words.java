package dev.ganglion.formats.asb.text;

import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.ValueType;
import java.util.List;

/** The names that dt-12345/asb gives to numbers. Several are early guesses, kept for interchange. */
final class Words {
    static final List<String> SELECTS = List.of("NoSelectOnUpdate", "SelectOnUpdate", "SelectOnUpdateNoFadeout");
    static final List<String> AXES = List.of("X", "Y", "Z");
    static final List<String> CALCULATION_MODES =
            List.of("Generic", "Degrees", "Radians", "DegreesNormalize", "RadiansNormalize");
    static final List<String> CHECKS = List.of("CheckStateAndNodeMatch", "CheckState", "CheckStateFinishAndNodeMatch");
    static final List<String> OPERATORS =
            List.of("GreaterThan", "LessThanEquals", "Equals", "NotEquals", "GreaterThanEquals", "LessThan");

    /** By {@link ValueType}. */
    static final List<String> TYPES = List.of("float", "int", "bool", "string", "vec3f");

    private static final List<String> START_MODES = List.of(
            "ReturnStart",
            "NormCurrent",
            "NormCurrentComplement",
            "AllLoops",
            "BoneComparison",
            "ReturnEnd",
            "Current",
            "CurrentComplement",
            "NormSingleLoop");

    private Words() {}

    static String of(NodeType type) {
        return switch (type) {
            case STATE_END -> "Unknown2";
            case STATE_END_2 -> "Unknown4";
            case BONE_VISIBILITY_ANIMATION -> "BoneAnimation";
            case UNKNOWN_25 -> "Unknown7";
            default -> type.toString();
        };
    }

    /** The names of a number field's values; none if it is written as a number. */
    static List<String> of(BodyField field) {
        return switch (field.name()) {
            case "select" -> SELECTS;
            case "axis" -> AXES;
            case "mode" -> START_MODES;
            default -> List.of();
        };
    }

    static String of(ValueType type) {
        return TYPES.get(type.ordinal());
    }

    static ValueType type(TextNode node) {
        return ValueType.values()[node.asIndexIn(TYPES, "type")];
    }

    static ValueType ofCommandData(int type) {
        return type == Source.CommandData.TEXT ? ValueType.STRING : ValueType.FLOAT;
    }
}
