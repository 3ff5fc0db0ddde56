package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.Source;
import java.util.List;

/** The stored value of one calculation record in one running node. */
final class Smoother {
    private final Source.Calculation record;
    private final float turn;
    private float stored;
    private Value goal = Value.of(0f);
    private boolean started;
    private int steppedAt = -1;

    Smoother(Source.Calculation record) {
        this.record = record;
        this.turn = switch (record.mode()) {
            case 1, 3 -> 360f;
            case 2, 4 -> (float) (2 * Math.PI);
            default -> 0f;
        };
    }

    /** It starts on first use, and then steps once a tick, however many parameters read it. */
    boolean isDue(int tick, boolean entering) {
        return !started || (!entering && steppedAt != tick);
    }

    void step(Value given, int tick, float dt) {
        goal = given;
        float input = given.asFloat();
        if (!started) {
            stored = record.initial() >= 0 ? record.initial() : input;
        }
        started = true;
        steppedAt = dt > 0 ? tick : steppedAt;
        float most = record.maxStep() * dt;
        if (!(record.maxStep() > 0)) {
            stored = input;
        } else if (turn == 0) {
            stored = Math.abs(input - stored) <= most ? input : stored + Math.copySign(most, input - stored);
        } else {
            float gap = shorter(wrap(input) - wrap(stored));
            stored = Math.abs(gap) <= most ? wrap(input) : wrap(wrap(stored) + Math.copySign(most, gap));
        }
    }

    /** A search takes another input to give the result that it would come to in time. */
    Value result(Probe probe) {
        Value present = goal;
        float now = stored;
        return probe.compute(
                List.of(goal),
                input -> Value.of(
                        result(input.get(0).equals(present) ? now : input.get(0).asFloat())));
    }

    private float result(float stored) {
        float value = record.mode() == 3 || record.mode() == 4 ? shorter(wrap(stored)) : stored;
        return Math.min(record.max(), Math.max(record.min(), record.offset() + record.scale() * value));
    }

    private float wrap(float angle) {
        float within = angle % turn;
        return within < 0 ? within + turn : within;
    }

    private float shorter(float gap) {
        return Math.abs(gap) > turn / 2 ? gap - Math.copySign(turn, gap) : gap;
    }
}
