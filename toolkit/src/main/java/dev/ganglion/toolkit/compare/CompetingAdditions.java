package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.FieldPath;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the new parts of two sides that cannot stand together. New parts combine, unless they stand for a part that was
 * there, have one name, or are lines of source that would run into each other.
 */
final class CompetingAdditions {
    /** The keys of each side's parts, of which only one side's can stay. */
    record Clash(FieldPath path, String message, List<String> ours, List<String> theirs) {}

    private static final String START = "";

    private final Map<String, Parts.Part> base;
    private final Map<String, Parts.Part> ours;
    private final Map<String, Parts.Part> theirs;
    private final Schema resolved;
    private final FieldPath path;
    private final List<Clash> clashes = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();

    private CompetingAdditions(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Schema resolved,
            FieldPath path) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        this.resolved = resolved;
        this.path = path;
    }

    static List<Clash> of(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Schema resolved,
            FieldPath path,
            UnaryOperator<String> nodeNames) {
        CompetingAdditions additions = new CompetingAdditions(base, ours, theirs, resolved, path);
        if (resolved.isOrdered() || resolved instanceof Schema.Leaf) {
            additions.byPlace();
        }
        if (resolved instanceof Schema.Table && !path.equals(FieldPath.ROOT.key(Named.NODES))) {
            additions.renamed();
            additions.byType(ours, theirs, false);
            additions.byType(theirs, ours, true);
        } else if (resolved instanceof Schema.Items) {
            additions.byName(nodeNames);
        }
        return additions.clashes;
    }

    private void byPlace() {
        Map<String, List<String>> ourGaps = additions(ours);
        Map<String, List<String>> theirGaps = additions(theirs);
        List<String> keys =
                Stream.concat(Stream.of(START), base.keySet().stream()).toList();
        for (int i = 0; i < keys.size(); i++) {
            String anchor = keys.get(i);
            String next = i + 1 < keys.size() ? keys.get(i + 1) : START;
            List<String> ourKeys = ourGaps.getOrDefault(anchor, List.of());
            List<String> theirKeys = theirGaps.getOrDefault(anchor, List.of());
            if (ourKeys.equals(theirKeys)) {
                continue;
            }
            boolean replaced = lacks(ours, next) && lacks(theirs, next);
            FieldPath at = base.containsKey(next) ? pathOf(next) : path;
            if (!ourKeys.isEmpty() && !theirKeys.isEmpty()) {
                boolean extendsOther = resolved instanceof Schema.Table
                        && (ourKeys.containsAll(theirKeys) || theirKeys.containsAll(ourKeys));
                if ((replaced && !extendsOther)
                        || resolved instanceof Schema.Leaf
                        || (resolved instanceof Schema.Items items && items.order() == Schema.Order.UNKNOWN)) {
                    add(at, "both put something else here", ourKeys, theirKeys);
                }
                continue;
            }
            Map<String, Parts.Part> adder = ourKeys.isEmpty() ? theirs : ours;
            Map<String, Parts.Part> remover = ourKeys.isEmpty() ? ours : theirs;
            boolean orphaned = resolved instanceof Schema.Leaf
                    ? replaced || (lacks(remover, anchor) && lacks(remover, next))
                    : replaced
                            && resolved instanceof Schema.Items
                            && (ourKeys.isEmpty() ? theirKeys : ourKeys)
                                    .stream().anyMatch(key -> Parts.likeness(value(base, next), value(adder, key)) > 0);
            if (orphaned) {
                add(at, "one removes what the other changes", ourKeys, theirKeys);
            }
        }
    }

    /** A key that both have lost, and whose value one has under a new key. Such a key is often a value of the file. */
    private void renamed() {
        List<String> lost = base.keySet().stream()
                .filter(key -> lacks(ours, key) && lacks(theirs, key) && isTelling(value(base, key)))
                .toList();
        if (lost.isEmpty()) {
            return;
        }
        Function<TextNode, String> meaning = value -> NamedTrees.meaning(value, resolved.inner(""));
        Map<String, List<String>> ourKeys = own(ours, theirs, meaning);
        Map<String, List<String>> theirKeys = own(theirs, ours, meaning);
        for (String key : lost) {
            String was = meaning.apply(value(base, key));
            add(
                    pathOf(key),
                    "one renames what the other removes or renames differently",
                    ourKeys.getOrDefault(was, List.of()),
                    theirKeys.getOrDefault(was, List.of()));
        }
    }

    /** A new {@code float Q} cannot stand beside an {@code int Q} that the other side has added or changed. */
    private void byType(Map<String, Parts.Part> side, Map<String, Parts.Part> other, boolean swapped) {
        Function<Parts.Part, String> name =
                part -> NamedTrees.nameIn(resolved, part.key().text());
        Map<String, String> touched = new HashMap<>();
        other.forEach((key, part) -> {
            if (!side.containsKey(key) && !part.equals(base.get(key))) {
                touched.put(name.apply(part), key);
            }
        });
        side.forEach((key, part) -> {
            String rival = touched.get(name.apply(part));
            if (rival != null && !base.containsKey(key) && !other.containsKey(key)) {
                add(
                        path.key(name.apply(part)),
                        "they give it different types",
                        List.of(swapped ? rival : key),
                        List.of(swapped ? key : rival));
            }
        });
    }

    private static boolean isTelling(TextNode value) {
        return !(value instanceof Scalar) && !value.equals(Mapping.EMPTY);
    }

    /** Of two branches for one case, or two children that are chosen by one name, one would never be taken. */
    private void byName(UnaryOperator<String> nodeNames) {
        Schema schema = resolved.inner("");
        Function<TextNode, String> name =
                item -> schema instanceof Schema.Link && !resolved.isOrdered() && !item.isNull()
                        ? nodeNames.apply(item.asString())
                        : Parts.nameOf(item, schema);
        Map<String, List<String>> theirKeys = own(theirs, ours, name);
        own(ours, theirs, name).forEach((each, ourKeys) -> {
            if (!each.isEmpty() && theirKeys.containsKey(each)) {
                add(path, "both add an item for " + each.replace(":", " "), ourKeys, theirKeys.get(each));
            }
        });
    }

    /** The keys that only one side has, grouped by their values. */
    private Map<String, List<String>> own(
            Map<String, Parts.Part> side, Map<String, Parts.Part> other, Function<TextNode, String> group) {
        return side.keySet().stream()
                .filter(key -> !base.containsKey(key) && !other.containsKey(key))
                .collect(Collectors.groupingBy(key -> group.apply(value(side, key))));
    }

    /** The keys of a side's new parts, by the key of the base's part that they follow. */
    private Map<String, List<String>> additions(Map<String, Parts.Part> side) {
        Map<String, List<String>> gaps = new HashMap<>();
        String anchor = START;
        for (String key : side.keySet()) {
            if (base.containsKey(key)) {
                anchor = key;
            } else {
                gaps.computeIfAbsent(anchor, unused -> new ArrayList<>()).add(key);
            }
        }
        return gaps;
    }

    /** A part that both sides have is no rival, and each is in one clash at most. */
    private void add(FieldPath at, String message, List<String> ourKeys, List<String> theirKeys) {
        List<String> onlyOurs = ourKeys.stream()
                .filter(key -> !theirs.containsKey(key) && reported.add(key))
                .toList();
        List<String> onlyTheirs = theirKeys.stream()
                .filter(key -> !ours.containsKey(key) && reported.add(key))
                .toList();
        if (!onlyOurs.isEmpty() || !onlyTheirs.isEmpty()) {
            clashes.add(new Clash(at, message, onlyOurs, onlyTheirs));
        }
    }

    private boolean lacks(Map<String, Parts.Part> side, String key) {
        return base.containsKey(key) && !side.containsKey(key);
    }

    private FieldPath pathOf(String key) {
        String name = requireNonNull(base.get(key)).key().text();
        return resolved instanceof Schema.Table ? path.key(name) : path.item(name);
    }

    private static TextNode value(Map<String, Parts.Part> parts, String key) {
        return requireNonNull(parts.get(key)).value();
    }
}
