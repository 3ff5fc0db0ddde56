package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.tree.FieldPath;
import dev.ganglion.toolkit.tree.NamedTrees;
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
    public static List<Change> of(String location, Mapping before, Mapping after, Schema schema) {
        return of(location, before, after, schema, idsAfter(before, after, schema));
    }

    /** The same, where it is known which id each node has afterwards. */
    public static List<Change> of(
            String location, Mapping before, Mapping after, Schema schema, Map<String, String> known) {
        Map<String, String> ids = new HashMap<>(known);

        Set<String> taken = NamedTrees.nodes(after).keySet();
        NamedTrees.nodes(before)
                .keySet()
                .forEach(old -> ids.putIfAbsent(old, taken.contains(old) ? old + " (old)" : old));
        TreeDiff diff = new TreeDiff(location);
        diff.compare(NamedTrees.renamed(before, schema, ids), after, schema, FieldPath.ROOT, true);
        return diff.changes;
    }

    /** For each node of one tree that the other has too, its id there. */
    public static Map<String, String> idsAfter(Mapping before, Mapping after, Schema schema) {
        Map<String, String> ids = new HashMap<>();
        Matching.of(new NodeFacts(before, schema), new NodeFacts(after, schema))
                .toBase()
                .forEach((id, old) -> ids.put(old, id));
        return ids;
    }

    /** {@code isField} says that the value is a struct's field, which is left out when it is empty or the default. */
    private void compare(
            @Nullable TextNode before, @Nullable TextNode after, Schema schema, FieldPath path, boolean isField) {
        if (Objects.equals(before, after)) {
            return;
        }
        TextNode either = requireNonNull(after != null ? after : before);
        Schema resolved = Rows.resolve(schema, either, before, after);
        boolean alike = (before != null && after != null)
                ? before.getClass() == after.getClass() && before.tag().equals(after.tag())
                : (isField && !(either instanceof Scalar)) || Parts.isLines(resolved, either);
        if (alike && (Parts.isSource(resolved, either) || !resolved.isWhole())) {
            compareParts(Parts.of(before, before, resolved), Parts.of(after, before, resolved), resolved, path);
        } else if (!NamedTrees.same(before, after, schema)) {
            Change.Kind kind = before == null
                    ? Change.Kind.ADDED
                    : after == null
                            ? Change.Kind.REMOVED
                            : resolved instanceof Schema.Link ? Change.Kind.RELINKED : Change.Kind.CHANGED;
            add(kind, path, NamedTrees.brief(before, schema), NamedTrees.brief(after, schema));
        }
    }

    private void compareParts(
            Map<String, Parts.Part> before, Map<String, Parts.Part> after, Schema resolved, FieldPath path) {
        Set<String> keys = new LinkedHashSet<>(before.keySet());
        keys.addAll(after.keySet());
        for (String key : keys) {
            Parts.Part was = before.get(key);
            Parts.Part is = after.get(key);
            String name = requireNonNull(is != null ? is : was).key().text();
            // What follows the last line break of a source that was added or removed whole is no line.
            boolean isEnd = resolved instanceof Schema.Leaf
                    && (before.isEmpty() || after.isEmpty())
                    && requireNonNull(is != null ? is : was).value().asString().isEmpty();
            if (resolved.role(name) != Schema.Role.IDENTITY && !isEnd) {
                boolean keyed = resolved instanceof Schema.Struct || resolved instanceof Schema.Table;
                compare(
                        was == null ? null : was.value(),
                        is == null ? null : is.value(),
                        resolved.inner(name),
                        keyed ? path.key(name) : path.item(name),
                        resolved instanceof Schema.Struct);
            }
        }
        List<String> oldOrder =
                before.keySet().stream().filter(after::containsKey).toList();
        List<String> newOrder =
                after.keySet().stream().filter(before::containsKey).toList();
        if (resolved.isOrdered() && !oldOrder.equals(newOrder)) {
            add(Change.Kind.REORDERED, path, order(oldOrder, before, resolved), order(newOrder, after, resolved));
        }
    }

    private static String order(List<String> keys, Map<String, Parts.Part> parts, Schema resolved) {
        boolean byKey =
                !(resolved instanceof Schema.Items items) || !items.key().isEmpty();
        return NamedTrees.brief(
                Sequence.of(
                        keys,
                        key -> byKey
                                ? requireNonNull(parts.get(key)).key()
                                : requireNonNull(parts.get(key)).value()),
                Schema.ANY);
    }

    private void add(Change.Kind kind, FieldPath path, String before, String after) {
        changes.add(new Change(location, kind, path.node(), path.field(), before, after));
    }
}
