package dev.ganglion.formats.asb.sim;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays one child at a time, and cross-fades from those that it played before. */
abstract class SwitchingRun extends Run {
    private static final float SHORTEST_FADE = 0.01f;
    /** Switching faster than fades end would otherwise keep ever more children. */
    private static final int MOST_FADING = 8;

    /** The weights that the earlier children had when the fade began. */
    private final Map<Run, Float> fading = new LinkedHashMap<>();

    private float fadeFrames;
    private float time = 1;

    SwitchingRun(Seat seat) {
        super(seat);
    }

    /**
     * Enters a node in the place of the present child.
     *
     * @param usualFade the fade if the node has none of its own; negative never to fade
     */
    final void switchTo(int target, float progress, float usualFade, Runnable after) {
        if (usualFade < 0) {
            List.copyOf(children).forEach(this::dismiss);
        }
        fading.clear();
        children.forEach(child -> fading.put(child, child.share));
        Run next = spawn(target);
        leader = next;
        next.share = fading.isEmpty() ? 1 : 0;
        engine.schedule(() -> next.enter(progress), () -> beginFade(next, usualFade), after);
    }

    private void beginFade(Run next, float usualFade) {
        follow(next);
        if (fading.isEmpty()) {
            return;
        }
        engine.assume(Guess.FADES);
        float own = next.fadeIn();
        fadeFrames = own >= 0 ? own : usualFade;
        time = fadeFrames >= SHORTEST_FADE ? 0 : 1;
        if (fading.size() > MOST_FADING) {
            Run oldest = children.get(0);
            fading.merge(children.get(1), Objects.requireNonNull(fading.remove(oldest)), Float::sum);
            dismiss(oldest);
        }
        weigh(next);
    }

    /** Lets a tick of the fade pass. */
    final void fade() {
        if (!fading.isEmpty() && leader != null) {
            time += engine.dt / fadeFrames;
            weigh(leader);
        }
    }

    private void weigh(Run present) {
        if (time >= 1) {
            present.share = 1;
            fading.keySet().forEach(this::dismiss);
            fading.clear();
            return;
        }
        present.share = time < 0.5f ? 2 * time * time : 1 - 2 * (1 - time) * (1 - time);
        fading.forEach((run, weight) -> run.share = weight * (1 - present.share));
    }

    /** Lets the fade and the children play, and then does {@code after} with the present child. */
    final void playChildren(@Nullable Drive drive, Consumer<Run> after) {
        fade();
        Run present = leader;
        if (present != null) {
            engine.scheduleEach(children, child -> child.advance(drive), () -> {
                follow(present);
                after.accept(present);
            });
        }
    }
}
