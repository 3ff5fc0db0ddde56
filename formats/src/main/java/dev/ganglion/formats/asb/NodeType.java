package dev.ganglion.formats.asb;

/** The node types, in the order of their codes, which start at 1. */
public enum NodeType {
    FLOAT_SELECTOR("FloatSelector"),
    STRING_SELECTOR("StringSelector"),
    SKELETAL_ANIMATION("SkeletalAnimation"),
    STATE("State"),
    STATE_END("StateEnd"),
    ONE_DIMENSIONAL_BLENDER("OneDimensionalBlender"),
    SEQUENTIAL("Sequential"),
    INT_SELECTOR("IntSelector"),
    SIMULTANEOUS("Simultaneous"),
    EVENT("Event"),
    MATERIAL_ANIMATION("MaterialAnimation"),
    FRAME_CONTROLLER("FrameController"),
    DUMMY_ANIMATION("DummyAnimation"),
    RANDOM_SELECTOR("RandomSelector"),
    STATE_END_2("StateEnd2"),
    PREVIOUS_TAG_SELECTOR("PreviousTagSelector"),
    BONE_POSITION_SELECTOR("BonePositionSelector"),
    BONE_VISIBILITY_ANIMATION("BoneVisibilityAnimation"),
    INITIAL_FRAME("InitialFrame"),
    BONE_BLENDER("BoneBlender"),
    BOOL_SELECTOR("BoolSelector"),
    ALERT("Alert"),
    SUBTRACT_ANIMATION("SubtractAnimation"),
    SHAPE_ANIMATION("ShapeAnimation"),
    UNKNOWN_25("Unknown25");

    private final String word;

    NodeType(String word) {
        this.word = word;
    }

    public int code() {
        return ordinal() + 1;
    }

    /** Whether this ends a state machine. Such a node has no body in the file, and so no links. */
    public boolean isStateEnd() {
        return this == STATE_END || this == STATE_END_2;
    }

    /** The name in node ids and in the named form. */
    @Override
    public String toString() {
        return word;
    }
}
