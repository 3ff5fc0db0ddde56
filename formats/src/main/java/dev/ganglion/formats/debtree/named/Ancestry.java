package dev.ganglion.formats.debtree.named;

import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Outline.Item;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives the rules of an edited tree the comments and layout of the earlier file's. A label that is an address may have
 * shifted, as in a merge, so content counts before it does.
 */
final class Ancestry {
    private final List<Item> old;
    private final Map<String, Item> byLabel = new HashMap<>();
    private final List<String> labels;
    /** The new rules, parents first, and the index of each one's parent. */
    private final List<RuleSpec> rules = new ArrayList<>();

    private final List<Integer> parents = new ArrayList<>();
    private final Map<Integer, Item> matches = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private int next;

    private Ancestry(TreeFile earlier, List<String> labels) {
        this.labels = labels;
        old = Outline.of(earlier).items().stream()
                .filter(item -> !item.isGroup())
                .toList();
        old.forEach(item -> byLabel.put(item.node(), item));
    }

    static NamedReader.Rules inherit(NamedReader.Rules edited, TreeFile earlier) {
        Ancestry ancestry = new Ancestry(earlier, edited.labels());
        ancestry.flatten(edited.top(), -1);
        ancestry.flatten(edited.unlinked(), -1);
        ancestry.match();
        return new NamedReader.Rules(ancestry.dress(edited.top()), ancestry.dress(edited.unlinked()), edited.labels());
    }

    private void flatten(List<RuleSpec> specs, int parent) {
        for (RuleSpec spec : specs) {
            rules.add(spec);
            parents.add(parent);
            flatten(spec.children(), rules.size() - 1);
        }
    }

    private void match() {
        matchLabels((rule, item) -> !item.fullId().isEmpty() || rule.equals(item.spec()));
        Map<String, String> oldParents = new HashMap<>();
        old.forEach(item -> item.children().forEach(child -> oldParents.put(child.node(), item.node())));
        Map<Object, Deque<Item>> candidates = new HashMap<>();
        for (Item item : old) {
            for (Object key : keys(item.spec(), oldParents.getOrDefault(item.node(), ""))) {
                candidates.computeIfAbsent(key, absent -> new ArrayDeque<>()).add(item);
            }
        }
        // Siblings settle together, so that one that is unchanged claims its element before one that is only alike.
        Map<Integer, List<Integer>> families = new TreeMap<>();
        for (int rule = 0; rule < rules.size(); rule++) {
            families.computeIfAbsent(parents.get(rule), absent -> new ArrayList<>())
                    .add(rule);
        }
        families.forEach((parent, family) -> {
            Item above = matches.get(parent);
            for (int rank = 0; rank < 3; rank++) {
                for (int rule : family) {
                    if (!matches.containsKey(rule)) {
                        claim(
                                rule,
                                candidates.get(keys(rules.get(rule), above == null ? "" : above.node())
                                        .get(rank)));
                    }
                }
            }
        });
        matchLabels((rule, item) -> true);
    }

    /** What two rules may have in common, the most telling first. */
    private static List<Object> keys(RuleSpec rule, String parent) {
        return List.of(List.of(parent, rule), rule, List.of(parent, rule.kind(), rule.name()));
    }

    private void claim(int rule, @Nullable Deque<Item> candidates) {
        while (candidates != null && !candidates.isEmpty() && !matches.containsKey(rule)) {
            take(rule, candidates.remove());
        }
    }

    private void matchLabels(BiPredicate<RuleSpec, Item> fits) {
        for (int rule = 0; rule < rules.size(); rule++) {
            Item item = byLabel.get(labels.get(rule));
            if (item != null && !matches.containsKey(rule) && fits.test(rules.get(rule), item)) {
                take(rule, item);
            }
        }
    }

    private void take(int rule, Item item) {
        if (taken.add(item.node())) {
            matches.put(rule, item);
        }
    }

    private List<RuleSpec> dress(List<RuleSpec> specs) {
        List<RuleSpec> dressed = new ArrayList<>(specs.size());
        for (RuleSpec spec : specs) {
            Item match = matches.get(next++);
            RuleSpec rule = spec.children().isEmpty() ? spec : spec.children(dress(spec.children()));
            dressed.add(match == null ? rule : rule.replacing(match.spec()));
        }
        return dressed;
    }
}
