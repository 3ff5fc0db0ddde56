package dev.ganglion.toolkit.formats;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A dictionary with the words of a text added, so that a name that its author wrote does not come back as a hash. */
final class SpeltNames implements KeyNames {
    private final KeyNames dictionary;
    private final Map<Integer, String> words = new HashMap<>();
    private @Nullable TextNode unread;

    SpeltNames(KeyNames known, TextNode tree) {
        unread = tree;
        // An editor's versions follow one another, and must not form a chain.
        if (known instanceof SpeltNames earlier) {
            dictionary = earlier.dictionary;
            words.putAll(earlier.words());
        } else {
            dictionary = known;
        }
    }

    @Override
    public @Nullable String nameOf(int hash) {
        String name = dictionary.nameOf(hash);
        return name != null ? name : words().get(hash);
    }

    private synchronized Map<Integer, String> words() {
        if (unread != null) {
            collect(unread);
            unread = null;
        }
        return words;
    }

    private void collect(TextNode node) {
        if (node instanceof Scalar word) {
            words.putIfAbsent(KeyNames.hash(word.text()), word.text());
        } else if (node instanceof Sequence list) {
            list.items().forEach(this::collect);
        } else {
            for (Mapping.Entry entry : node.asMapping().entries()) {
                collect(entry.key());
                collect(entry.value());
            }
        }
    }
}
