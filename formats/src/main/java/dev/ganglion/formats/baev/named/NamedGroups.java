package dev.ganglion.formats.baev.named;

import static dev.ganglion.core.declare.Codec.FLOAT;
import static dev.ganglion.core.declare.Codec.U32;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.BaevJsonReader;
import dev.ganglion.formats.baev.text.EventNumbers;
import dev.ganglion.formats.baev.text.Hex;
import java.util.List;

/** Groups in the named form, of an archive or of an ASB file that carries its events. */
public final class NamedGroups {
    public static final Codec<Baev.Group> GROUP = Codec.struct("a group", NamedGroups::group);

    private static final Codec<Integer> UNSIGNED = U32.reading(TextNode::asBits32);
    private static final Codec<List<Value>> VALUES = Codec.leaf(
                    LeafType.ANY, BaevJsonReader::value, Value::toNode, Value.none())
            .list()
            .described(Schema.ANY);

    private NamedGroups() {}

    private static Baev.Group group(Declaration<Baev.Group> d) {
        Codec<Baev.Event> event = Codec.struct("an event", NamedGroups::event);
        return new Baev.Group(
                d.optional("hash", Hex.CODEC, Baev.Group::hash, 0, "A hash of something unknown"),
                d.optional("length", UNSIGNED, Baev.Group::length, 0, "Usually the clip's frame count plus 1"),
                d.items("events", event.byName(Baev.Event::name, true), Baev.Group::events, "The events by name"));
    }

    private static Baev.Event event(Declaration<Baev.Event> d) {
        String name = d.name(Baev.Event::name);
        List<Baev.Mark> triggers = d.last().items("triggers", marks(false), Baev.Event::triggers, "When it fires");
        List<Baev.Mark> holds = d.last().items("holds", marks(true), Baev.Event::holds, "When it is active");
        int kind = d.optional("kind", UNSIGNED, Baev.Event::kind, EventNumbers.usualKind(holds), "0 trigger, 1 hold");
        Integer number = d.nullable(
                "number",
                UNSIGNED,
                own -> own.number() < 0 || own.number() != EventNumbers.usualNumber(own) ? own.number() : null,
                "The game's number; known for Tears of the Kingdom's events");
        if (number == null) {
            number =
                    d.isSound() ? EventNumbers.require(name, d.key().place(), triggers, holds, "give its 'number'") : 0;
        }
        return new Baev.Event(name, kind, number, triggers, holds);
    }

    private static Codec<List<Baev.Mark>> marks(boolean hold) {
        return Codec.<Baev.Mark>struct(
                        hold ? "a hold" : "a trigger",
                        d -> new Baev.Mark(
                                d.required(hold ? "from|min" : "at", FLOAT, Baev.Mark::start, "Its first frame"),
                                d.optional("to|max", FLOAT, Baev.Mark::end, hold ? -1f : 0f, "A hold's last frame"),
                                d.items("values", VALUES, Baev.Mark::values, "5 is an int and 5.0 a float")))
                .list();
    }
}
