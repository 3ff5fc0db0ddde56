package dev.ganglion.formats.aamp.sim;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.schema.Cue;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Trees;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/** One clip being played, and its events. */
final class Playback {
    private static final float USUAL_FRAMES = 30;

    private final Element element;
    private final Stage stage;
    private final List<Cue> cues;
    private final BitSet held = new BitSet();
    private final double start;
    private final double length;
    private final double rate;
    private final boolean reverse;
    // How far the clip may go in all its loops, and how far it has gone, in frames.
    private final double total;
    private double played;
    private boolean begun;

    Playback(Element element, Stage stage, SplittableRandom random) {
        this.element = element;
        this.stage = stage;
        cues = Cue.of(element);
        List<Parameter> control = element.values(Keys.FRAME_CTRL);
        float endFrame = Trees.real(control, Keys.END_FRAME, -1);
        World.Clip clip = clip(endFrame);
        start = finite(Trees.real(control, Keys.START_FRAME, 0));
        length = finite((endFrame < 0 ? clip.frames() : endFrame) - start);
        rate = finite(Trees.real(control, Keys.RATE, 1));
        reverse = Trees.bool(control, Keys.REVERSE_PLAY, false);
        double loops = Trees.real(control, Keys.LOOP_STOP_COUNT, -1);
        if (loops > 0) {
            stage.assume(
                    "aamp.loop-count", "LoopStopCount, plus up to LoopStopCountRandom, is how often a clip is played");
            total = length
                    * (loops + random.nextDouble() * finite(Trees.real(control, Keys.LOOP_STOP_COUNT_RANDOM, 0)));
        } else {
            total = clip.loop() ? Double.POSITIVE_INFINITY : length;
        }
    }

    private static double finite(double value) {
        return Double.isFinite(value) ? Math.max(0, value) : 0;
    }

    private World.Clip clip(float endFrame) {
        String name = element.clip();
        if (name.isEmpty()) {
            return new World.Clip(0, false);
        }
        return stage.world().clip(name).orElseGet(() -> {
            if (endFrame < 0) {
                stage.assume(
                        name,
                        "the clip " + name + " lasts " + Numbers.brief(USUAL_FRAMES) + " frames and does not loop");
            }
            return new World.Clip(USUAL_FRAMES, false);
        });
    }

    boolean finished() {
        return begun && !(played < total);
    }

    float frame() {
        double inLoop = length == 0 ? 0 : played % length;
        inLoop = inLoop == 0 && played > 0 && finished() ? length : inLoop;
        return (float) (start + (reverse ? length - inLoop : inLoop));
    }

    /** Moves on by some frames of game time; the first call shows the first frame. */
    void advance(double frames) {
        if (finished()) {
            return;
        }
        double before = played;
        boolean first = !begun;
        played = first ? 0 : Math.min(total, played + frames * rate);
        begun = true;
        stage.probe.waiting(
                element.id(),
                Double.isFinite(total) && rate > 0 ? (total - played) / rate / AampSimulator.FRAMES_PER_SECOND : 0);
        for (int i = 0; i < cues.size(); i++) {
            stage.spend(element.id());
            Cue cue = cues.get(i);
            if (cue.held()) {
                boolean inside = frame() >= cue.start() && (cue.end() < 0 || frame() < cue.end());
                // A span shorter than a tick still begins and ends.
                hold(i, held.get(i) || passes(cue, before, first));
                hold(i, inside && !finished());
            } else if (passes(cue, before, first)) {
                note("trigger", cue, cue.label());
            }
        }
    }

    /** Whether the last advance reached the frame at which an event begins, in any loop. */
    private boolean passes(Cue cue, double before, boolean first) {
        double frame = cue.start() < 0 ? start + length : cue.start();
        double at = reverse ? start + length - frame : frame - start;
        if (!(at >= 0 && at <= length)) {
            return false;
        }
        if (first) {
            return at == 0;
        }
        double next = at > before || length == 0 ? at : at + length * (Math.floor((before - at) / length) + 1);
        return next > before && next <= played && (at > 0 || next < total);
    }

    private void hold(int index, boolean on) {
        if (held.get(index) != on) {
            held.set(index, on);
            Cue cue = cues.get(index);
            note(on ? "hold" : "release", cue, cue.label() + (on ? " begins" : " ends"));
        }
    }

    /** Ends the events that are held. */
    void stop() {
        for (int i = held.nextSetBit(0); i >= 0; i = held.nextSetBit(i + 1)) {
            hold(i, false);
        }
    }

    private void note(String kind, Cue cue, String text) {
        String name = cue.value().isEmpty() ? Integer.toString(cue.type()) : cue.value();
        Mapping more = Mapping.builder().put("type", cue.type()).build();
        stage.probe.did(() -> "fires " + text);
        stage.emit(new Event.Note(stage.tick(), kind, element.id(), name, text, more));
    }
}
