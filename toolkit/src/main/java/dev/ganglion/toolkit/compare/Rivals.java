package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.Shapes;
import dev.ganglion.toolkit.tree.Spot;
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
final class Rivals {
    /** The keys of each side's parts, of which only one side's can stay. */
    record Clash(Spot spot, String message, List<String> ours, List<String> theirs) {}

    private static final String START = "";

    private final Map<String, Parts.Part> base;
    private final Map<String, Parts.Part> ours;
    private final Map<String, Parts.Part> theirs;
    private final Shape resolved;
    private final Spot spot;
    private final List<Clash> clashes = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();

    private Rivals(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Shape resolved,
            Spot spot) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        this.resolved = resolved;
        this.spot = spot;
    }

    static List<Clash> of(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Shape resolved,
            Spot spot,
            UnaryOperator<String> nodeNames) {
        Rivals rivals = new Rivals(base, ours, theirs, resolved, spot);
        if (Shapes.isOrdered(resolved) || resolved instanceof Shape.Leaf) {
            rivals.byPlace();
        }
        if (resolved instanceof Shape.Table && !spot.equals(Spot.ROOT.key(Named.NODES))) {
            rivals.renamed();
        } else if (resolved instanceof Shape.Items) {
            rivals.byName(nodeNames);
        }
        return rivals.clashes;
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
            Spot at = base.containsKey(next) ? spotOf(next) : spot;
            if (!ourKeys.isEmpty() && !theirKeys.isEmpty()) {
                boolean extendsOther = resolved instanceof Shape.Table
                        && (ourKeys.containsAll(theirKeys) || theirKeys.containsAll(ourKeys));
                if ((replaced && !extendsOther) || resolved instanceof Shape.Leaf) {
                    add(at, "both put something else here", ourKeys, theirKeys);
                }
                continue;
            }
            Map<String, Parts.Part> adder = ourKeys.isEmpty() ? theirs : ours;
            Map<String, Parts.Part> remover = ourKeys.isEmpty() ? ours : theirs;
            boolean orphaned = resolved instanceof Shape.Leaf
                    ? replaced || (lacks(remover, anchor) && lacks(remover, next))
                    : replaced
                            && resolved instanceof Shape.Items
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
        Function<TextNode, String> meaning = value -> Shapes.meaning(value, Shapes.inner(resolved, ""));
        Map<String, List<String>> ourKeys = own(ours, theirs, meaning);
        Map<String, List<String>> theirKeys = own(theirs, ours, meaning);
        for (String key : lost) {
            String was = meaning.apply(value(base, key));
            add(
                    spotOf(key),
                    "one renames what the other removes or renames differently",
                    ourKeys.getOrDefault(was, List.of()),
                    theirKeys.getOrDefault(was, List.of()));
        }
    }

    private static boolean isTelling(TextNode value) {
        return !(value instanceof Scalar) && !value.equals(Mapping.EMPTY);
    }

    /** Of two branches for one case, or two children that are chosen by one name, one would never be taken. */
    private void byName(UnaryOperator<String> nodeNames) {
        Shape shape = Shapes.inner(resolved, "");
        Function<TextNode, String> name =
                item -> shape instanceof Shape.Link && !Shapes.isOrdered(resolved) && !item.isNull()
                        ? nodeNames.apply(item.asString())
                        : Parts.nameOf(item, shape);
        Map<String, List<String>> theirKeys = own(theirs, ours, name);
        own(ours, theirs, name).forEach((each, ourKeys) -> {
            if (!each.isEmpty() && theirKeys.containsKey(each)) {
                add(spot, "both add an item for " + each.replace(":", " "), ourKeys, theirKeys.get(each));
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
    private void add(Spot at, String message, List<String> ourKeys, List<String> theirKeys) {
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

    private Spot spotOf(String key) {
        String name = requireNonNull(base.get(key)).key().text();
        return resolved instanceof Shape.Table ? spot.key(name) : spot.item(name);
    }

    private static TextNode value(Map<String, Parts.Part> parts, String key) {
        return requireNonNull(parts.get(key)).value();
    }
}
