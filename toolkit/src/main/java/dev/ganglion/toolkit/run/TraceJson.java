package dev.ganglion.toolkit.run;

import dev.ganglion.core.sim.Event;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;

/** An event as one object of {@code run --json}. */
public final class TraceJson {
    private TraceJson() {}

    public static Mapping of(Event event) {
        if (event instanceof Event.Call call) {
            return more(
                    start("call", event)
                            .put("node", call.node())
                            .put("name", call.name())
                            .put("value", call.value().toNode()),
                    call.more());
        } else if (event instanceof Event.Tick tick) {
            return tick(tick);
        } else if (event instanceof Event.Enter enter) {
            return start("enter", event).put("node", enter.node()).build();
        } else if (event instanceof Event.Leave leave) {
            return start("leave", event).put("node", leave.node()).build();
        } else if (event instanceof Event.Set set) {
            return start("set", event)
                    .put("name", set.name())
                    .put("value", set.value().toNode())
                    .build();
        } else if (event instanceof Event.Assumed assumed) {
            return start("assumed", event)
                    .put("name", assumed.subject())
                    .put("message", assumed.message())
                    .build();
        } else if (event instanceof Event.Fault fault) {
            return start("fault", event)
                    .put("node", fault.node())
                    .put("message", fault.message())
                    .build();
        } else if (event instanceof Event.Note note) {
            return more(
                    start(note.kind(), event)
                            .put("node", note.node())
                            .put("name", note.name())
                            .put("message", note.text()),
                    note.more());
        }
        String outcome = ((Event.End) event).outcome();
        return Mapping.builder()
                .put("event", "end")
                .put("ticks", event.tick())
                .put("outcome", outcome.isEmpty() ? Scalar.NULL : Scalar.of(outcome))
                .build();
    }

    private static Mapping.Builder start(String kind, Event event) {
        return Mapping.builder().put("event", kind).put("tick", event.tick());
    }

    private static Mapping more(Mapping.Builder line, Mapping more) {
        Mapping whole = line.build();
        for (Mapping.Entry entry : more.entries()) {
            whole = whole.with(entry.name(), entry.value());
        }
        return whole;
    }

    private static Mapping tick(Event.Tick tick) {
        Mapping.Builder line = start("tick", tick)
                .put("active", Sequence.of(tick.active(), id -> Scalar.of(id)))
                .putUnlessEmpty("result", Scalar.of(tick.result()));
        if (tick.playing() != null) {
            line.put(
                    "playing",
                    Sequence.of(
                            tick.playing(),
                            clip -> Mapping.builder()
                                    .put("name", clip.name())
                                    .put("weight", clip.weight())
                                    .put("frame", clip.frame())
                                    .build()));
        }
        return line.build();
    }
}
