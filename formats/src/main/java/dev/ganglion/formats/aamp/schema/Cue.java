package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.formats.aamp.Parameter;
import java.util.List;
import java.util.stream.Stream;

/**
 * An event of a clip: at one frame, or held over a span.
 *
 * @param type the event's {@code TypeIndex}
 * @param end the last frame of a held event; negative for the end of the clip
 */
public record Cue(boolean held, int type, float start, float end, String value) {
    public static List<Cue> of(Element element) {
        return Stream.concat(
                        element.extension(Keys.TRIGGER_EVENTS).stream().map(event -> of(false, event.parameters())),
                        element.extension(Keys.HOLD_EVENTS).stream().map(event -> of(true, event.parameters())))
                .toList();
    }

    private static Cue of(boolean held, List<Parameter> event) {
        return new Cue(
                held,
                Trees.integer(event, Keys.TYPE_INDEX, 0),
                Trees.real(event, held ? Keys.START_FRAME : Keys.FRAME, 0),
                Trees.real(event, Keys.END_FRAME, -1),
                Trees.string(event, Keys.VALUE));
    }

    /** The type and the value. */
    public String label() {
        return "event " + type + (value.isEmpty() ? "" : " " + value);
    }

    @Override
    public String toString() {
        return label()
                + (held
                        ? " from frame " + Numbers.brief(start) + " to " + (end < 0 ? "the end" : Numbers.brief(end))
                        : " at frame " + Numbers.brief(start));
    }
}
