package dev.ganglion.formats.asb.sim;

import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Sequential. It keeps its own time, also below a blender. */
final class SequenceRun extends Run {
    private final Body.Sequential body;
    private final List<Child> steps;
    private int position = -1;
    private int passes;
    private boolean waiting;

    SequenceRun(Seat seat) {
        super(seat);
        this.body = (Body.Sequential) node.body();
        this.steps = node.links().children();
    }

    @Override
    void start(float progress) {
        if (steps.isEmpty()) {
            finishEmpty();
        } else {
            next(0);
        }
    }

    @Override
    void play(@Nullable Drive drive) {
        Run present = leader;
        if (finished || present == null) {
            return;
        } else if (waiting) {
            waiting = false;
            next(0);
            return;
        }
        engine.schedule(() -> present.advance(null), () -> {
            follow(present);
            if (present.finished && hasNext()) {
                engine.assume(Guess.SEQUENCE_TIMING);
                finished = false;
                waiting = whole(body.nextTick()) != 0;
                if (!waiting) {
                    next(0);
                }
            }
        });
    }

    private boolean hasNext() {
        if (position + 1 < steps.size()) {
            return true;
        }
        int count = whole(body.passCount());
        return truth(body.loop()) && (count <= 0 || passes + 1 < count);
    }

    /** Starts the next child, skipping those that are finished as soon as they start. */
    private void next(int skipped) {
        if (leader != null) {
            dismiss(leader);
        }
        if (++position == steps.size()) {
            position = 0;
            passes++;
        }
        Run child = spawn(steps.get(position).node());
        leader = child;
        engine.schedule(() -> child.enter(AFRESH), () -> {
            follow(child);
            if (child.finished && skipped < steps.size() && hasNext()) {
                next(skipped + 1);
            }
        });
    }
}
