package dev.ganglion.formats.baev.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Writes the JSON of dt-12345/asb. That tool takes every top-level key for a hash, so the hints stand inside the
 * groups, and those of the whole file in the first.
 */
public final class BaevJsonWriter {
    private final JsonWriter json;
    private final Context context;
    private final Set<String> losses = new HashSet<>();

    public BaevJsonWriter(JsonWriter json, Context context) {
        this.json = json;
        this.context = context;
    }

    public static byte[] write(Baev model, Context context) {
        return new BaevJsonWriter(new JsonWriter(4, 4096), context).file(model);
    }

    private byte[] file(Baev model) {
        boolean otherVersion = model.version() != Baev.Version.V1_0_0 && keeps("the version, " + model.version());
        boolean positions = !context.plain() && !LayoutHints.inKeyOrder(model);
        boolean layoutDue = !context.plain()
                && !Hints.lines(line -> LayoutHints.write(model, line)).isEmpty();
        boolean anyGroup = false;
        json.beginObject();
        for (Map.Entry<Integer, List<Integer>> key :
                LayoutHints.indicesByHash(model, context).entrySet()) {
            json.key(Hex.of(key.getKey())).beginArray();
            for (int index : key.getValue()) {
                boolean withLayout = layoutDue && !anyGroup;
                anyGroup = true;
                group(model.groups().get(index), positions || otherVersion || withLayout, () -> {
                    if (positions) {
                        json.key("Position").value(index);
                    }
                    fileHints(model, otherVersion, withLayout);
                });
            }
            json.endArray();
        }
        if (!anyGroup && (otherVersion || layoutDue)) {
            Hints.begin(json.key(Hints.KEY));
            fileHints(model, otherVersion, layoutDue);
            json.endObject();
        }
        return json.endObject().toBytes();
    }

    /** Every group repeats the version, so that it is not lost with any one of them. */
    private void fileHints(Baev model, boolean version, boolean layout) {
        if (version) {
            json.key("File Version").value(model.version().toString());
        }
        if (layout) {
            json.key("Layout").value(true);
            LayoutHints.write(model, json);
        }
    }

    /** Whether content that the dialect has no place for is written. If not, that is reported once. */
    private boolean keeps(String content) {
        if (context.plain() && losses.add(content)) {
            context.report(Rule.LOST_CONTENT, Place.NOWHERE, "plain JSON leaves out " + content);
        }
        return !context.plain();
    }

    public void group(Baev.Group group) {
        group(group, false, () -> {});
    }

    private void group(Baev.Group group, boolean hinted, Runnable hints) {
        json.beginObject().key("Hash").value(Hex.of(group.hash()));
        json.key("Unknown").unsigned(group.length()).key("Event").beginObject();
        List<Baev.Event> events = group.events();
        Map<String, Integer> last = new HashMap<>();
        IntStream.range(0, events.size()).forEach(i -> last.put(events.get(i).name(), i));
        List<Integer> repeats = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            if (last.getOrDefault(events.get(i).name(), i) == i) {
                json.key(events.get(i).name());
                event(events.get(i));
            } else if (keeps("all but the last of the events that share a name in one group")) {
                repeats.add(i);
            }
        }
        json.endObject();
        if (hinted || !repeats.isEmpty()) {
            Hints.begin(json.key(Hints.KEY).oneLine());
            hints.run();
            if (!repeats.isEmpty()) {
                json.key("Repeated Events").array(repeats, i -> {
                    json.beginObject().key("Position").value(i);
                    json.key("Name").value(events.get(i).name()).key("Event");
                    event(events.get(i));
                    json.endObject();
                });
            }
            json.endObject();
        }
        json.endObject();
    }

    private void event(Baev.Event event) {
        json.beginObject();
        if (!event.triggers().isEmpty()) {
            json.key("Trigger Array").array(event.triggers(), mark -> mark(mark, false));
        }
        if (!event.holds().isEmpty()) {
            json.key("Hold Array").array(event.holds(), mark -> mark(mark, true));
        }
        boolean usual = event.kind() == EventNumbers.usualKind(event.holds())
                && event.number() >= 0
                && event.number() == EventNumbers.usualNumber(event);
        if (!usual && keeps("the kinds and numbers of events that Tears of the Kingdom does not have")) {
            json.key(Hints.KEY).oneLine().beginObject().key("Name").value(event.name());
            if (event.kind() != EventNumbers.usualKind(event.holds())) {
                json.key("Kind").unsigned(event.kind());
            }
            json.key("Number").unsigned(event.number()).endObject();
        }
        json.endObject();
    }

    private void mark(Baev.Mark mark, boolean hold) {
        json.beginObject().key("Parameters").array(mark.values(), this::value);
        json.key("Start Frame").value(mark.start());
        if (hold) {
            json.key("End Frame").value(mark.end());
        } else if (Float.floatToRawIntBits(mark.end()) != 0 && keeps("the last frame of a trigger")) {
            json.key(Hints.KEY).oneLine().beginObject();
            json.key("End Frame").value(mark.end()).endObject();
        }
        json.endObject();
    }

    private void value(Value value) {
        if (value instanceof Value.Real real) {
            json.value(real.value());
        } else if (value instanceof Value.Vector vector) {
            json.value(vector.value());
        } else if (value instanceof Value.Str text) {
            json.value(text.value());
        } else {
            json.unsigned(value.asInt());
        }
    }
}
