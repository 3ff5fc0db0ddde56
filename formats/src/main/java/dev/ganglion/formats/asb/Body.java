package dev.ganglion.formats.asb;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.formats.asb.schema.BodySchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a node. A plain {@code int} keeps the stored number, also where only 0 and 1 are known. An axis is 0,
 * 1 or 2 for x, y or z, and a {@code select} is the ordinal of a {@link Select}.
 */
public sealed interface Body {
    NodeType type();

    /** Plays the child whose case matches an input. */
    sealed interface Selector extends Body {
        Parameter<?> input();

        /** Whether playback keeps in step when the choice changes. */
        Parameter<Boolean> sync();

        int forceRun();
    }

    /** Plays a clip. */
    sealed interface Animation extends Body {
        Parameter<String> clip();
    }

    /** A node with no settings: a State, a StateEnd of either form, a SubtractAnimation, or type 25. */
    record Plain(NodeType type) implements Body {
        public Plain {
            if (!BodySchema.fields(type).isEmpty()) {
                throw GanglionException.invalid(
                        Place.NOWHERE, "a " + type + " node has settings, and a body of its own");
            }
        }
    }

    record FloatSelector(Parameter<Float> input, Parameter<Boolean> sync, int forceRun) implements Selector {
        @Override
        public NodeType type() {
            return NodeType.FLOAT_SELECTOR;
        }
    }

    record StringSelector(Parameter<String> input, Parameter<Boolean> sync, int forceRun) implements Selector {
        @Override
        public NodeType type() {
            return NodeType.STRING_SELECTOR;
        }
    }

    record IntSelector(Parameter<Integer> input, Parameter<Boolean> sync, int forceRun) implements Selector {
        @Override
        public NodeType type() {
            return NodeType.INT_SELECTOR;
        }
    }

    /** Plays its first child if the input is true, otherwise its second. */
    record BoolSelector(Parameter<Boolean> input, Parameter<Boolean> sync, int forceRun) implements Selector {
        @Override
        public NodeType type() {
            return NodeType.BOOL_SELECTOR;
        }
    }

    /** Picks a child by weight, barring the {@code barred} most recent picks. */
    record RandomSelector(int select, Parameter<Boolean> sync, Parameter<Integer> barred, int forceRun)
            implements Body {
        @Override
        public NodeType type() {
            return NodeType.RANDOM_SELECTOR;
        }
    }

    /** Chooses by the tags of what played before, in one of four remembered sets. */
    record PreviousTagSelector(int tagSet) implements Body {
        @Override
        public NodeType type() {
            return NodeType.PREVIOUS_TAG_SELECTOR;
        }
    }

    /** Chooses by the first bone's position minus the second's. */
    record BonePositionSelector(
            Parameter<String> bone1, Parameter<String> bone2, int axis, int select, Parameter<Boolean> sync)
            implements Body {
        @Override
        public NodeType type() {
            return NodeType.BONE_POSITION_SELECTOR;
        }
    }

    record SkeletalAnimation(
            Parameter<String> clip, int flag1, int flag2, Parameter<Boolean> mirror, Parameter<Float> mirrorOffset)
            implements Animation {
        @Override
        public NodeType type() {
            return NodeType.SKELETAL_ANIMATION;
        }
    }

    record MaterialAnimation(@Nullable MaterialBlend blend, Parameter<String> clip, Parameter<Boolean> loop)
            implements Animation {
        @Override
        public NodeType type() {
            return NodeType.MATERIAL_ANIMATION;
        }
    }

    /** A material blend setting. The number is a start or a weight. */
    record MaterialBlend(String name, float start) {}

    record BoneVisibilityAnimation(
            Parameter<String> clip, Parameter<Boolean> loop, Parameter<Boolean> mirror, Parameter<Float> mirrorOffset)
            implements Animation {
        @Override
        public NodeType type() {
            return NodeType.BONE_VISIBILITY_ANIMATION;
        }
    }

    record ShapeAnimation(Parameter<String> clip) implements Animation {
        @Override
        public NodeType type() {
            return NodeType.SHAPE_ANIMATION;
        }
    }

    /** Plays nothing for so many frames. */
    record DummyAnimation(Parameter<Float> frames, Parameter<Boolean> loop) implements Body {
        @Override
        public NodeType type() {
            return NodeType.DUMMY_ANIMATION;
        }
    }

    /** Mixes two neighbouring children where their ranges overlap. The lerp mode is 0 linear or 1 smoothed. */
    record OneDimensionalBlender(Parameter<Float> input, int lerpMode) implements Body {
        @Override
        public NodeType type() {
            return NodeType.ONE_DIMENSIONAL_BLENDER;
        }
    }

    /** Plays its second child over the bones of a group. {@code leader} is the position of the child that leads. */
    record BoneBlender(Parameter<String> boneGroup, int leader, Parameter<Float> amount, int blendMode, int endMode)
            implements Body {
        @Override
        public NodeType type() {
            return NodeType.BONE_BLENDER;
        }
    }

    /**
     * Plays its children in turn.
     *
     * @param passCount how many passes a loop makes; 0 is endless
     * @param nextTick unless 0, the next child starts on the following tick
     */
    record Sequential(Parameter<Boolean> loop, Parameter<Integer> passCount, Parameter<Integer> nextTick)
            implements Body {
        @Override
        public NodeType type() {
            return NodeType.SEQUENTIAL;
        }
    }

    /** Plays its children together. With end mode 1 it finishes with the first, otherwise when all have. */
    record Simultaneous(int endMode) implements Body {
        @Override
        public NodeType type() {
            return NodeType.SIMULTANEOUS;
        }
    }

    /** Events timed by the node that this is attached to. A game with BAEV files takes them from there instead. */
    record Event(Events events) implements Body {
        @Override
        public NodeType type() {
            return NodeType.EVENT;
        }
    }

    /**
     * Changes how the leaf that it is attached to is played. -1 switches a frame or a count off.
     *
     * @param loopMode 0 as the clip says, 2 once; 1, 3 and 4 loop
     * @param freezePoint holds the clip at this fraction of its length
     * @param loopDuration loops for so many frames in all
     */
    record FrameController(
            Parameter<Float> rate,
            Parameter<Float> start,
            Parameter<Float> end,
            int loopMode,
            Parameter<Boolean> cancelLoop,
            Parameter<Boolean> reverse,
            Parameter<Integer> passCount,
            Parameter<Integer> randomPasses,
            Parameter<Boolean> noRandomPasses,
            Parameter<Float> freezePoint,
            Parameter<Float> freezeFrame,
            Parameter<Float> loopDuration,
            int countFirstPass,
            Parameter<Float> syncFrame,
            Parameter<Boolean> flag1,
            int flag2,
            int flag3)
            implements Body {
        @Override
        public NodeType type() {
            return NodeType.FRAME_CONTROLLER;
        }
    }

    /**
     * Finds the first frame of the leaf that it is attached to.
     *
     * @param mode 0 the start; 1, 2 the previous progress or its complement; 3 random; 4 by two bones; 5 the end; 6, 7
     *     the previous frame or its complement; 8 the previous progress within one pass
     * @param random starts at random, whatever the mode
     */
    record InitialFrame(
            int mode,
            List<String> tags,
            Parameter<Boolean> sameClipOnly,
            Parameter<String> bone1,
            Parameter<String> bone2,
            int axis,
            Parameter<Boolean> random,
            Parameter<Boolean> storedRandom)
            implements Body {
        public InitialFrame {
            tags = List.copyOf(tags);
        }

        @Override
        public NodeType type() {
            return NodeType.INITIAL_FRAME;
        }
    }

    /** Marks a branch that should not be reached. */
    record Alert(Parameter<String> message) implements Body {
        @Override
        public NodeType type() {
            return NodeType.ALERT;
        }
    }
}
