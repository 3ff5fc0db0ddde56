package dev.ganglion.formats.ainb.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.hints.Hints;

/** Finds text that a file's NUL-terminated strings cannot hold, while its line is still known. */
public final class StorableText {
    private StorableText() {}

    /** Refuses such text anywhere in a tree but its hints. Trees are nested no deeper than the limit. */
    public static void require(TextNode node) {
        if (node instanceof Scalar scalar) {
            if (!isStorable(scalar.text())) {
                throw scalar.error("this text holds a NUL or half a surrogate pair, which cannot be stored");
            }
        } else if (node instanceof Sequence list) {
            list.items().forEach(StorableText::require);
        } else {
            for (Mapping.Entry entry : node.asMapping().entries()) {
                if (!entry.name().equals(Hints.KEY)) {
                    require(entry.key());
                    require(entry.value());
                }
            }
        }
    }

    static boolean isStorable(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == 0 || Character.isSurrogate(c)) {
                return text.indexOf(0) < 0 && UTF_8.newEncoder().canEncode(text);
            }
        }
        return true;
    }
}
