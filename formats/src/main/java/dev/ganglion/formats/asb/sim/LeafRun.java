package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.asb.Body;
import org.jspecify.annotations.Nullable;

/** A node that plays a clip, or nothing for some frames. */
final class LeafRun extends Run {
    /** The length of a clip that the world does not know. */
    static final float USUAL_FRAMES = 30;

    /** The clip's name; empty if nothing is played. */
    String clip = "";

    float frame;

    private final EventTrack track = new EventTrack(this);
    private float first;
    private float end;
    private boolean looping;
    private boolean reverse;
    /** The frames after which a loop stops, negative for never, and those that count towards it so far. */
    private float total = -1;

    private float played;

    LeafRun(Seat seat) {
        super(seat);
    }

    float fraction() {
        return end > first ? (reverse ? end - frame : frame - first) / (end - first) : 0;
    }

    @Override
    void start(float progress) {
        World.Clip own = clip();
        if (!(own.frames() > 0)) {
            clip = "";
            finished = true;
            return;
        }
        leaf = this;
        end = own.frames();
        looping = own.loop();
        if (inherits) {
            engine.assume(Guess.INHERITED_CONTROLS);
        }
        if (controller != null) {
            control(controller);
        }
        float rate = controller == null ? 1 : real(controller.rate());
        measure(rate);
        boolean backwards = reverse != (rate < 0);
        frame = progress >= 0
                ? at(progress)
                : initialFrame != null && !(backwards && initialFrame.mode() == 0)
                        ? initial(initialFrame)
                        : backwards ? end : first;
        played = backwards ? first + end - frame : frame;
        freeze();
        track.enter(frame, backwards);
    }

    private World.Clip clip() {
        if (node.body() instanceof Body.DummyAnimation dummy) {
            return new World.Clip(real(dummy.frames()), truth(dummy.loop()));
        }
        clip = value(((Body.Animation) node.body()).clip()).asString();
        if (clip.isEmpty()) {
            return new World.Clip(0, false);
        }
        return engine.setting.world().clip(clip).orElseGet(() -> {
            boolean loop = node.body() instanceof Body.MaterialAnimation material
                    ? truth(material.loop())
                    : node.body() instanceof Body.BoneVisibilityAnimation bones && truth(bones.loop());
            engine.assume(
                    clip,
                    "this clip's length was not given, so it is " + Numbers.brief(USUAL_FRAMES) + " frames"
                            + (loop ? ", looping" : ", played once"));
            return new World.Clip(USUAL_FRAMES, loop);
        });
    }

    private void control(Body.FrameController control) {
        first = real(control.start());
        float last = real(control.end());
        end = last < 0 ? end : last;
        looping = control.loopMode() == 0 ? looping : control.loopMode() != 2;
        int passes = whole(control.passCount());
        int more = truth(control.noRandomPasses()) ? 0 : whole(control.randomPasses());
        float duration = real(control.loopDuration());
        if (duration >= 0) {
            engine.assume(Guess.LOOP_LIMITS);
            total = duration;
        } else if (passes > 0 && more > 0) {
            engine.assume(Guess.LOOP_LIMITS);
            total = end * (passes + (float) Math.floor(engine.random.nextFloat() * (more + 1f)));
        } else if (passes > 0) {
            total = end * passes;
        }
        reverse = truth(control.reverse());
    }

    private void measure(float rate) {
        length = rate != 0 ? (end - first) / Math.abs(rate) : Float.POSITIVE_INFINITY;
        loops = looping && !finished && (controller == null || !truth(controller.cancelLoop()));
    }

    private float at(float progress) {
        return Engine.round4(first + (end - first) * (reverse ? 1 - progress : progress));
    }

    private float initial(Body.InitialFrame initial) {
        if (initial.mode() == 3 || truth(initial.random())) {
            return at(truth(initial.storedRandom()) ? engine.storedRandom : engine.random.nextFloat());
        } else if (initial.mode() == 0) {
            return first;
        }
        engine.assume(Guess.INITIAL_FRAME);
        Engine.Previous previous = engine.previous;
        if (!previous.tags().containsAll(initial.tags())
                || (truth(initial.sameClipOnly()) && !previous.clip().equals(clip))) {
            return first;
        }
        float found = switch (initial.mode()) {
            case 1, 8 -> at(previous.progress());
            case 2 -> at(1 - previous.progress());
            case 4 ->
                inputs().boneOffset(initial.bone1(), initial.bone2(), initial.axis())
                                        .asFloat()
                                >= 0
                        ? first
                        : at(1.5f);
            case 5 -> end;
            case 6 -> previous.frame();
            case 7 -> end - first - previous.frame();
            default -> first;
        };
        return found > end && looping ? fold(found) : Math.max(first, Math.min(end, found));
    }

    private float fold(float beyond) {
        float span = end - first;
        if (!(span > 0)) {
            return end;
        }
        return Engine.round4(beyond - (beyond >= 2 * span ? span * (float) Math.floor(beyond / span) : span));
    }

    @Override
    void play(@Nullable Drive drive) {
        if (finished) {
            return;
        }
        float before = frame;
        float rate = controller == null ? 1 : real(controller.rate());
        measure(rate);
        boolean backwards = drive != null ? reverse : reverse != (rate < 0);
        float step = engine.dt * Math.abs(rate);
        if (drive != null) {
            step = (at(drive.progress()) - frame) * (backwards ? -1 : 1) + (drive.wrapped() ? end - first : 0);
        }
        // Playing backwards is playing forwards in a mirror.
        if (backwards) {
            engine.assume(Guess.REVERSE);
            frame = first + end - frame;
        }
        move(step);
        frame = backwards ? Engine.round4(first + end - frame) : frame;
        if (freeze()) {
            finished = false;
        }
        if (backwards) {
            track.retreat(before, frame, end);
        } else {
            track.advance(before, frame, step < 0 ? Float.NaN : end);
        }
        engine.probe.waiting(
                id,
                loops || finished || rate == 0
                        ? 0
                        : (backwards ? frame - first : end - frame) / Math.abs(rate) / Engine.FRAMES_PER_SECOND);
    }

    private void move(float step) {
        boolean last = loops && total >= 0 && Engine.round4(played + step) >= total;
        float reached = Engine.round4(frame + (last ? Math.max(0, total - played) : step));
        played = Engine.round4(played + step);
        finished = last;
        if (reached < end) {
            frame = reached;
        } else if (loops && !(last && reached == end)) {
            frame = fold(reached);
        } else {
            engine.assume(Guess.CLIP_END);
            frame = end;
            finished = true;
        }
    }

    /** Holds the frame where the controller says, and tells whether it did. */
    private boolean freeze() {
        if (controller == null) {
            return false;
        }
        float point = real(controller.freezePoint());
        float limit = real(controller.freezeFrame());
        if (point >= 0) {
            frame = at(point);
            return true;
        } else if (limit >= 0 && played >= limit && limit <= end) {
            engine.assume(Guess.LOOP_LIMITS);
            frame = limit;
            played = limit;
            return true;
        }
        return false;
    }

    void stop() {
        if (leaf != null) {
            track.leave();
        }
    }
}
