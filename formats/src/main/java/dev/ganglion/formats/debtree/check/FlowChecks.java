package dev.ganglion.formats.debtree.check;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Setting;
import dev.ganglion.core.Context;
import dev.ganglion.formats.debtree.text.Outline.Item;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds rules that cannot be reached and steps that can run away, in the tree with its subtrees included. */
final class FlowChecks {
    private final Context context;
    private final int limit;
    private boolean tooLong;

    /** A rule's flow if actions may answer at once, and if those that can keep running do so. */
    private record Flows(Flow hasty, Flow patient) {}

    private FlowChecks(Context context, int limit) {
        this.limit = limit;
        this.context = context;
    }

    static void run(Item root, BehaviorTree tree, Context context) {
        new FlowChecks(context, tree.bind(new Bindings<>()).start("").runawayLimit()).visit(tree.root(), root);
    }

    /** The item is null for a rule of another file. */
    private Flows visit(Rule rule, @Nullable Item item) {
        List<Flow> hasty = new ArrayList<>();
        List<Flow> patient = new ArrayList<>();
        for (Rule child : rule.children()) {
            boolean own = item != null && hasty.size() < item.children().size();
            Flows flows = visit(child, own ? requireNonNull(item).children().get(hasty.size()) : null);
            hasty.add(flows.hasty);
            patient.add(flows.patient);
        }
        Flows flows = new Flows(Flow.of(rule, hasty, false), Flow.of(rule, patient, true));
        if (item != null) {
            checkReach(item, hasty);
            checkRunaway(item, flows);
            if (rule.kind() == Rule.Kind.GUARD && mustPause(rule)) {
                context.report(
                        TreeRules.GUARD_RUNS,
                        item.place(context),
                        "this guard gives 'running', which stops the agent with an exception");
            }
        }
        return flows;
    }

    private static boolean mustPause(Rule rule) {
        return switch (rule.kind()) {
            case RUNNING, YIELD -> rule.conditions().isEmpty();
            case WAIT -> !rule.get(Setting.SECONDS).matches("0*\\.?0*");
            default ->
                rule.conditions().isEmpty()
                        && !rule.children().isEmpty()
                        && rule.kind() != Rule.Kind.CUSTOM
                        && mustPause(rule.children().get(0));
        };
    }

    private void checkReach(Item item, List<Flow> children) {
        boolean sequence = item.spec().kind() == Rule.Kind.SEQUENCE;
        for (int i = 0;
                item.spec().kind().isComposite() && i + 1 < item.children().size();
                i++) {
            if (item.children().get(i).spec().kind() != Rule.Kind.GUARD
                    && item.children().get(i + 1).spec().kind() != Rule.Kind.GUARD
                    && !(sequence ? children.get(i).success() : children.get(i).failure()).isPossible()) {
                int more = children.size() - i - 2;
                context.report(
                        TreeRules.UNREACHABLE,
                        item.children().get(i + 1).place(context),
                        item.children().get(i).node() + " never " + (sequence ? "succeeds" : "fails") + ", so the "
                                + item.spec().kind() + " never comes to this rule"
                                + (more > 0 ? " or the " + more + " after it" : ""));
                return;
            }
        }
    }

    private void checkRunaway(Item item, Flows flows) {
        int peak = flows.hasty.peak().most();
        if (flows.patient.lap().sinceEntry() >= 0) {
            context.report(
                    TreeRules.RUNAWAY,
                    item.place(context),
                    "this loop has a way round on which no rule can give 'running'");
        } else if (peak >= limit && !tooLong) {
            tooLong = true;
            context.report(
                    TreeRules.RUNAWAY,
                    item.place(context),
                    "one step can take " + peak + " runs here if no rule gives 'running', and the limit is " + limit);
        }
    }
}
