package dev.ganglion.formats.asb.named;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.baev.text.Hex;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A mapping being built, which leaves out what is neutral. */
final class Entries {
    private final Mapping.Builder out = Mapping.builder();

    Entries put(String key, TextNode value) {
        out.put(key, value);
        return this;
    }

    Entries unlessEmpty(String key, TextNode value) {
        out.putUnlessEmpty(key, value);
        return this;
    }

    Entries text(String key, String value, String usual) {
        return value.equals(usual) ? this : put(key, Scalar.of(value));
    }

    Entries texts(String key, List<String> values) {
        return list(key, values, Scalar::of);
    }

    <T> Entries list(String key, List<T> items, Function<T, TextNode> each) {
        return items.isEmpty() ? this : put(key, Sequence.of(items, each));
    }

    /** A table by name. {@code each} fills in an item after its name, which is given only if its key does not show it. */
    <T> Entries table(String key, List<T> items, Function<T, String> name, BiConsumer<T, Entries> each) {
        Ids ids = new Ids();
        Entries table = new Entries();
        for (T item : items) {
            String id = ids.next(name.apply(item));
            Entries fields = new Entries().text("name", name.apply(item), Ids.withoutRepeat(id));
            each.accept(item, fields);
            table.put(id, fields.build());
        }
        return unlessEmpty(key, table.build());
    }

    Entries real(String key, float value, float usual) {
        return Float.compare(value, usual) == 0 ? this : put(key, Scalar.of(value));
    }

    Entries number(String key, int value) {
        return word(key, value, List.of());
    }

    Entries word(String key, int value, List<String> words) {
        return value == 0 ? this : put(key, Keys.word(value, words));
    }

    Entries hex(String key, int bits) {
        return bits == 0 ? this : put(key, Scalar.plain(Hex.of(bits)));
    }

    Entries flag(String key, int value, int usual) {
        return value == usual ? this : put(key, value >>> 1 == 0 ? Scalar.of(value == 1) : Keys.word(value, List.of()));
    }

    Entries guid(UUID guid) {
        return put("guid", Scalar.of(guid.toString()));
    }

    Mapping build() {
        return out.build();
    }
}
