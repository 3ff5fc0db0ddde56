package dev.ganglion.formats.debtree.text;

import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Ids;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one file under their node ids, parents first. A rule's id does not depend on what its file's subtrees
 * hold, so none is read.
 *
 * @param root null for a file with no rule
 */
public record Outline(@Nullable Item root, List<Item> definitions, List<Item> unlinked, List<Item> items) {
    private static final int ID_TEXT = 32 << 20;

    /**
     * One rule.
     *
     * @param ordinal its place among the file's rules, parents first; -1 for the sequence that stands for a file with
     *     several rules at the top, whose spec has no children
     * @param fullId empty if the rule has no id
     */
    public record Item(String node, int ordinal, RuleSpec spec, String fullId, List<Item> children) {
        public boolean isGroup() {
            return ordinal < 0;
        }

        /** Where the rule stands in the text that the file was read from. */
        public Place place(Context context) {
            return context.placeOf("rule", Math.max(0, ordinal)).withNode(node);
        }
    }

    public static Outline of(TreeFile file) {
        return new Walk().outline(file.rules(), Unlinked.in(file));
    }

    /** Notes where the rule of an {@linkplain Item#ordinal ordinal} stands. */
    public static void mark(Context context, int ordinal, Place place) {
        context.mark(place, "rule", ordinal);
    }

    /** Marks rules that were read from XML with their own lines, and gives the next ordinal. */
    public static int markLines(Context context, List<RuleSpec> rules, int first) {
        int next = first;
        for (RuleSpec rule : rules) {
            mark(context, next, Failures.place(rule.location()));
            next = markLines(context, rule.children(), next + 1);
        }
        return next;
    }

    /** The definition that a rule uses, if it is a {@code use}. */
    public Optional<Item> usedBy(Item use) {
        return definitions.stream()
                .filter(item ->
                        use.spec.kind() == Rule.Kind.USE && item.spec.name().equals(use.spec.name()))
                .findFirst();
    }

    /** The rules that the engine sees. */
    public List<Item> linked() {
        return unlinked.isEmpty()
                ? items
                : items.subList(0, unlinked.get(0).ordinal + (root != null && root.isGroup() ? 1 : 0));
    }

    private static final class Walk {
        private final Ids ids = new Ids();
        private final List<Item> items = new ArrayList<>();
        private final Set<String> slashed = new HashSet<>();
        private int ordinal;
        private long idText;

        Outline outline(List<RuleSpec> all, List<RuleSpec> spare) {
            reserve(all);
            List<Item> definitions = new ArrayList<>();
            List<RuleSpec> top = new ArrayList<>();
            for (RuleSpec spec : all) {
                if (spec.kind() == Rule.Kind.DEFINE) {
                    definitions.add(add(spec, "$" + spec.name(), ""));
                } else {
                    top.add(spec);
                }
            }
            Item root = null;
            if (top.size() == 1) {
                root = add(top.get(0), "/", "");
            } else if (top.size() > 1) {
                root = new Item(nodeAt("/"), -1, RuleSpec.sequence(), "", new ArrayList<>());
                items.add(root);
                addAll(top, root.children, "", "");
            }
            List<Item> unlinked = new ArrayList<>();
            addAll(spare, unlinked, "unlinked", "");
            return new Outline(root, definitions, unlinked, items);
        }

        /** An id that looks like an address wins over the address. */
        private void reserve(List<RuleSpec> rules) {
            for (RuleSpec rule : rules) {
                if (rule.id().startsWith("/")) {
                    slashed.add(rule.id());
                }
                reserve(rule.children());
            }
        }

        private String nodeAt(String address) {
            return ids.next(slashed.contains(address) ? address + "#2" : address);
        }

        private Item add(RuleSpec spec, String address, String parentId) {
            String fullId = spec.id().startsWith(".") ? parentId + spec.id() : spec.id();
            idText += fullId.isEmpty() ? address.length() : fullId.length();
            if (idText > ID_TEXT) {
                Limits.check(idText, ID_TEXT, "characters in all node ids", Failures.place(spec.location()));
            }
            String node = fullId.isEmpty() ? nodeAt(address) : ids.next(fullId);
            Item item = new Item(
                    node,
                    ordinal++,
                    spec,
                    fullId,
                    new ArrayList<>(spec.children().size()));
            items.add(item);
            addAll(
                    spec.children(),
                    item.children,
                    address.equals("/") ? "" : address,
                    fullId.isEmpty() ? parentId : fullId);
            return item;
        }

        private void addAll(List<RuleSpec> specs, List<Item> into, String address, String parentId) {
            specs.forEach(spec -> into.add(add(spec, address + "/" + into.size(), parentId)));
        }
    }
}
