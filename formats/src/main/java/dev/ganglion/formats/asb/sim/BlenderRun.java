package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A OneDimensionalBlender: one or two neighbouring children, which share one progress. */
final class BlenderRun extends Run {
    private final Body.OneDimensionalBlender body;
    private final List<Child.Range> ranges;
    private final Map<Integer, Run> playing = new TreeMap<>();
    private float shared;

    /** The child in a position, and the weight of the one after it. */
    private record Mix(int first, float weight) {
        float of(int position) {
            return position == first ? 1 - weight : position == first + 1 ? weight : 0;
        }
    }

    BlenderRun(Seat seat) {
        super(seat);
        this.body = (Body.OneDimensionalBlender) node.body();
        this.ranges = node.links().children().stream()
                .filter(Child.Range.class::isInstance)
                .map(Child.Range.class::cast)
                .toList();
    }

    @Override
    void start(float progress) {
        if (ranges.isEmpty()) {
            finishEmpty();
            return;
        }
        engine.scheduleEach(remix(), child -> child.enter(progress), () -> {
            settle();
            shared = progress >= 0 ? progress : progress();
        });
    }

    @Override
    void play(@Nullable Drive outer) {
        if (ranges.isEmpty()) {
            return;
        }
        engine.scheduleEach(remix(), child -> child.enter(shared), () -> {
            settle();
            Drive drive = outer != null ? outer : step();
            shared = drive.progress();
            engine.scheduleEach(children, child -> child.advance(drive), this::settle);
        });
    }

    private Drive step() {
        if (children.size() > 1) {
            engine.assume(Guess.BLEND_SPEED);
        }
        // Rounding errors must not leave a clip a hair short of its end.
        float next = length > 0 ? shared + engine.dt / length : 1;
        if (next < 1 - 1e-5f) {
            return new Drive(next, false);
        }
        return loops && length > 0 ? new Drive(Math.max(1, next) % 1, true) : new Drive(1, false);
    }

    /** Gives the children their weights, stops those without any, and returns those that are to start. */
    private List<Run> remix() {
        Value input = value(body.input());
        Mix mix = mix(input.asFloat());
        if (engine.probe.isOn()) {
            List<Value> operands = new ArrayList<>(List.of(input));
            ranges.forEach(range -> operands.addAll(List.of(value(range.min()), value(range.max()))));
            engine.probe.decide(id, "", ranges.size() + 1, operands, Cases::choose);
        }
        for (int position : List.copyOf(playing.keySet())) {
            if (!(mix.of(position) > 0)) {
                dismiss(Objects.requireNonNull(playing.remove(position)));
            }
        }
        List<Run> fresh = new ArrayList<>(2);
        for (int position = mix.first(); position <= mix.first() + 1; position++) {
            if (mix.of(position) > 0 && !playing.containsKey(position)) {
                fresh.add(spawn(ranges.get(position).node()));
                playing.put(position, fresh.get(fresh.size() - 1));
            }
        }
        children.clear();
        playing.forEach((position, run) -> {
            run.share = mix.of(position);
            children.add(run);
        });
        leader = children.get(mix.weight() > 0.5f ? children.size() - 1 : 0);
        return fresh;
    }

    private Mix mix(float x) {
        for (int i = 0; i < ranges.size(); i++) {
            float min = real(ranges.get(i).min());
            float max = real(ranges.get(i).max());
            if (min <= x && x < max) {
                return new Mix(i, i + 1 == ranges.size() ? 0 : weight(x, min, max, ranges.get(i + 1)));
            }
        }
        engine.assume(Guess.RANGES);
        return new Mix(x < real(ranges.get(0).min()) ? 0 : ranges.size() - 1, 0);
    }

    private float weight(float x, float min, float max, Child.Range next) {
        float low = Math.max(min, real(next.min()));
        float high = Math.min(max, real(next.max()));
        float w = (x - low) / (high - low);
        if (!(low < high && w >= 0.01f)) {
            return 0;
        } else if (w > 0.99f) {
            return 1;
        }
        return body.lerpMode() == 1 ? smooth(smooth(w)) : w;
    }

    private static float smooth(float w) {
        return w * w * (3 - 2 * w);
    }

    private void settle() {
        follow(Objects.requireNonNull(leader));
        length = 0;
        for (Run child : children) {
            length += child.share * child.length;
            loops |= child.loops;
            finished &= child.finished;
        }
    }
}
