package dev.ganglion.formats.asb.schema;

import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The fixed part of every node type as a list of fields, so that each form is read and written by one loop. */
public final class BodySchema {
    public static final List<String> SELECTS = List.of("on-entry", "every-tick", "every-tick-no-fade");
    public static final List<String> AXES = List.of("x", "y", "z");
    public static final List<String> START_MODES = List.of(
            "start",
            "progress",
            "progress-complement",
            "random",
            "bones",
            "end",
            "frame",
            "frame-complement",
            "pass-progress");

    private static final List<List<BodyField>> FIELDS = all();

    private BodySchema() {}

    public static List<BodyField> fields(NodeType type) {
        return FIELDS.get(type.ordinal());
    }

    private static List<List<BodyField>> all() {
        List<List<BodyField>> all = new ArrayList<>();
        for (NodeType type : NodeType.values()) {
            all.add(describe(type));
        }
        return List.copyOf(all);
    }

    private static List<BodyField> describe(NodeType type) {
        BodyField clip = parameter("Animation", "clip", "", "The name of the clip");
        BodyField loop = parameter("Is Loop", "loop", false, "Whether it loops");
        BodyField sync = parameter("Is Sync", "sync", false, "Keeps playback in step when the choice changes");
        BodyField forceRun = flag("Force Run", "force-run", "Forces the selection");
        BodyField select = words("Select Flag", "select", SELECTS, "When the choice is made");
        BodyField bone1 = parameter("Bone 1", "bone-1", "", "The first bone");
        BodyField bone2 = parameter("Bone 2", "bone-2", "", "The second bone");
        BodyField axis = words("Axis", "axis", AXES, "The axis on which the bones are compared");
        return switch (type) {
            case STATE, STATE_END, STATE_END_2, SUBTRACT_ANIMATION, UNKNOWN_25 -> List.of();
            case FLOAT_SELECTOR -> List.of(input(0f), sync, forceRun);
            case STRING_SELECTOR -> List.of(input(""), sync, forceRun);
            case INT_SELECTOR -> List.of(input(0), sync, forceRun);
            case BOOL_SELECTOR -> List.of(input(false), sync, forceRun);
            case RANDOM_SELECTOR ->
                List.of(
                        select,
                        sync,
                        parameter("Max Cached Select Count", "barred", 0, "How many recent picks cannot repeat"),
                        forceRun);
            case PREVIOUS_TAG_SELECTOR ->
                List.of(number("Tag Set Index", "tag-set", "Which of four remembered tag sets is tested"));
            case BONE_POSITION_SELECTOR -> List.of(bone1, bone2, axis, select, sync);
            case SKELETAL_ANIMATION ->
                List.of(
                        clip,
                        number("Unknown 1", "flag-1", "A flag of unknown meaning"),
                        number("Unknown 2", "flag-2", "A flag of unknown meaning"),
                        mirror("Unknown 3"),
                        mirrorOffset("Unknown 4"));
            case MATERIAL_ANIMATION ->
                List.of(
                        other(
                                BodyField.Kind.BLEND,
                                "Material Blend Setting",
                                "blend",
                                Optional.empty(),
                                "How it blends"),
                        clip,
                        loop);
            case BONE_VISIBILITY_ANIMATION -> List.of(clip, loop, mirror("Unknown 2"), mirrorOffset("Unknown 3"));
            case SHAPE_ANIMATION -> List.of(clip);
            case DUMMY_ANIMATION -> List.of(parameter("Frame", "frames", 0f, "Its length"), loop);
            case ONE_DIMENSIONAL_BLENDER ->
                List.of(input(0f), words("Lerp Mode", "lerp", List.of("linear", "smooth"), "How weights change"));
            case BONE_BLENDER ->
                List.of(
                        parameter("Bone Group Name", "bone-group", "", "The bones that the second child moves"),
                        number("Unknown 1", "leader", "Which child leads: 0 or 1"),
                        parameter("Blend Rate", "amount", 1f, "The second child's weight"),
                        number("Unknown 3", "blend-mode", "From 1 to 4"),
                        number("Unknown 4", "end-mode", "When it finishes"));
            case SEQUENTIAL ->
                List.of(
                        parameter("Use Sync Range Mult", "loop", false, "Starts again after the last child"),
                        parameter("Sync Range Mult", "pass-count", 0, "How many passes a loop makes; 0 is endless"),
                        parameter("Unknown 3", "next-tick", 0, "1 starts each child on the following tick"));
            case SIMULTANEOUS ->
                List.of(flag("Finish With Child", "finish-with-first", "Finishes when its first child does"));
            case EVENT -> List.of(other(BodyField.Kind.EVENTS, "Event", "stored", Events.NONE, "Its events"));
            case FRAME_CONTROLLER -> frameController();
            case INITIAL_FRAME ->
                List.of(
                        words("Calc Mode", "mode", START_MODES, "How the first frame is found"),
                        other(BodyField.Kind.TAGS, "Tags", "previous-tags", List.of(), "Tags of what played before"),
                        parameter("Unknown 1", "same-clip-only", false, "Carries over only from the same clip"),
                        bone1,
                        bone2,
                        axis,
                        parameter("Calc Loop", "random", false, "Starts at random, whatever the mode"),
                        parameter("Exclude Random Loops", "stored-random", false, "Uses the stored random number"));
            case ALERT -> List.of(parameter("Message", "message", "", "The text for developers"));
        };
    }

    private static List<BodyField> frameController() {
        List<String> loopModes = List.of("as-clip", "loop", "once");
        return List.of(
                parameter("Animation Rate", "rate", 1f, "The speed; 0 holds the frame"),
                parameter("Start Frame", "start", 0f, "The first frame"),
                parameter("End Frame", "end", -1f, "The last frame; -1 for the clip's length"),
                words("Loop Flags", "loop-mode", loopModes, "Whether it loops; 3 and 4 loop too"),
                parameter("Loop Cancel Flag", "cancel-loop", false, "Stops looping while true"),
                parameter("Unknown 2", "reverse", false, "Perhaps plays backwards"),
                parameter("Loop Num", "pass-count", -1, "How many passes a loop makes"),
                parameter("Max Random Loop Num", "random-passes", -1, "Up to so many more passes"),
                parameter("Is Not Use Random Bonus Loop", "no-random-passes", false, "Switches those off"),
                parameter("Animation Freeze Point", "freeze-point", -1f, "Holds at this fraction, from 0 to 1"),
                parameter("Animation Freeze Frame", "freeze-frame", -1f, "Holds at this frame"),
                parameter("Loop Duration", "loop-duration", -1f, "Loops for so many frames in all"),
                flag("Is Include Initial Loop", "count-first-pass", "Whether the first pass counts towards that"),
                parameter("Unknown 10", "sync-frame", -1f, "Perhaps for synchronising"),
                parameter("Unknown 11", "flag-1", false, "A flag of unknown meaning"),
                number("Unknown 12", "flag-2", "A flag of unknown meaning"),
                number("Unknown 13", "flag-3", "A flag of unknown meaning"));
    }

    private static BodyField input(Object usual) {
        return parameter("Parameter", "input", usual, "The value that decides");
    }

    private static BodyField mirror(String json) {
        return parameter(json, "mirror", false, "Probably mirrors the clip");
    }

    private static BodyField mirrorOffset(String json) {
        return parameter(json, "mirror-offset", 0f, "Frames to skip when mirrored");
    }

    private static BodyField parameter(String json, String name, Object usual, String description) {
        return other(BodyField.Kind.PARAMETER, json, name, Parameter.of(usual), description);
    }

    private static BodyField flag(String json, String name, String description) {
        return other(BodyField.Kind.FLAG, json, name, 0, description);
    }

    private static BodyField number(String json, String name, String description) {
        return words(json, name, List.of(), description);
    }

    private static BodyField words(String json, String name, List<String> words, String description) {
        return new BodyField(BodyField.Kind.NUMBER, json, name, 0, words, description);
    }

    private static BodyField other(BodyField.Kind kind, String json, String name, Object usual, String description) {
        return new BodyField(kind, json, name, usual, List.of(), description);
    }
}
