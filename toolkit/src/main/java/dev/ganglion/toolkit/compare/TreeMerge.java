package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.FieldPath;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Combines two edits of one tree, all three with the same node ids. Where they clash, one wins and that is reported. */
final class TreeMerge {
    /** Told of each clash, with both sides' values in words. */
    @FunctionalInterface
    interface Clashes {
        void report(FieldPath path, String message, String ours, String theirs);
    }

    private final boolean theirsWin;
    private final Clashes clashes;
    private final Map<String, String> nodeNames = new HashMap<>();

    TreeMerge(boolean theirsWin, Clashes clashes) {
        this.theirsWin = theirsWin;
        this.clashes = clashes;
    }

    Mapping merge(Mapping base, Mapping ours, Mapping theirs, DeclaredForm<?> form) {
        Schema nodeSchema = NamedTrees.nodeSchema(form.schema(), base);
        for (Mapping tree : List.of(ours, theirs)) {
            NamedTrees.nodes(tree).forEach((id, node) -> nodeNames.putIfAbsent(id, Parts.nameOf(node, nodeSchema)));
        }
        Mapping merged = (Mapping) requireNonNull(merge(base, ours, theirs, form.schema(), FieldPath.ROOT, true));
        return new LinkMerge(form, theirsWin, clashes).settle(merged, base, ours, theirs);
    }

    /** {@code isField} says that the value is a struct's field, which is left out when it is empty or the default. */
    private @Nullable TextNode merge(
            @Nullable TextNode base,
            @Nullable TextNode ours,
            @Nullable TextNode theirs,
            Schema schema,
            FieldPath path,
            boolean isField) {
        if (Objects.equals(ours, theirs) || Objects.equals(base, theirs)) {
            return ours;
        }
        if (Objects.equals(base, ours)) {
            return theirs;
        }
        if (base != null
                && ours != null
                && theirs != null
                && !schema.shortKey().isEmpty()
                && Stream.of(base, ours, theirs)
                                .map(node -> node instanceof Mapping)
                                .distinct()
                                .count()
                        > 1) {
            TextNode whole = requireNonNull(merge(
                    lengthened(base, schema),
                    lengthened(ours, schema),
                    lengthened(theirs, schema),
                    schema,
                    path,
                    isField));
            return whole.equals(Mapping.EMPTY)
                    ? Stream.of(ours, theirs, base)
                            .filter(node -> lengthened(node, schema).equals(whole))
                            .findFirst()
                            .orElse(whole)
                    : schema.shortened(whole);
        }
        TextNode like = requireNonNull(ours != null ? ours : theirs);
        Schema resolved = Rows.resolve(schema, like, base, ours, theirs);
        boolean source = Parts.isSource(resolved, like);
        boolean alike = Stream.of(base, ours, theirs)
                .allMatch(node -> node == null
                        || (node.getClass() == like.getClass() && node.tag().equals(like.tag())));
        boolean whole = base != null && ours != null && theirs != null;
        // Two new entries of one name are one entry only if they are equal: a default that one leaves out is its value
        // too, and two new lists, such as paths, must not be strung together.
        boolean collections = base == null
                && (resolved instanceof Schema.Table
                        || (resolved instanceof Schema.Items items
                                && (!resolved.isOrdered()
                                        || (schema instanceof Schema.Data
                                                && !items.key().isEmpty()))));
        boolean renumbered = source
                && whole
                && alike
                && NumberedNames.clash(
                        requireNonNull(base).asString(),
                        like.asString(),
                        requireNonNull(theirs).asString());
        if (alike
                && !renumbered
                && (source || !resolved.isWhole())
                && !(whole && wouldShift(requireNonNull(base), like, requireNonNull(theirs), schema))
                && (whole || collections || (isField && !source))) {
            Collection<Parts.Part> parts = parts(
                    Parts.of(base, base, resolved),
                    Parts.of(ours, base, resolved),
                    Parts.of(theirs, base, resolved),
                    resolved,
                    path);
            return parts.isEmpty() && (ours == null || theirs == null)
                    ? null
                    : Rows.sortedAs(Parts.join(parts, like, like.tag()), resolved, ours, theirs);
        }
        if (NamedTrees.same(base, theirs, schema) || NamedTrees.same(ours, theirs, schema)) {
            return ours;
        }
        if (NamedTrees.same(base, ours, schema)) {
            return theirs;
        }
        String absent = isField ? "(the default)" : "(removed)";
        String message = base == null && !isField
                ? "both add it, differently"
                : renumbered
                        ? "one renumbers names, such as those of states, that the other uses"
                        : !isField && !whole ? "one removes what the other changes" : "different values";
        clashes.report(
                path,
                message + (base instanceof Scalar && !source ? "; it was " + base : ""),
                ours == null ? absent : NamedTrees.brief(ours, schema),
                theirs == null ? absent : NamedTrees.brief(theirs, schema));
        return theirsWin ? theirs : ours;
    }

    /** A value in its long form, which leaves out the usual value. */
    private static TextNode lengthened(TextNode node, Schema schema) {
        TextNode whole = schema.lengthened(node);
        Schema.Field field =
                schema.resolve(whole) instanceof Schema.Struct struct ? struct.field(schema.shortKey()) : null;
        boolean zero = node instanceof Scalar scalar
                ? List.of("0", "0.0", "false", "").contains(scalar.text())
                : node.toString().equals("[0.0, 0.0, 0.0]");
        return field != null && field.usual() != null && zero
                ? whole.asMapping().without(field.name())
                : whole;
    }

    /**
     * Whether merging by parts could move an item whose position has a meaning: one side cuts a list short that the other
     * changes further on, or turns a node into a kind that goes by position.
     */
    private static boolean wouldShift(TextNode base, TextNode ours, TextNode theirs, Schema schema) {
        Schema a = schema.resolve(ours);
        Schema b = schema.resolve(theirs);
        if (Parts.isPositional(a)) {
            int size = base.asList().size();
            int least = Math.min(ours.asList().size(), theirs.asList().size());
            List<TextNode> longer = (ours.asList().size() > least ? ours : theirs).asList();
            return least < size
                    && longer.size() > least
                    && !longer.subList(least, longer.size())
                            .equals(base.asList().subList(least, size));
        }
        return a instanceof Schema.Struct
                && Trees.parts(base).stream()
                        .anyMatch(part -> Parts.isPositional(a.inner(part.name()))
                                        != Parts.isPositional(b.inner(part.name()))
                                && !Trees.get(a.equals(schema.resolve(base)) ? ours : theirs, List.of(part.name()))
                                        .equals(Optional.of(part.value())));
    }

    /** The losing side takes the winner's entries for each group of keys that has been shifted. */
    private void settleShifts(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Schema.Table table,
            FieldPath path) {
        for (List<String> keys : ShiftedKeys.clashing(base, ours, theirs, table)) {
            Function<Map<String, Parts.Part>, String> changed = side -> listed(
                    keys.stream()
                            .filter(key -> side.containsKey(key) && !Objects.equals(side.get(key), base.get(key)))
                            .toList(),
                    side,
                    true);
            clashes.report(
                    path, "one renumbers entries that the other changes", changed.apply(ours), changed.apply(theirs));
            Map<String, Parts.Part> loser = theirsWin ? ours : theirs;
            keys.forEach(key -> loser.compute(key, (any, old) -> base.get(key)));
        }
    }

    private Collection<Parts.Part> parts(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Schema resolved,
            FieldPath path) {
        boolean keyed = resolved instanceof Schema.Struct || resolved instanceof Schema.Table;
        if (resolved instanceof Schema.Table table && !path.equals(FieldPath.ROOT.key(Named.NODES))) {
            settleShifts(base, ours, theirs, table, path);
        }
        for (CompetingAdditions.Clash clash :
                CompetingAdditions.of(base, ours, theirs, resolved, path, id -> nodeNames.getOrDefault(id, ""))) {
            clashes.report(
                    clash.path(),
                    clash.message(),
                    listed(clash.ours(), ours, keyed),
                    listed(clash.theirs(), theirs, keyed));
            (theirsWin ? clash.ours() : clash.theirs()).forEach((theirsWin ? ours : theirs)::remove);
        }
        List<Parts.Part> merged = new ArrayList<>();
        for (String key : order(base, ours, theirs, resolved, path)) {
            Scalar name = requireNonNull(ours.containsKey(key) ? ours.get(key) : theirs.get(key))
                    .key();
            TextNode was = valueOf(base, key);
            TextNode value = resolved.role(name.text()) == Schema.Role.IDENTITY
                    ? valueOf(Objects.equals(was, valueOf(ours, key)) ? theirs : ours, key)
                    : merge(
                            was,
                            valueOf(ours, key),
                            valueOf(theirs, key),
                            resolved.inner(name.text()),
                            keyed ? path.key(name.text()) : path.item(name.text()),
                            resolved instanceof Schema.Struct);
            if (value != null) {
                merged.add(new Parts.Part(name, value));
            }
        }
        return merged;
    }

    private static @Nullable TextNode valueOf(Map<String, Parts.Part> parts, String key) {
        Parts.Part part = parts.get(key);
        return part == null ? null : part.value();
    }

    private static String listed(List<String> keys, Map<String, Parts.Part> parts, boolean byKey) {
        Function<Parts.Part, TextNode> shown = byKey ? Parts.Part::key : Parts.Part::value;
        return keys.isEmpty()
                ? "(removed)"
                : NamedTrees.brief(Sequence.of(keys, key -> shown.apply(requireNonNull(parts.get(key)))), Schema.ANY);
    }

    /** The keys of both sides: in the order of the side that changed it, with the other's fitted in where they stood. */
    private List<String> order(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Schema resolved,
            FieldPath path) {
        boolean oursMoved = !within(ours, base).equals(within(base, ours));
        boolean theirsMoved = !within(theirs, base).equals(within(base, theirs));
        boolean clash = oursMoved
                && theirsMoved
                && resolved.isOrdered()
                && !within(ours, theirs).equals(within(theirs, ours));
        if (clash) {
            clashes.report(
                    path,
                    "both change the order, differently",
                    listed(List.copyOf(ours.keySet()), ours, resolved instanceof Schema.Table),
                    listed(List.copyOf(theirs.keySet()), theirs, resolved instanceof Schema.Table));
        }
        boolean byTheirs = clash ? theirsWin : theirsMoved && !oursMoved;
        Set<String> leading = (byTheirs ? theirs : ours).keySet();
        // The other side's own keys go before the next key that both have, and so after the leader's additions there.
        Map<String, List<String>> before = new HashMap<>();
        List<String> waiting = new ArrayList<>();
        for (String key : (byTheirs ? ours : theirs).keySet()) {
            if (!leading.contains(key)) {
                waiting.add(key);
            } else if (!waiting.isEmpty()) {
                before.put(key, waiting);
                waiting = new ArrayList<>();
            }
        }
        List<String> order = new ArrayList<>();
        for (String key : leading) {
            order.addAll(before.getOrDefault(key, List.of()));
            order.add(key);
        }
        order.addAll(waiting);
        return order;
    }

    private static List<String> within(Map<String, Parts.Part> parts, Map<String, Parts.Part> others) {
        return parts.keySet().stream().filter(others::containsKey).toList();
    }
}
