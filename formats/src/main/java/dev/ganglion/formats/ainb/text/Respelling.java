package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import java.util.List;
import java.util.Optional;

/** One object of the old tool's JSON on its way to the reference tool's spelling. Places in the text are kept. */
final class Respelling {
    final Fields old;

    private final Context context;
    private final Mapping.Builder result = Mapping.builder();

    Respelling(TextNode node, String what, Context context) {
        this.old = Fields.of(node, what);
        this.context = context;
    }

    /** The value under whichever of its generations' keys is there. */
    Optional<TextNode> any(String... keys) {
        Optional<TextNode> found = Optional.empty();
        for (String key : keys) {
            Optional<TextNode> value = old.optional(key).filter(node -> !node.isNull());
            if (value.isPresent() && found.isPresent()) {
                throw value.get().error("'" + key + "' is another name for a key that is here too. Keep one");
            }
            found = found.or(() -> value);
        }
        return found;
    }

    /** The items under whichever of the keys is there. */
    List<TextNode> list(String... keys) {
        return any(keys).map(TextNode::asList).orElse(List.of());
    }

    /** Gives the value of one of the old keys, if any is there, a new key. */
    Respelling rename(String key, String... oldKeys) {
        any(oldKeys).ifPresent(value -> result.put(key, value));
        return this;
    }

    /** The same for a key that must be there, so that an error names it as the text should. */
    Respelling require(String key, String oldKey) {
        return put(key, old.get(oldKey));
    }

    Respelling put(String key, TextNode value) {
        result.put(key, value);
        return this;
    }

    /** The new object. Keys that were never asked for are reported. */
    Mapping finish() {
        old.warnOfOthers(context);
        return new Mapping(
                result.build().entries(),
                "",
                old.mapping().line(),
                old.mapping().column());
    }

    /** A new value in the place of an old one. */
    static Scalar at(TextNode place, Scalar value) {
        return new Scalar(value.text(), value.quoted(), "", place.line(), place.column());
    }
}
