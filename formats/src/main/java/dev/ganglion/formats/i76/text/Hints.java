package dev.ganglion.formats.i76.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * What only a byte-exact file needs, on comment lines. The game can tell none of it, so a stale hint does no harm, and
 * one that cannot be understood is dropped.
 */
public final class Hints {
    private static final String VERSION_KEY = "v";
    private static final int VERSION = 1;

    private final List<String> lines = new ArrayList<>();
    private final Map<String, List<Fields>> read = new HashMap<>();

    /** No hints yet. */
    public Hints() {}

    public static Hints parse(List<String> lines) {
        Hints hints = new Hints();
        for (String line : lines) {
            try {
                Fields fields = Fields.of(Text.of(line).tree(), "a hint");
                if (fields.integer(VERSION_KEY, 0, Integer.MAX_VALUE, 0) == VERSION) {
                    hints.read
                            .computeIfAbsent(fields.string("hint", ""), kind -> new ArrayList<>())
                            .add(fields);
                }
            } catch (GanglionException e) {
                // Hints are advisory.
            }
        }
        return hints;
    }

    public List<String> lines() {
        return lines;
    }

    void add(String kind, UnaryOperator<Mapping.Builder> content) {
        Mapping.Builder hint = Mapping.builder().put(VERSION_KEY, VERSION).put("hint", kind);
        lines.add(YamlWriter.inline(content.apply(hint).build()));
    }

    /** Hands over each hint of a kind. One that the reader refuses is dropped. */
    void each(String kind, Consumer<Fields> reader) {
        for (Fields fields : read.getOrDefault(kind, List.of())) {
            try {
                reader.accept(fields);
            } catch (GanglionException e) {
                // Hints are advisory.
            }
        }
    }

    void addNames(String kind, List<String> names) {
        add(kind, hint -> hint.put("order", Sequence.of(names, Scalar::of)));
    }

    Optional<List<String>> names(String kind) {
        List<List<String>> found = new ArrayList<>();
        each(kind, hint -> found.add(hint.list("order", TextNode::asString)));
        return found.stream().findFirst();
    }
}
