package dev.ganglion.toolkit.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.formats.Logic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Merges texts by their lines, which keeps the comments, labels and layout that the named form has no room for. */
final class LineMerge {
    private static final String TEXT = "text";
    private static final Shape SHAPE = Shape.struct(Shape.field(TEXT, Shape.SOURCE, ""));

    private LineMerge() {}

    /** The merged text, if no lines clash and it means the same as {@code expected}, the merge by meaning. */
    static Optional<byte[]> of(Source base, List<Source> mods, byte[] expected) {
        List<String> clashes = new ArrayList<>();
        Mapping original = lines(base);
        Mapping merged = original;
        for (Source mod : mods) {
            merged = new TreeMerge(false, (spot, message, ours, theirs) -> clashes.add(message))
                    .merge(original, merged, lines(mod), SHAPE);
        }
        if (!clashes.isEmpty()) {
            return Optional.empty();
        }
        byte[] text = merged.get(TEXT).orElseThrow().asString().getBytes(ISO_8859_1);
        try {
            Logic<?> logic = mods.get(0).read();
            return logic.reread(text).sameMeaning(logic.reread(expected)) ? Optional.of(text) : Optional.empty();
        } catch (GanglionException e) {
            // Lines that do not clash can still make no valid file, as when both sides number a new node alike.
            return Optional.empty();
        }
    }

    /** One character for each byte, so that any encoding passes through. */
    private static Mapping lines(Source source) {
        return Mapping.builder()
                .put(TEXT, new String(source.item().content(), ISO_8859_1))
                .build();
    }
}
