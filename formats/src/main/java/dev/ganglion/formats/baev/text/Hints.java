package dev.ganglion.formats.baev.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** What the hints of BAEV and ASB texts have in common. */
public final class Hints {
    /** The key under which JSON holds what the peer's dialect has no place for. */
    public static final String KEY = "Ganglion";

    private static final String VERSION_KEY = "Version";
    private static final int VERSION = 1;

    private Hints() {}

    /** Begins an object of hints. */
    public static JsonWriter begin(JsonWriter json) {
        return json.beginObject().key(VERSION_KEY).value(VERSION);
    }

    /** The hints of an object; none if it has none. */
    public static Fields of(Fields owner) {
        return Fields.of(owner.optional(KEY).orElse(Mapping.EMPTY), "the notes under '" + KEY + "'");
    }

    /** Reads advisory hints. Those that are damaged, or of a later version, give the fallback. */
    public static <T> T advisory(Fields hints, Function<Fields, T> reader, T fallback) {
        try {
            return hints.integer(VERSION_KEY, 1, VERSION, 0) == 0 ? fallback : reader.apply(hints);
        } catch (GanglionException e) {
            return fallback;
        }
    }

    /** Hints for the named form: the object that {@code members} fills, on one line of ASCII; none if it stays empty. */
    public static List<String> lines(Consumer<JsonWriter> members) {
        JsonWriter json = begin(new JsonWriter(0, 256));
        int empty = json.toBytes().length;
        members.accept(json);
        if (json.toBytes().length == empty) {
            return List.of();
        }
        StringBuilder line = new StringBuilder();
        new String(json.endObject().toBytes(), UTF_8).chars().forEach(c -> {
            if (c < 0x7F) {
                line.append((char) c);
            } else {
                line.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            }
        });
        return List.of(line.toString());
    }

    /** The reverse of {@link #lines}. */
    public static Fields of(List<String> lines) {
        for (String line : lines) {
            try {
                if (line.startsWith("{\"" + VERSION_KEY)) {
                    return Fields.of(Text.of(line).tree(), "hints");
                }
            } catch (GanglionException e) {
                // A damaged hint is dropped.
            }
        }
        return Fields.of(Mapping.EMPTY, "hints");
    }

    /** Writes {@code 0x} and eight hex digits. */
    public static String hex(int bits) {
        return "0x" + HexFormat.of().toHexDigits(bits);
    }

    /** Reads 32 bits from a number, or from text that holds one. */
    public static int bits(TextNode node) {
        return node instanceof Scalar scalar
                ? new Scalar(scalar.text(), false, "", node.line(), node.column()).asBits32()
                : node.asBits32();
    }
}
