package dev.ganglion.formats.blackboard.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the hints of blackboards and expressions have in common. */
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

    /** Writes a hint as the next key of an object, unless it is empty. */
    public static void write(JsonWriter json, Mapping hint) {
        if (!hint.entries().isEmpty()) {
            json.key(KEY).oneLine().value(hint);
        }
    }

    /** Applies a hint. One that is absent, mangled or of another version gives {@code without}. */
    public static <T> T apply(@Nullable TextNode hint, T without, Function<Fields, T> reader) {
        if (!(hint instanceof Mapping mapping) || !mapping.get(VERSION_KEY).equals(Optional.of(Scalar.of(VERSION)))) {
            return without;
        }
        try {
            return reader.apply(Fields.of(mapping, "a hint"));
        } catch (GanglionException e) {
            return without;
        }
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
