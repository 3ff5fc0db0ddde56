package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The active nodes of one instance, and the updates, forks and joins that replace them. */
final class Flow {
    /** More changes than there are nodes, and this many besides, within one tick are a loop without end. */
    private static final int ENDLESS = 1000;

    /** One place in the array of active nodes. */
    private static final class Branch {
        final Activation node;

        /** Whether it is a Join that waits for other branches. */
        boolean dormant;

        @Nullable
        Change pending;

        Branch(Activation node) {
            this.node = node;
            dormant = node.slot.node.type() == NodeType.JOIN;
        }
    }

    /** An update that has fired. A fork's replaces every branch. */
    private record Change(Slot from, List<Plug.Update> updates, boolean fork) {
        boolean isPostCalc() {
            return updates.get(0).postCalc() || from.node.type() == NodeType.JOIN;
        }
    }

    private final Instance instance;
    private final Run run;
    private final @Nullable Activation caller;
    private final List<Branch> branches = new ArrayList<>();
    private int cursor;
    private int changes;
    private @Nullable Branch current;
    private @Nullable String endedWith;

    private Flow(Instance instance, @Nullable Activation caller) {
        this.instance = instance;
        this.run = instance.run;
        this.caller = caller;
    }

    static Flow ofCommand(Instance instance, Command command) {
        return new Flow(instance, null).add(command.node());
    }

    /** The flow of a file's first command; of all its nodes if it is Logic; else of none. */
    static Flow ofModule(Instance instance, @Nullable Activation caller) {
        Flow flow = new Flow(instance, caller);
        Ainb file = instance.program.file;
        if (flow.isLogic()) {
            instance.run.assume(Assumption.LOGIC_ORDER);
            IntStream.range(0, file.nodes().size()).forEach(flow::add);
        } else if (!file.commands().isEmpty() && !file.nodes().isEmpty()) {
            flow.add(file.commands().get(0).node());
        }
        return flow;
    }

    private Flow add(int node) {
        branches.add(branch(node, instance.caller == null ? "" : instance.caller.id));
        return this;
    }

    private Branch branch(int node, String asker) {
        return new Branch(Activation.of(instance.slot(node, asker), this));
    }

    boolean isLogic() {
        return instance.program.isLogic();
    }

    /** The flow in which the calling node's children run. */
    Flow callersFlow() {
        return caller == null ? new Flow(Objects.requireNonNull(instance.caller).instance, null) : caller.flow;
    }

    /** Schedules one calculation of every active node. */
    void calculate() {
        cursor = 0;
        changes = 0;
        next();
    }

    private void next() {
        current = null;
        if (endedWith != null) {
            return;
        }
        if (cursor == branches.size()) {
            checkJoins();
            return;
        }
        Branch branch = branches.get(cursor);
        if (branch.pending != null) {
            apply(branch, branch.pending);
        } else if (branch.dormant && !wake(branch)) {
            cursor++;
        } else {
            current = branch;
            branch.node.update();
            run.agenda.then(() -> {
                // A branch with a post-calc update is met again at once, and its target runs in this tick.
                cursor += branch.pending != null && branch.pending.isPostCalc() ? 0 : 1;
                current = null;
            });
        }
        run.agenda.then(this::next);
    }

    private void apply(Branch branch, Change change) {
        if (++changes > ENDLESS + 2 * instance.program.ids.size()) {
            throw new Halt(change.from.id, "active node updates lead round in a circle within one tick");
        }
        if (change.fork) {
            leave();
            cursor = 0;
        } else {
            branch.node.leave();
            branches.remove(cursor);
        }
        // The targets are taken once the old nodes are left, so that one that was below them starts afresh.
        run.agenda.then(() -> {
            int at = cursor;
            for (Plug.Update update : change.updates) {
                if (update.node() != Plug.NO_NODE) {
                    Branch target = branch(update.node(), change.from.id);
                    branches.add(at++, target);
                    String id = target.node.slot.id;
                    run.note(
                            "update",
                            change.from,
                            update.name(),
                            "hands over to " + id,
                            Mapping.builder().put("to", id).build());
                }
            }
        });
    }

    /** Lets a Join go on if enough branches have reached it, and drops the other copies. */
    private boolean wake(Branch join) {
        run.spend(branches.size() / 16);
        Predicate<Branch> copy = other -> other.dormant && other.node.slot == join.node.slot;
        if (branches.stream().filter(copy).count() < join.node.slot.setting("InFlowNum")) {
            return false;
        }
        join.dormant = false;
        branches.stream().filter(copy).forEach(other -> other.node.leave());
        branches.removeIf(copy);
        cursor = branches.indexOf(join);
        return true;
    }

    private void checkJoins() {
        Branch waiting = null;
        boolean moving = false;
        for (Branch branch : branches) {
            waiting = branch.dormant ? branch : waiting;
            moving |= !branch.dormant;
        }
        if (waiting != null) {
            run.assume(Assumption.DORMANT_JOIN);
            if (!moving && !isLogic()) {
                Slot join = waiting.node.slot;
                throw new Halt(
                        join.id,
                        "this Join waits for " + join.setting("InFlowNum") + " branches, but no other is left to come");
            }
        }
    }

    /** Has updates replace the active node that is being calculated. The first to fire wins. */
    void fire(Slot from, List<Plug.Update> updates, boolean fork) {
        if (current != null && current.pending == null) {
            current.pending = new Change(from, updates, fork);
        }
    }

    /** Ends the flow, as a StateEnd does. */
    void end(String name) {
        endedWith = endedWith == null ? name : endedWith;
    }

    @Nullable
    String endedWith() {
        return endedWith;
    }

    Result result() {
        if (endedWith != null) {
            return Result.SUCCESS;
        }
        boolean goesOn = isLogic() || branches.stream().anyMatch(branch -> branch.pending != null);
        return goesOn ? Result.NONE : Simultaneous.together(active());
    }

    List<Activation> active() {
        return branches.stream().map(branch -> branch.node).toList();
    }

    /** Schedules the leave of every active node. */
    void leave() {
        branches.forEach(branch -> branch.node.leave());
        branches.clear();
    }
}
