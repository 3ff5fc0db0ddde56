package dev.ganglion.formats.asb.schema;

import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.NodeType;
import java.util.List;
import java.util.Map;

/**
 * How the versions differ. Nothing else asks which version it has.
 *
 * @param verified whether the layout was checked against a game's file
 * @param later whether it has what 0x417 added: tags in commands, material blend settings, and links that name their
 *     state transition
 * @param calculationModes whether a calculation record has a mode
 * @param absent the field that a type's body lacks, by its name in the named form
 * @param absentOtherwise what it lacks instead by another source; empty text for nothing
 */
public record Versions(
        boolean verified,
        boolean later,
        boolean calculationModes,
        Map<NodeType, String> absent,
        Map<NodeType, String> absentOtherwise) {
    private static final Versions SPORTS = new Versions(
            false,
            false,
            false,
            Map.of(
                    NodeType.MATERIAL_ANIMATION, "blend",
                    NodeType.FRAME_CONTROLLER, "flag-1",
                    NodeType.INITIAL_FRAME, "same-clip-only",
                    NodeType.BONE_BLENDER, "end-mode"),
            Map.of());

    private static final Versions SPLATOON = new Versions(
            false,
            false,
            true,
            Map.of(
                    NodeType.MATERIAL_ANIMATION, "blend",
                    NodeType.FRAME_CONTROLLER, "flag-1",
                    NodeType.INITIAL_FRAME, "same-clip-only"),
            Map.of(NodeType.INITIAL_FRAME, "previous-tags", NodeType.BONE_BLENDER, "end-mode"));

    private static final Versions CURRENT = new Versions(true, true, true, Map.of(), Map.of());

    public static Versions of(Asb.Version version) {
        return switch (version) {
            case V40F -> SPORTS;
            case V410 -> SPLATOON;
            case V417, V418 -> CURRENT;
        };
    }

    /** The name of the field that a type's body lacks; empty if it has them all. */
    public String absent(NodeType type, List<NodeType> otherSizes) {
        String usual = absent.getOrDefault(type, "");
        return otherSizes.contains(type) ? absentOtherwise.getOrDefault(type, usual) : usual;
    }

    public int headerSize() {
        return later ? 0x6C : 0x68;
    }

    public int commandSize() {
        return later ? 0x30 : 0x2C;
    }

    public int calculationSize() {
        return calculationModes ? 0x20 : 0x1C;
    }
}
