package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.schema.ElementType;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.List;

/** The lists in an element's {@code Extend} that the named form spells in its own way. */
enum Extension {
    FRAMES("frames", "FrameCtrl", "FrameCtrl", UsualTypes.FRAMES),
    TRIGGERS("triggers", "TriggerEvents", "Event", UsualTypes.TRIGGER),
    HOLDS("holds", "HoldEvents", "Event", UsualTypes.HOLD),
    FLAG("flag", "BitIndex", "BitIndex", UsualTypes.NONE),
    BONE("bone", "BlenderBone", "BlenderBone", UsualTypes.NONE),
    STRINGS("strings", "StringArray", "StringArray", UsualTypes.NONE),
    // These four have one item for each child, which stands beside the link to it.
    CASES("case", "StringArray", "StringArray", UsualTypes.NONE),
    NUMBERS("number", "IntArray", "IntArray", UsualTypes.NONE),
    RANGES("range", "Ranges", "Range", UsualTypes.RANGE),
    VALUES("value", "FloatArray", "FloatArray", UsualTypes.NONE);

    static final List<Extension> LABELS = List.of(CASES, NUMBERS, RANGES, VALUES);
    static final Scalar USUAL_VALUE = Scalar.of(1f);

    final String field;
    final int key;
    final String objectStem;

    @SuppressWarnings("ImmutableEnumChecker") // Its map cannot be changed.
    final UsualTypes types;

    Extension(String field, String list, String objectStem, UsualTypes types) {
        this.field = field;
        this.key = KeyNames.hash(list);
        this.objectStem = objectStem;
        this.types = types;
    }

    /** The type of the values, in an extension that is one object of values. */
    ParameterType valueType() {
        return switch (this) {
            case FLAG, NUMBERS -> ParameterType.INT;
            case BONE -> ParameterType.STRING32;
            case VALUES -> ParameterType.F32;
            default -> ParameterType.STRING64;
        };
    }

    /** Whether the field holds one item, and not a list. */
    boolean isSingle() {
        return this == FRAMES || this == FLAG || this == BONE;
    }

    boolean suits(ElementType type) {
        return switch (this) {
            case CASES, NUMBERS, RANGES -> type.chooses();
            case VALUES -> type.kind() == ElementType.Kind.SEQUENCE;
            case STRINGS -> !type.chooses();
            default -> true;
        };
    }
}
