package dev.ganglion.core.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gives GUIDs to what a text wrote without one. The same text always gives the same. */
public final class Guids {
    private final String fileName;
    private final TextNode tree;
    private final String key;
    private @Nullable Set<String> stated;

    /** For a text whose GUIDs stand under this key. */
    public Guids(String fileName, TextNode tree, String key) {
        this.fileName = fileName;
        this.tree = tree;
        this.key = key;
    }

    /** The GUID that the fields state, or else one that follows from the file's name and a label. */
    public UUID of(Fields fields, String label) {
        return fields.optional(key).map(TextNode::asGuid).orElseGet(() -> derived(label));
    }

    public UUID derived(String label) {
        if (stated == null) {
            stated = new HashSet<>();
            collect(tree, stated);
        }
        // An earlier node of this label may still be in the file, with its GUID now written out.
        UUID guid = UUID.nameUUIDFromBytes((fileName + "\n" + label).getBytes(UTF_8));
        while (stated.contains(guid.toString())) {
            guid = UUID.nameUUIDFromBytes(guid.toString().getBytes(UTF_8));
        }
        return guid;
    }

    private void collect(TextNode node, Set<String> found) {
        if (node instanceof Sequence list) {
            list.items().forEach(item -> collect(item, found));
        } else if (node instanceof Mapping mapping) {
            for (Mapping.Entry entry : mapping.entries()) {
                if (entry.name().equals(key) && entry.value() instanceof Scalar guid) {
                    found.add(guid.text().toLowerCase(Locale.ROOT));
                }
                collect(entry.value(), found);
            }
        }
    }
}
