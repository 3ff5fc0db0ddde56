package dev.ganglion.formats.hints;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The hints of the formats whose text is JSON: objects with a version, which hold what the peers' dialects lose. */
public final class Hints {
    /** The key under which they stand in JSON. */
    public static final String KEY = "Ganglion";

    private static final String VERSION_KEY = "v";
    private static final int VERSION = 1;

    private Hints() {}

    /** A hint with its version in front, or an empty mapping if there is nothing to say. */
    public static Mapping versioned(Mapping.Builder content) {
        List<Mapping.Entry> entries = new ArrayList<>(content.build().entries());
        if (!entries.isEmpty()) {
            entries.add(0, new Mapping.Entry(VERSION_KEY, Scalar.of(VERSION)));
        }
        return Mapping.of(entries);
    }

    /** Begins a hint that is written as it is made. */
    public static JsonWriter begin(JsonWriter json) {
        return json.beginObject().key(VERSION_KEY).value(VERSION);
    }

    /** Writes a hint as the next key of an object, unless it is empty. */
    public static void write(JsonWriter json, Mapping hint) {
        if (!hint.entries().isEmpty()) {
            json.key(KEY).oneLine().value(hint);
        }
    }

    /** The hint of an object; an empty one if it has none. */
    public static Fields of(Fields owner) {
        return Fields.of(owner.optional(KEY).orElse(Mapping.EMPTY), "the notes under '" + KEY + "'");
    }

    /** The first of {@link #read these lines}; an empty hint if there is none. */
    public static Fields of(List<String> lines) {
        return Fields.of(read(lines).stream().findFirst().orElse(Mapping.EMPTY), "hints");
    }

    /** Applies a hint. One that is absent, mangled or of another version gives {@code without}. */
    public static <T> T apply(@Nullable TextNode hint, T without, Function<Fields, T> reader) {
        return hint instanceof Mapping mapping ? apply(Fields.of(mapping, "a hint"), without, reader) : without;
    }

    public static <T> T apply(Fields hint, T without, Function<Fields, T> reader) {
        try {
            return hint.optional(VERSION_KEY).equals(Optional.of(Scalar.of(VERSION))) ? reader.apply(hint) : without;
        } catch (GanglionException e) {
            return without;
        }
    }

    /** A hint as a line of a named file. */
    public static String line(Mapping.Builder content) {
        return inAscii(JsonWriter.line(versioned(content)));
    }

    /** The line for the hint that {@code members} fills; none if it stays empty. */
    public static List<String> lines(Consumer<JsonWriter> members) {
        JsonWriter json = begin(new JsonWriter(0, 256));
        int empty = json.toBytes().length;
        members.accept(json);
        return json.toBytes().length == empty
                ? List.of()
                : List.of(inAscii(new String(json.endObject().toBytes(), UTF_8)));
    }

    /** YAML refuses some characters that JSON leaves as they are, and ends a comment at others. */
    private static String inAscii(String json) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            if (c < 0x7F) {
                line.append(c);
            } else {
                line.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return line.toString();
    }

    /** The hints in the lines of a named file. */
    public static List<Mapping> read(List<String> lines) {
        List<Mapping> hints = new ArrayList<>();
        for (String line : lines) {
            try {
                Mapping hint = Text.of(line).tree().asMapping();
                if (hint.get(VERSION_KEY).isPresent()) {
                    hints.add(hint);
                }
            } catch (GanglionException e) {
                // A hint that was mangled is no loss of meaning.
            }
        }
        return hints;
    }

    /** The items of a list that must have just so many. */
    public static List<TextNode> tuple(TextNode node, int size) {
        if (node.asList().size() != size) {
            throw node.expected("a list of " + size);
        }
        return node.asList();
    }

    public static Sequence numbers(int... numbers) {
        return Sequence.of(IntStream.of(numbers).mapToObj(Scalar::of).toList());
    }
}
