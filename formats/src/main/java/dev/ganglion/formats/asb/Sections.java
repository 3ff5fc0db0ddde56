package dev.ganglion.formats.asb;

import java.util.List;
import java.util.TreeSet;

/**
 * The lesser sections of a file, most of them empty in most files.
 *
 * @param transitionsUnknown the word after the count of transition groups, usually 0
 * @param stateTable before version 0x417, the state transitions, to which links do not point
 * @param otherSizes in version 0x410, the node types whose bodies have the second of the two sizes that sources give
 */
public record Sections(
        List<TransitionGroup> transitions,
        int transitionsUnknown,
        List<Partial> partials,
        List<BoneGroup> boneGroups,
        List<String> validTags,
        List<StateTransition> stateTable,
        List<NodeType> otherSizes) {
    public static final Sections EMPTY =
            new Sections(List.of(), 0, List.of(), List.of(), List.of(), List.of(), List.of());

    public Sections {
        transitions = List.copyOf(transitions);
        partials = List.copyOf(partials);
        boneGroups = List.copyOf(boneGroups);
        validTags = List.copyOf(validTags);
        stateTable = List.copyOf(stateTable);
        otherSizes = List.copyOf(new TreeSet<>(otherSizes));
    }

    /** Rules about going from one command to another. */
    public record TransitionGroup(int unknown, List<Transition> transitions) {
        public TransitionGroup {
            transitions = List.copyOf(transitions);
        }
    }

    /**
     * Seems to give a parameter a value when a slot goes from one command to the next.
     *
     * @param commandGroup further commands that it applies to
     * @param multipleMatches a flag, which may let later rules apply as well
     */
    public record Transition(
            String current,
            String next,
            List<String> commandGroup,
            int multipleMatches,
            String parameter,
            Parameter<?> value) {
        public Transition {
            commandGroup = List.copyOf(commandGroup);
        }
    }

    /** A mask that limits an animation slot to a part of the model. {@code material} is a flag. */
    public record Partial(String name, int material, String unknown, List<PartialBone> bones) {
        public Partial {
            bones = List.copyOf(bones);
        }
    }

    /**
     * A bone of a partial.
     *
     * @param bind 0 seems to include the bone and 1 to leave it out; the 16 bits, unsigned
     * @param descendants a flag, probably for the bones below it too
     */
    public record PartialBone(String name, int bind, int descendants) {}

    /** A mask for BoneBlender nodes. */
    public record BoneGroup(String name, int unknown, List<WeightedBone> bones) {
        public BoneGroup {
            bones = List.copyOf(bones);
        }
    }

    /** A bone of a bone group. */
    public record WeightedBone(String name, float weight) {}
}
