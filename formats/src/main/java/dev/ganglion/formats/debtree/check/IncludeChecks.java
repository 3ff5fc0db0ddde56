package dev.ganglion.formats.debtree.check;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Location;
import dev.ganglion.btree.Rule.Kind;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Outline.Item;
import dev.ganglion.formats.debtree.text.Subtrees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Loads a file's subtrees and reports why that fails. */
final class IncludeChecks {
    private final Outline outline;
    private final Map<Location, Item> byLocation;
    private final Context context;
    private final Subtrees subtrees;
    private final Set<Location> missing = new HashSet<>();

    IncludeChecks(Outline outline, Map<Location, Item> byLocation, Context context) {
        this.outline = outline;
        this.byLocation = byLocation;
        this.context = context;
        this.subtrees = new Subtrees(context);
    }

    /** The whole tree, with an unknown action for each subtree that cannot be had; empty if it is too big even so. */
    Optional<BehaviorTree> load(List<RuleSpec> top) {
        Set<String> ids = new HashSet<>();
        Set<Location> repeats = new HashSet<>();
        for (Item item : outline.linked()) {
            if (!item.fullId().isEmpty() && !ids.add(item.fullId())) {
                repeats.add(item.spec().location());
            }
            if (item.spec().kind() == Kind.SUBTREE) {
                find(item);
            }
        }
        try {
            // Repeated ids within the file were reported already, and are renamed so as not to hide other faults.
            return Optional.of(subtrees.load(rewrite(top, spec -> {
                RuleSpec rule = missing.contains(spec.location()) ? standIn(spec) : spec;
                return repeats.contains(spec.location()) ? rule.id(spec.id() + " " + spec.location()) : rule;
            })));
        } catch (BehaviorTreeException e) {
            report(e);
        }
        try {
            return Optional.of(subtrees.load(
                    rewrite(top, spec -> (spec.kind() == Kind.SUBTREE ? standIn(spec) : spec).id(""))));
        } catch (BehaviorTreeException e) {
            return Optional.empty();
        }
    }

    private void find(Item item) {
        String path = item.spec().name();
        try {
            subtrees.resolve("", path);
        } catch (Subtrees.Missing e) {
            missing.add(item.spec().location());
            context.report(ruleOf(e), item.place(context), "cannot read '" + path + "': " + e.getMessage());
        }
    }

    private static Rule ruleOf(Subtrees.Missing missing) {
        return missing.isCertain() ? TreeRules.MISSING_SUBTREE : TreeRules.SUBTREE_NOT_FOUND;
    }

    private void report(BehaviorTreeException e) {
        Rule rule = switch (e.kind()) {
            case CYCLE -> TreeRules.INCLUDE_CYCLE;
            case DUPLICATE_ID -> TreeRules.DUPLICATE_ID;
            case UNKNOWN_ID -> TreeRules.UNDEFINED;
            default -> e.getCause() instanceof Subtrees.Missing cause ? ruleOf(cause) : TreeRules.BAD_SUBTREE;
        };
        Item own = byLocation.get(e.location());
        if (own != null) {
            context.report(rule, own.place(context), e.problem());
        } else {
            String way = subtrees.wayTo(e.location().file());
            Place place = outline.linked().stream()
                    .filter(item -> item.spec().kind() == Kind.SUBTREE
                            && item.spec().name().equals(way))
                    .findFirst()
                    .map(item -> item.place(context))
                    .orElse(Place.NOWHERE);
            context.report(rule, place, "in a subtree: " + e.getMessage());
        }
    }

    private static RuleSpec standIn(RuleSpec subtree) {
        return RuleSpec.action("")
                .id(subtree.id())
                .doNotFail(subtree.doNotFail())
                .replacing(subtree);
    }

    private static List<RuleSpec> rewrite(List<RuleSpec> rules, UnaryOperator<RuleSpec> change) {
        List<RuleSpec> changed = new ArrayList<>(rules.size());
        for (RuleSpec rule : rules) {
            changed.add(
                    change.apply(rule.children().isEmpty() ? rule : rule.children(rewrite(rule.children(), change))));
        }
        return changed;
    }
}
