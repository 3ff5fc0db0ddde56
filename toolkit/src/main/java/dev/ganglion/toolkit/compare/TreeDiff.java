package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.tree.Shapes;
import dev.ganglion.toolkit.tree.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The differences between two named forms of one format. */
public final class TreeDiff {
    private final String location;
    private final List<Change> changes = new ArrayList<>();

    private TreeDiff(String location) {
        this.location = location;
    }

    /** The changes, with nodes under the ids that they have in {@code after}; a removed node keeps its old id. */
    public static List<Change> of(String location, Mapping before, Mapping after, Shape shape) {
        Map<String, String> ids = idsAfter(before, after, shape);

        Set<String> taken = Shapes.nodes(after).keySet();
        Shapes.nodes(before).keySet().forEach(old -> ids.putIfAbsent(old, taken.contains(old) ? old + " (old)" : old));
        TreeDiff diff = new TreeDiff(location);
        diff.compare(Shapes.renamed(before, shape, ids), after, shape, Spot.ROOT, true);
        return diff.changes;
    }

    /** For each node of one tree that the other has too, its id there. */
    public static Map<String, String> idsAfter(Mapping before, Mapping after, Shape shape) {
        Map<String, String> ids = new HashMap<>();
        Matching.of(new NodeFacts(before, shape), new NodeFacts(after, shape))
                .toBase()
                .forEach((id, old) -> ids.put(old, id));
        return ids;
    }

    /** {@code isField} says that the value is a struct's field, which is left out when it is empty or the default. */
    private void compare(@Nullable TextNode before, @Nullable TextNode after, Shape shape, Spot spot, boolean isField) {
        if (Objects.equals(before, after)) {
            return;
        }
        TextNode either = requireNonNull(after != null ? after : before);
        Shape resolved = Shapes.resolve(shape, either);
        boolean alike = (before != null && after != null)
                ? before.getClass() == after.getClass() && before.tag().equals(after.tag())
                : (isField && !(either instanceof Scalar)) || Parts.isLines(resolved, either);
        if (alike
                && (Parts.isSource(resolved, either)
                        || !(resolved instanceof Shape.Leaf || resolved instanceof Shape.Link))) {
            compareParts(Parts.of(before, before, resolved), Parts.of(after, before, resolved), resolved, spot);
        } else if (!Shapes.same(before, after, shape)) {
            Change.Kind kind = before == null
                    ? Change.Kind.ADDED
                    : after == null
                            ? Change.Kind.REMOVED
                            : resolved instanceof Shape.Link ? Change.Kind.RELINKED : Change.Kind.CHANGED;
            add(kind, spot, Shapes.brief(before, shape), Shapes.brief(after, shape));
        }
    }

    private void compareParts(
            Map<String, Parts.Part> before, Map<String, Parts.Part> after, Shape resolved, Spot spot) {
        Set<String> keys = new LinkedHashSet<>(before.keySet());
        keys.addAll(after.keySet());
        for (String key : keys) {
            Parts.Part was = before.get(key);
            Parts.Part is = after.get(key);
            String name = requireNonNull(is != null ? is : was).key().text();
            // What follows the last line break of a source that was added or removed whole is no line.
            boolean isEnd = resolved instanceof Shape.Leaf
                    && (before.isEmpty() || after.isEmpty())
                    && requireNonNull(is != null ? is : was).value().asString().isEmpty();
            if (Shapes.role(resolved, name) != Shape.Role.IDENTITY && !isEnd) {
                boolean keyed = resolved instanceof Shape.Struct || resolved instanceof Shape.Table;
                compare(
                        was == null ? null : was.value(),
                        is == null ? null : is.value(),
                        Shapes.inner(resolved, name),
                        keyed ? spot.key(name) : spot.item(name),
                        resolved instanceof Shape.Struct);
            }
        }
        List<String> oldOrder =
                before.keySet().stream().filter(after::containsKey).toList();
        List<String> newOrder =
                after.keySet().stream().filter(before::containsKey).toList();
        if (Shapes.isOrdered(resolved) && !oldOrder.equals(newOrder)) {
            add(Change.Kind.REORDERED, spot, order(oldOrder, before, resolved), order(newOrder, after, resolved));
        }
    }

    private static String order(List<String> keys, Map<String, Parts.Part> parts, Shape resolved) {
        boolean byKey = !(resolved instanceof Shape.Items items) || !items.key().isEmpty();
        return Shapes.brief(
                Sequence.of(
                        keys,
                        key -> byKey
                                ? requireNonNull(parts.get(key)).key()
                                : requireNonNull(parts.get(key)).value()),
                Shape.ANY);
    }

    private void add(Change.Kind kind, Spot spot, String before, String after) {
        changes.add(new Change(location, kind, spot.node(), spot.field(), before, after));
    }
}
