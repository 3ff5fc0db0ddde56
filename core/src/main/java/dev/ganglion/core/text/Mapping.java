package dev.ganglion.core.text;

import dev.ganglion.core.notation.YamlWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keys with their values, in order. A repeated key is kept, so that a reader can report it. */
public record Mapping(List<Entry> entries, String tag, int line, int column) implements TextNode {
    public static final Mapping EMPTY = of(List.of());

    /** One key and its value. */
    public record Entry(Scalar key, TextNode value) {
        public Entry(String name, TextNode value) {
            this(Scalar.of(name), value);
        }

        public String name() {
            return key.text();
        }
    }

    public Mapping {
        entries = List.copyOf(entries);
    }

    public static Mapping of(List<Entry> entries) {
        return new Mapping(entries, "", 0, 0);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The first value under a key. This scans; index {@link #entries()} to look up many keys of a big mapping. */
    public Optional<TextNode> get(String key) {
        for (Entry entry : entries) {
            if (entry.name().equals(key)) {
                return Optional.of(entry.value());
            }
        }
        return Optional.empty();
    }

    public List<String> keys() {
        return entries.stream().map(Entry::name).toList();
    }

    /** A copy with this key's value replaced in place, or with the key added at the end. */
    public Mapping with(String key, TextNode value) {
        List<Entry> changed = new ArrayList<>(entries);
        int index = keys().indexOf(key);
        if (index < 0) {
            changed.add(new Entry(key, value));
        } else {
            changed.set(index, new Entry(entries.get(index).key(), value));
        }
        return new Mapping(changed, tag, line, column);
    }

    public Mapping without(String key) {
        return new Mapping(
                entries.stream().filter(entry -> !entry.name().equals(key)).toList(), tag, line, column);
    }

    public Mapping withTag(String other) {
        return new Mapping(entries, other, line, column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Mapping that && tag.equals(that.tag) && entries.equals(that.entries));
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    @Override
    public String toString() {
        return YamlWriter.inline(this);
    }

    /** Collects entries in order. */
    public static final class Builder {
        private final List<Entry> entries = new ArrayList<>();

        private Builder() {}

        public Builder put(String key, TextNode value) {
            entries.add(new Entry(key, value));
            return this;
        }

        public Builder put(String key, String value) {
            return put(key, Scalar.of(value));
        }

        public Builder put(String key, long value) {
            return put(key, Scalar.of(value));
        }

        public Builder put(String key, float value) {
            return put(key, Scalar.of(value));
        }

        public Builder put(String key, boolean value) {
            return put(key, Scalar.of(value));
        }

        /** Leaves the key out if its value is an empty list, mapping or text. */
        public Builder putUnlessEmpty(String key, TextNode value) {
            boolean empty = value.equals(Sequence.EMPTY) || value.equals(EMPTY) || value.equals(Scalar.of(""));
            return empty ? this : put(key, value);
        }

        public Mapping build() {
            return of(entries);
        }
    }
}
