package dev.ganglion.core.text;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.YamlWriter;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A list. */
public record Sequence(List<TextNode> items, String tag, int line, int column) implements TextNode {
    public static final Sequence EMPTY = of(List.of());

    public Sequence {
        items = List.copyOf(items);
    }

    public static Sequence of(List<? extends TextNode> items) {
        return new Sequence(List.copyOf(items), "", 0, 0);
    }

    public static <T> Sequence of(Collection<T> items, Function<? super T, ? extends TextNode> toNode) {
        return of(items.stream().map(toNode).toList());
    }

    public static Sequence of(Vector3 vector) {
        return of(List.of(Scalar.of(vector.x()), Scalar.of(vector.y()), Scalar.of(vector.z())));
    }

    public Sequence withTag(String other) {
        return new Sequence(items, other, line, column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sequence that && tag.equals(that.tag) && items.equals(that.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    @Override
    public String toString() {
        return YamlWriter.inline(this);
    }
}
