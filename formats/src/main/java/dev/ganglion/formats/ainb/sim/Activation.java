package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Event;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.meaning.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node from its enter to its leave. Of several parents at once, the first enters it and the last leaves it. */
abstract class Activation {
    final Slot slot;
    final Flow flow;
    final Run run;
    final Agenda agenda;
    Result result = Result.NONE;

    /** Whether the node's plain updates fire when it succeeds. */
    boolean firesPlainUpdates = true;

    private int enteredAt = -1;
    private int updatedAt = -1;
    private int holders;

    Activation(Slot slot, Flow flow) {
        this.slot = slot;
        this.flow = flow;
        this.run = slot.run;
        this.agenda = run.agenda;
    }

    /** The node's activation, for one more parent, which must leave it. */
    static Activation of(Slot slot, Flow flow) {
        Activation node = slot.live != null ? slot.live : create(slot, flow);
        slot.live = node;
        if (node.holders++ > 0 && slot.node.type() != NodeType.JOIN) {
            slot.run.assume(Assumption.SHARED_NODE);
        }
        return node;
    }

    private static Activation create(Slot slot, Flow flow) {
        NodeType type = slot.node.type();
        Instance module = slot.module();
        if (module != null && !slot.node.isQuery()) {
            return new ModuleCall(slot, flow, module);
        }
        return switch (type) {
            case S32_SELECTOR, F32_SELECTOR, STRING_SELECTOR, BOOL_SELECTOR, RANDOM_SELECTOR ->
                new Selector(slot, flow);
            case SEQUENTIAL -> new Sequential(slot, flow);
            case SIMULTANEOUS -> new Simultaneous(slot, flow);
            case SPLIT_TIMING -> new SplitTiming(slot, flow);
            case MODULE_CHILD -> new ModuleChild(slot, flow);
            case USER_DEFINED ->
                module != null || (slot.node.isQuery() && slot.children.isEmpty())
                        ? new Leaf(slot, flow)
                        : slot.children.isEmpty() && !slot.isGeneric("Selector")
                                ? new ClassLeaf(slot, flow)
                                : new ClassSelector(slot, flow);
            default -> new Leaf(slot, flow);
        };
    }

    /** Does the node's own part of an update, scheduling whatever its children must do. */
    abstract void calculate(boolean entering);

    /** The children that are active now. */
    abstract List<Activation> children();

    /** Schedules the leaving of the children. */
    void leaveChildren() {
        children().forEach(Activation::leave);
    }

    boolean isEntered() {
        return enteredAt >= 0;
    }

    int age() {
        return run.tick - enteredAt;
    }

    /** The activation of the child at a position; null if there is none, or it leads to no node. */
    @Nullable
    Activation child(int position) {
        return childOf(slot, position, flow);
    }

    static @Nullable Activation childOf(Slot parent, int position, Flow flow) {
        int node = position >= 0 && position < parent.children.size()
                ? parent.children.get(position).node()
                : Plug.NO_NODE;
        return node == Plug.NO_NODE ? null : of(parent.instance.slot(node, parent.id), flow);
    }

    /** Schedules an update, which enters the node first if it has not been. */
    final void update() {
        agenda.then(this::begin);
    }

    /** Schedules an update of a child, whose result becomes this node's. No child is a success. */
    final void follow(@Nullable Activation child) {
        if (child == null) {
            run.assume(Assumption.NO_CHILD);
            result = Result.SUCCESS;
        } else {
            child.update();
            agenda.then(() -> result = child.result);
        }
    }

    private void begin() {
        if (slot.onPath) {
            throw new Halt(slot.id, "this node is among its own descendants, so entering it never ends");
        }
        if (updatedAt == run.tick) {
            return;
        }
        updatedAt = run.tick;
        slot.onPath = true;
        run.busiest = slot.id;
        boolean entering = !isEntered();
        Result before = result;
        Queries.runFor(slot, entering);
        agenda.then(() -> {
            slot.calculator.begin(entering);
            if (entering) {
                enter();
            }
            calculate(entering);
        });
        agenda.then(() -> {
            slot.onPath = false;
            if (result == Result.SUCCESS && before != Result.SUCCESS && firesPlainUpdates) {
                firePlainUpdate();
            }
        });
    }

    private void enter() {
        enteredAt = run.tick;
        run.emit(new Event.Enter(run.tick, slot.id));
        run.assume(Assumption.FIRST_UPDATE);
        for (Node.ExternalAction action : slot.node.actions()) {
            run.probe.did(() -> "sets the action " + action.action() + " on " + action.slot());
            run.note(
                    "action",
                    slot,
                    action.action(),
                    "sets the action " + action.action() + " on the slot " + action.slot(),
                    Mapping.builder().put("slot", action.slot()).build());
        }
        if (!slot.node.attachments().isEmpty()) {
            for (Attachment attachment : slot.instance.program.loaded.attachments(slot.index)) {
                run.assume(Assumption.ATTACHMENT_LIFE);
                run.probe.did(() -> "attaches " + attachment.name()
                        + attachment.properties().stream()
                                .map(property -> property.name() + " = " + Values.words(property.value()))
                                .toList());
                run.note("attachment", slot, attachment.name(), "attaches " + attachment.name(), Mapping.EMPTY);
            }
        }
    }

    private void firePlainUpdate() {
        for (Plug.Update update : slot.updates) {
            if (update.kind() != Plug.Update.NAMED) {
                run.assume(Assumption.PLAIN_UPDATE);
                flow.fire(slot, List.of(update), false);
                return;
            }
        }
    }

    /** Lets go of this node. If no parent is left, it schedules its leave, after those of its children. */
    final void leave() {
        if (--holders > 0) {
            return;
        }
        slot.live = null;
        agenda.then(() -> {
            if (isEntered()) {
                slot.onPath = true;
                leaveChildren();
                agenda.then(() -> {
                    slot.onPath = false;
                    run.emit(new Event.Leave(run.tick, slot.id));
                });
            }
        });
    }

    static List<Activation> listOf(@Nullable Activation child) {
        return child == null ? List.of() : List.of(child);
    }
}
