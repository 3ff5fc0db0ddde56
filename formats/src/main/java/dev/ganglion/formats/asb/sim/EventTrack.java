package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.formats.asb.schema.EventFile;
import dev.ganglion.formats.baev.text.BaevListing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Fires the events that a leaf times: its own, and those of the nodes above that it leads. */
final class EventTrack {
    private static final float ON_ENTERING = -1;
    private static final float ON_LEAVING = -2;
    /** The game delivers no more for one test. */
    private static final int MOST_RESULTS = 64;

    private final LeafRun leaf;
    private final Set<Key> held = new LinkedHashSet<>(0);

    /** One cue of an Event node. */
    private record Key(int eventNode, int position) {}

    EventTrack(LeafRun leaf) {
        this.leaf = leaf;
    }

    void enter(float frame, boolean backwards) {
        special(ON_ENTERING);
        test(backwards ? frame + 1 : frame - 1, frame, backwards);
    }

    /** Follows a move backwards, which goes round by this last frame if it ends above its start. */
    void retreat(float from, float to, float end) {
        if (to > from) {
            test(from, 0, true);
        }
        test(to > from ? end + 1 : from, to, true);
    }

    void leave() {
        special(ON_LEAVING);
        held.forEach(key -> report(key, "end"));
        held.clear();
    }

    /** Follows a move from one frame to another in a clip with this last frame, which is NaN for a move backwards. */
    void advance(float from, float to, float end) {
        if (from <= to || Float.isNaN(end)) {
            test(from, to);
        } else if (to + (end - from) < from - to) {
            test(from, end);
            test(-1, to);
        } else {
            test(from - end, to);
        }
    }

    private List<Key> keys() {
        Engine engine = leaf.engine;
        List<Key> keys = new ArrayList<>(0);
        for (Run run = leaf; run != null; run = run.parent != null && run.parent.leader == run ? run.parent : null) {
            engine.charge(leaf.id, 1);
            for (int eventNode : run.node.links().events()) {
                int count = engine.cues(eventNode).size();
                engine.charge(leaf.id, count);
                if (engine.events.keys().isEmpty()) {
                    engine.assume(Guess.STORED_EVENTS);
                }
                if (run != leaf) {
                    engine.assume(Guess.EVENT_TIMING);
                }
                for (int i = 0; i < count; i++) {
                    keys.add(new Key(eventNode, i));
                }
            }
        }
        return keys;
    }

    private EventFile.Cue cue(Key key) {
        return leaf.engine.cues(key.eventNode()).get(key.position());
    }

    private void special(float frame) {
        for (Key key : keys()) {
            if (!cue(key).hold() && cue(key).start() == frame) {
                leaf.engine.assume(Guess.EVENT_TIMING);
                report(key, "trigger");
            }
        }
    }

    private void test(float from, float to) {
        test(from, to, false);
    }

    private void test(float from, float to, boolean backwards) {
        Set<Key> active = new HashSet<>(0);
        int results = 0;
        for (Key key : keys()) {
            EventFile.Cue cue = cue(key);
            boolean within = backwards
                    ? to <= cue.start() && (cue.hold() ? cue.end() >= 0 && cue.end() < from : cue.start() < from)
                    : from < cue.start() && (cue.hold() ? cue.end() >= 0 && cue.end() <= to : cue.start() <= to);
            boolean holds = cue.hold() && cue.start() <= to && (cue.end() < 0 || to <= cue.end());
            boolean special = !cue.hold() && (cue.start() == ON_ENTERING || cue.start() == ON_LEAVING);
            if (special || !(within || holds) || ++results > MOST_RESULTS) {
                continue;
            }
            if (!cue.hold()) {
                report(key, "trigger");
            } else if (held.add(key)) {
                report(key, "begin");
            }
            if (holds) {
                active.add(key);
            }
        }
        for (Iterator<Key> each = held.iterator(); each.hasNext(); ) {
            Key key = each.next();
            if (!active.contains(key)) {
                each.remove();
                report(key, "end");
            }
        }
    }

    private void report(Key key, String phase) {
        Engine engine = leaf.engine;
        EventFile.Cue cue = cue(key);
        List<Value> values = cue.values().stream().map(leaf::value).toList();
        float weight = 1;
        for (Run run = leaf; run != null; run = run.parent) {
            engine.charge(leaf.id, 1);
            weight *= run.share;
        }
        engine.charge(leaf.id, values.size());
        engine.probe.did(
                () -> "fires " + BaevListing.call(cue.name(), values) + (cue.hold() ? " (" + phase + ")" : ""));
        engine.note(
                "animation-event",
                engine.ids.get(key.eventNode()),
                cue.name(),
                BaevListing.call(cue.name(), values) + (cue.hold() ? " " + phase + "s" : ""),
                Mapping.builder()
                        .put("phase", phase)
                        .put("values", Sequence.of(values, Value::toNode))
                        .put("clip", leaf.clip)
                        .put("frame", leaf.frame)
                        .put("weight", weight)
                        .build());
    }
}
