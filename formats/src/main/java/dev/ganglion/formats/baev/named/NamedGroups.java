package dev.ganglion.formats.baev.named;

import static dev.ganglion.core.named.Shape.field;

import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.BaevJsonReader;
import dev.ganglion.formats.baev.text.EventNumbers;
import dev.ganglion.formats.baev.text.Hex;
import java.util.List;
import java.util.Optional;

/** Groups in the named form, of an archive or of an ASB file that carries its events. */
public final class NamedGroups {
    private NamedGroups() {}

    public static Shape shape() {
        Shape.Field values = field("values", Shape.ANY, "Numbers, texts and vectors; 5 is an int and 5.0 a float");
        Shape trigger = Shape.struct(
                field("at", Shape.NUMBER, "The frame"), field("to", Shape.NUMBER, "Unused in a trigger"), values);
        Shape hold = Shape.struct(
                field("from", Shape.NUMBER, "The first frame"),
                field("to", Shape.NUMBER, "The last frame; leave it out for no end"),
                values);
        Shape event = Shape.struct(
                field("name", Shape.TEXT, "The name, if it is not the key"),
                field("kind", Shape.INTEGER, "0 trigger, 1 hold; follows from the marks"),
                field("number", Shape.INTEGER, "The game's number; known for Tears of the Kingdom's events"),
                field("triggers", Shape.list(trigger), "The moments at which it fires"),
                field("holds", Shape.list(hold), "The stretches in which it is active"));
        Shape group = Shape.struct(
                field("hash", Shape.ANY, "A hash of something unknown"),
                field("length", Shape.INTEGER, "Usually the clip's frame count plus 1"),
                field("events", new Shape.Table(event, true), "The events by name"));
        return new Shape.Items(group, true, "");
    }

    public static Mapping write(Baev.Group group) {
        Ids ids = new Ids();
        Mapping.Builder events = Mapping.builder();
        for (Baev.Event event : group.events()) {
            String id = ids.next(event.name());
            events.put(id, event(id, event));
        }
        Mapping.Builder out = Mapping.builder();
        if (group.hash() != 0) {
            out.put("hash", Scalar.plain(Hex.of(group.hash())));
        }
        if (group.length() != 0) {
            out.put("length", Integer.toUnsignedLong(group.length()));
        }
        return out.putUnlessEmpty("events", events.build()).build();
    }

    private static Mapping event(String id, Baev.Event event) {
        Mapping.Builder out = Mapping.builder();
        if (!Ids.withoutRepeat(id).equals(event.name())) {
            out.put("name", event.name());
        }
        if (event.kind() != EventNumbers.usualKind(event.holds())) {
            out.put("kind", Integer.toUnsignedLong(event.kind()));
        }
        if (event.number() < 0 || event.number() != EventNumbers.usualNumber(event)) {
            out.put("number", Integer.toUnsignedLong(event.number()));
        }
        return out.putUnlessEmpty("triggers", Sequence.of(event.triggers(), mark -> mark(mark, false)))
                .putUnlessEmpty("holds", Sequence.of(event.holds(), mark -> mark(mark, true)))
                .build();
    }

    private static Mapping mark(Baev.Mark mark, boolean hold) {
        Mapping.Builder out = Mapping.builder().put(hold ? "from" : "at", mark.start());
        if (Float.compare(mark.end(), hold ? -1 : 0) != 0) {
            out.put("to", mark.end());
        }
        return out.putUnlessEmpty("values", Sequence.of(mark.values(), Value::toNode))
                .build();
    }

    public static Baev.Group read(TextNode node) {
        Fields fields = Fields.of(node, "a group");
        Baev.Group group = new Baev.Group(
                fields.optional("hash").map(Hex::bits).orElse(0),
                fields.optional("length").map(TextNode::asBits32).orElse(0),
                fields.table("events").stream().map(NamedGroups::event).toList());
        fields.refuseOthers();
        return group;
    }

    private static Baev.Event event(Mapping.Entry entry) {
        Fields fields = Fields.of(entry.value(), "an event");
        String name = fields.string("name", Ids.withoutRepeat(entry.name()));
        List<Baev.Mark> triggers = fields.list("triggers", mark -> mark(mark, false));
        List<Baev.Mark> holds = fields.list("holds", mark -> mark(mark, true));
        int kind = fields.optional("kind").map(TextNode::asBits32).orElse(EventNumbers.usualKind(holds));
        Optional<Integer> number = fields.optional("number").map(TextNode::asBits32);
        fields.refuseOthers();
        return new Baev.Event(
                name,
                kind,
                number.orElseGet(
                        () -> EventNumbers.require(name, entry.key().place(), triggers, holds, "give its 'number'")),
                triggers,
                holds);
    }

    private static Baev.Mark mark(TextNode node, boolean hold) {
        Fields fields = Fields.of(node, hold ? "a hold" : "a trigger");
        Baev.Mark mark = new Baev.Mark(
                fields.get(hold ? "from" : "at").asFloat(),
                fields.f32("to", hold ? -1 : 0),
                fields.list("values", BaevJsonReader::value));
        fields.refuseOthers();
        return mark;
    }
}
