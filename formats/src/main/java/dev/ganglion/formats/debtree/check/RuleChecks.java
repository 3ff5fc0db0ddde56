package dev.ganglion.formats.debtree.check;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.ConditionMode;
import dev.ganglion.btree.Rule.Kind;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.core.Context;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.Outline;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The faults that show in one rule alone. */
final class RuleChecks {
    private static final Set<String> BUILT_IN_GROUPS =
            Set.of("flag", "flags", "timer", "timers", "parametertable", "parametertree");
    private static final List<String> COMPARISONS = List.of("value", "value.not", "value.less", "value.greater");

    private final Outline.Item item;
    private final RuleSpec spec;
    private final Context context;

    RuleChecks(Outline.Item item, Context context) {
        this.item = item;
        this.spec = item.spec();
        this.context = context;
    }

    void run() {
        if (spec.kind().mostChildren() > 0
                && spec.kind() != Kind.CHANCE
                && spec.kind() != Kind.CUSTOM
                && item.children().stream().allMatch(child -> child.spec().kind() == Kind.GUARD)) {
            report(
                    TreeRules.EMPTY_COMPOSITE,
                    "this " + spec.kind() + " has no children, so it always "
                            + (spec.doNotFail() ? "succeeds" : "fails"));
        }
        if (spec.id().startsWith(".") && item.fullId().equals(spec.id())) {
            report(
                    TreeRules.RELATIVE_ID,
                    "the full id is '" + spec.id() + "', which collides if this file is included twice");
        }
        if (spec.conditions().isEmpty() && spec.conditionMode() != ConditionMode.ALL_TRUE) {
            report(
                    TreeRules.UNUSED_CONDITIONS,
                    "the mode " + spec.conditionMode() + " has no conditions, so it passes");
        }
        if (spec.kind() == Kind.ACTION) {
            checkName("action", spec.name(), BuiltIn.ACTIONS, RuleSpec.action(spec.name()));
        }
        if (spec.kind() != Kind.FAILURE) {
            new LinkedHashSet<>(BuiltIn.unnegated(spec.conditions())).forEach(this::checkCondition);
        } else if (!spec.conditions().isEmpty()) {
            report(TreeRules.UNUSED_CONDITIONS, "a failure fails without testing its conditions");
        }
    }

    private void checkCondition(String name) {
        checkName("condition", name, BuiltIn.CONDITIONS, RuleSpec.success().when(name));
        String action = BuiltIn.actionOf(spec);
        if (name.equals("parameterTable.check") && !action.startsWith("parameterTable.")) {
            COMPARISONS.forEach(key -> checkPrefix(name, key, "parameterTable."));
        } else if (name.equals("flags.state") && !action.equals("flags.check")) {
            checkPrefix(name, "cleared", "flags.");
        }
    }

    private void checkPrefix(String condition, String key, String prefix) {
        if (spec.parameters().containsKey(key) && !spec.parameters().containsKey(prefix + key)) {
            report(
                    TreeRules.CONDITION_PARAMETER,
                    "the condition " + condition + " ignores '" + key + "'; it reads '" + prefix + key + "'");
        }
    }

    /** Only the game knows its own names, so the others are judged only if they look like built-ins. */
    private void checkName(String what, String name, List<String> builtIns, RuleSpec use) {
        String group = name.substring(0, Math.max(0, name.indexOf('.'))).toLowerCase(Locale.ROOT);
        if (builtIns.contains(name)) {
            checkParameters(name, use);
        } else if (name.isEmpty()) {
            report(TreeRules.UNKNOWN_NAME, "the " + what + " has no name");
        } else if (BUILT_IN_GROUPS.contains(group)) {
            report(TreeRules.UNKNOWN_NAME, Spelling.unknown("built-in " + what, name, builtIns));
        }
    }

    /** The engine's own built-in is the judge of what it needs. */
    private void checkParameters(String name, RuleSpec use) {
        try {
            BehaviorTree.of(use.id(name).parameters(spec.parameters()))
                    .bind(BuiltIn.bindings(agent -> 0))
                    .verify();
        } catch (BehaviorTreeException e) {
            report(TreeRules.MISSING_PARAMETER, e.problem().replace("the rule " + name, name));
        }
    }

    private void report(Rule rule, String message) {
        context.report(rule, item.place(context), message);
    }
}
