package dev.ganglion.formats.asb.text;

import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.baev.text.Hex;
import java.util.List;

/** Writes the records that stand inside nodes, and in hints when nothing uses them. */
final class RecordsToJson {
    private final Members.Sink sink;
    private final JsonWriter json;

    RecordsToJson(Members.Sink sink) {
        this.sink = sink;
        this.json = sink.json;
    }

    void texts(List<String> texts) {
        json.array(texts, json::value);
    }

    void marking(Node.Marking marking) {
        texts(List.of(marking.type(), marking.slot(), marking.name()));
    }

    void blend(Body.MaterialBlend blend) {
        sink.begin()
                .text("Name", blend.name())
                .real("Blend Start", blend.start())
                .end();
    }

    void calculation(Source.Calculation record) {
        sink.begin().calculation(record).end();
    }

    void syncData(SyncData data) {
        Members object = sink.begin().guid(data.guid());
        if (data instanceof SyncData.FadeIn fade) {
            object.parameter("Fade In Frame", fade.frames()).number("Unknown", fade.unknown());
        } else if (data instanceof SyncData.Start start) {
            object.parameter("Sync Start Frame", start.frame())
                    .parameter("Normalized Sync Start Frame", start.progress())
                    .parameter("Unknown", start.unknown());
        }
        object.end();
    }

    void stateTransition(StateTransition transition) {
        sink.begin()
                .number("Current Node", transition.current())
                .number("Target Node", transition.target())
                .word("Check Type", transition.check(), Words.CHECKS)
                .flag("Transition to Next Instead of Target", transition.toNext())
                .flag("Skip Transition", transition.skip())
                .number("Unknown", transition.unknown())
                .list("Parameters", transition.conditions(), this::condition)
                .reserved(transition.reserved())
                .end();
    }

    private void condition(StateTransition.Condition condition) {
        Members object = sink.begin().word("Compare Type", condition.operator(), Words.OPERATORS);
        for (int i = 0; i < condition.operands().size(); i++) {
            object.parameter("Value " + (i + 1), condition.operands().get(i));
        }
        object.end();
    }

    void events(Events events) {
        sink.begin()
                .listUnlessEmpty("Trigger Events", events.triggers(), event -> event(event, false))
                .listUnlessEmpty("Hold Events", events.holds(), event -> event(event, true))
                .end();
    }

    private void event(Events.Entry event, boolean hold) {
        Members object = sink.begin()
                .text("Name", event.name())
                .number("Unknown", event.runtime())
                .text("Hash", Hex.of(event.hash()))
                .real("Start Frame", event.start());
        if (hold) {
            object.real("End Frame", event.end());
        }
        json.key("Parameters").beginArray();
        for (int i = 0; i < event.values().size(); i++) {
            object.value("Parameter " + i, event.values().get(i));
        }
        json.endArray();
        object.end();
    }
}
