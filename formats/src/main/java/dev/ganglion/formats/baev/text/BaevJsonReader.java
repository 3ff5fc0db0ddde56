package dev.ganglion.formats.baev.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Reads the JSON of dt-12345/asb. */
public final class BaevJsonReader {
    private final Context context;

    public BaevJsonReader(Context context) {
        this.context = context;
    }

    public static Baev read(TextNode root, Context context) {
        BaevJsonReader reader = new BaevJsonReader(context);
        Assembler assembler = new Assembler();
        List<Fields> allHints = new ArrayList<>();
        Mistakes.forEach(Fields.entries(root.asMapping()), entry -> {
            if (entry.name().equals(Hints.KEY)) {
                allHints.add(Fields.of(entry.value(), "hints"));
                return;
            }
            int hash = key(entry.key());
            if (!assembler.addKey(hash)) {
                throw entry.key().error("the key " + Hex.of(hash) + " is repeated. Keep one");
            }
            context.mark(entry.key().place(), "key", hash);
            List<TextNode> groups = entry.value().asList();
            for (int i = 0; i < groups.size(); i++) {
                Fields hints = Hints.of(Fields.of(groups.get(i), "a group"));
                allHints.add(hints);
                context.mark(groups.get(i).place(), "key", hash, i);
                int position = Hints.apply(
                        hints,
                        Assembler.ANYWHERE,
                        sound -> sound.get("Position").asInt());
                assembler.add(hash, reader.group(groups.get(i)), position);
            }
        });
        Baev.Version version = allHints.stream()
                .flatMap(hints -> hints.optional("File Version").stream())
                .findFirst()
                .map(LayoutHints::version)
                .orElse(Baev.Version.V1_0_0);
        Fields layout = allHints.stream()
                .filter(hints -> hints.has("Layout"))
                .findFirst()
                .orElse(Hints.of(List.of()));
        return LayoutHints.build(assembler, version, layout);
    }

    private static int key(Scalar key) {
        if (!key.text().regionMatches(true, 0, "0x", 0, 2) || !Numbers.isInteger(key.text())) {
            throw key.error("expected a hash as the key, found '" + key.text() + "'; the hash of that name is "
                    + Hex.of(Baev.hash(key.text())));
        }
        return Hex.bits(key);
    }

    public Baev.Group group(TextNode node) {
        Fields fields = Fields.of(node, "a group");
        int hash = Hex.bits(fields.get("Hash"));
        int length = fields.get("Unknown").asBits32();
        List<Baev.Event> listed = Fields.entries(fields.get("Event")).stream()
                .map(entry -> event(entry.key(), entry.value()))
                .toList();
        List<Baev.Event> events = new ArrayList<>();
        Iterator<Baev.Event> rest = listed.iterator();
        for (TextNode each : Hints.of(fields).list("Repeated Events")) {
            Fields repeat = Fields.of(each, "a repeated event");
            int position = repeat.get("Position").asInt();
            while (events.size() < position && rest.hasNext()) {
                events.add(rest.next());
            }
            events.add(event(repeat.get("Name"), repeat.get("Event")));
        }
        rest.forEachRemaining(events::add);
        fields.warnOfOthers(context);
        return new Baev.Group(hash, length, events);
    }

    private Baev.Event event(TextNode key, TextNode node) {
        String name = key.asString();
        Fields fields = Fields.of(node, "an event");
        List<Baev.Mark> triggers = fields.list("Trigger Array", mark -> mark(mark, false));
        List<Baev.Mark> holds = fields.list("Hold Array", mark -> mark(mark, true));
        Fields notes = Hints.of(fields);
        fields.warnOfOthers(context);
        // A number that was noted for another name is stale.
        Fields own = notes.string("Name", name).equals(name) ? notes : Hints.of(List.of());
        int kind = own.optional("Kind").map(TextNode::asBits32).orElse(EventNumbers.usualKind(holds));
        int number = own.optional("Number")
                .map(TextNode::asBits32)
                .orElseGet(() -> EventNumbers.require(
                        name, key.place(), triggers, holds, "add \"Ganglion\": {\"Number\": N} to it"));
        return new Baev.Event(name, kind, number, triggers, holds);
    }

    private Baev.Mark mark(TextNode node, boolean hold) {
        Fields fields = Fields.of(node, hold ? "a hold" : "a trigger");
        Baev.Mark mark = new Baev.Mark(
                fields.get("Start Frame").asFloat(),
                hold ? fields.get("End Frame").asFloat() : Hints.of(fields).f32("End Frame", 0),
                fields.list("Parameters", BaevJsonReader::value));
        fields.ignore(Hints.KEY).warnOfOthers(context);
        return mark;
    }

    /** A value has no field to take its type from, so its spelling gives it. */
    public static Value value(TextNode node) {
        if (node.isNull() || node instanceof Mapping) {
            throw node.expected("a number, a text or a list of three numbers");
        }
        Value value = Value.parse(node);
        if (value instanceof Value.Bool) {
            return Value.of(value.asInt());
        }
        return value instanceof Value.Int ? Value.of(node.asBits32()) : value;
    }
}
