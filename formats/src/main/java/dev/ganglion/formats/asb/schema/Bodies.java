package dev.ganglion.formats.asb.schema;

import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a body apart into the values of its {@linkplain BodySchema#fields fields}, and puts one together. */
public final class Bodies {
    private Bodies() {}

    /** A body with every field neutral. */
    public static Body usual(NodeType type) {
        return make(type, BodySchema.fields(type).stream().map(BodyField::usual).toArray());
    }

    public static Body make(NodeType type, Object[] v) {
        return switch (type) {
            case STATE, STATE_END, STATE_END_2, SUBTRACT_ANIMATION, UNKNOWN_25 -> new Body.Plain(type);
            case FLOAT_SELECTOR -> new Body.FloatSelector(p(v[0]), p(v[1]), (int) v[2]);
            case STRING_SELECTOR -> new Body.StringSelector(p(v[0]), p(v[1]), (int) v[2]);
            case INT_SELECTOR -> new Body.IntSelector(p(v[0]), p(v[1]), (int) v[2]);
            case BOOL_SELECTOR -> new Body.BoolSelector(p(v[0]), p(v[1]), (int) v[2]);
            case RANDOM_SELECTOR -> new Body.RandomSelector((int) v[0], p(v[1]), p(v[2]), (int) v[3]);
            case PREVIOUS_TAG_SELECTOR -> new Body.PreviousTagSelector((int) v[0]);
            case BONE_POSITION_SELECTOR ->
                new Body.BonePositionSelector(p(v[0]), p(v[1]), (int) v[2], (int) v[3], p(v[4]));
            case SKELETAL_ANIMATION -> new Body.SkeletalAnimation(p(v[0]), (int) v[1], (int) v[2], p(v[3]), p(v[4]));
            case MATERIAL_ANIMATION -> new Body.MaterialAnimation(blend(v[0]), p(v[1]), p(v[2]));
            case BONE_VISIBILITY_ANIMATION -> new Body.BoneVisibilityAnimation(p(v[0]), p(v[1]), p(v[2]), p(v[3]));
            case SHAPE_ANIMATION -> new Body.ShapeAnimation(p(v[0]));
            case DUMMY_ANIMATION -> new Body.DummyAnimation(p(v[0]), p(v[1]));
            case ONE_DIMENSIONAL_BLENDER -> new Body.OneDimensionalBlender(p(v[0]), (int) v[1]);
            case BONE_BLENDER -> new Body.BoneBlender(p(v[0]), (int) v[1], p(v[2]), (int) v[3], (int) v[4]);
            case SEQUENTIAL -> new Body.Sequential(p(v[0]), p(v[1]), p(v[2]));
            case SIMULTANEOUS -> new Body.Simultaneous((int) v[0]);
            case EVENT -> new Body.Event((Events) v[0]);
            case FRAME_CONTROLLER -> frameController(v);
            case INITIAL_FRAME ->
                new Body.InitialFrame((int) v[0], tags(v[1]), p(v[2]), p(v[3]), p(v[4]), (int) v[5], p(v[6]), p(v[7]));
            case ALERT -> new Body.Alert(p(v[0]));
        };
    }

    private static Body frameController(Object[] v) {
        return new Body.FrameController(
                p(v[0]),
                p(v[1]),
                p(v[2]),
                (int) v[3],
                p(v[4]),
                p(v[5]),
                p(v[6]),
                p(v[7]),
                p(v[8]),
                p(v[9]),
                p(v[10]),
                p(v[11]),
                (int) v[12],
                p(v[13]),
                p(v[14]),
                (int) v[15],
                (int) v[16]);
    }

    public static Object[] values(Body body) {
        if (body instanceof Body.SkeletalAnimation b) {
            return array(b.clip(), b.flag1(), b.flag2(), b.mirror(), b.mirrorOffset());
        } else if (body instanceof Body.MaterialAnimation b) {
            return array(Optional.ofNullable(b.blend()), b.clip(), b.loop());
        } else if (body instanceof Body.Event b) {
            return array(b.events());
        } else if (body instanceof Body.FrameController b) {
            return array(
                    b.rate(),
                    b.start(),
                    b.end(),
                    b.loopMode(),
                    b.cancelLoop(),
                    b.reverse(),
                    b.passCount(),
                    b.randomPasses(),
                    b.noRandomPasses(),
                    b.freezePoint(),
                    b.freezeFrame(),
                    b.loopDuration(),
                    b.countFirstPass(),
                    b.syncFrame(),
                    b.flag1(),
                    b.flag2(),
                    b.flag3());
        } else if (body instanceof Body.Simultaneous b) {
            return array(b.endMode());
        } else if (body instanceof Body.Sequential b) {
            return array(b.loop(), b.passCount(), b.nextTick());
        } else if (body instanceof Body.OneDimensionalBlender b) {
            return array(b.input(), b.lerpMode());
        } else if (body instanceof Body.Selector b) {
            return array(b.input(), b.sync(), b.forceRun());
        } else if (body instanceof Body.RandomSelector b) {
            return array(b.select(), b.sync(), b.barred(), b.forceRun());
        } else if (body instanceof Body.PreviousTagSelector b) {
            return array(b.tagSet());
        } else if (body instanceof Body.BonePositionSelector b) {
            return array(b.bone1(), b.bone2(), b.axis(), b.select(), b.sync());
        } else if (body instanceof Body.BoneVisibilityAnimation b) {
            return array(b.clip(), b.loop(), b.mirror(), b.mirrorOffset());
        } else if (body instanceof Body.ShapeAnimation b) {
            return array(b.clip());
        } else if (body instanceof Body.DummyAnimation b) {
            return array(b.frames(), b.loop());
        } else if (body instanceof Body.BoneBlender b) {
            return array(b.boneGroup(), b.leader(), b.amount(), b.blendMode(), b.endMode());
        } else if (body instanceof Body.InitialFrame b) {
            return array(
                    b.mode(), b.tags(), b.sameClipOnly(), b.bone1(), b.bone2(), b.axis(), b.random(), b.storedRandom());
        } else if (body instanceof Body.Alert b) {
            return array(b.message());
        }
        return array();
    }

    private static Object[] array(Object... values) {
        return values;
    }

    /** A parameter that was read with the type that its field has. */
    @SuppressWarnings("unchecked")
    public static <T> Parameter<T> p(Object parameter) {
        return (Parameter<T>) parameter;
    }

    @SuppressWarnings("unchecked")
    public static List<String> tags(Object tags) {
        return (List<String>) tags;
    }

    public static Body.@Nullable MaterialBlend blend(Object optional) {
        return (Body.MaterialBlend) ((Optional<?>) optional).orElse(null);
    }
}
