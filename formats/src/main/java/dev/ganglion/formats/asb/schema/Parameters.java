package dev.ganglion.formats.asb.schema;

import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.SyncData;
import java.util.function.Consumer;

/** Visits the parameters of a model's parts, each part in the order of its bytes. */
public final class Parameters {
    private Parameters() {}

    /** Those of the fixed part and of the children. */
    public static void ofBody(Node node, Consumer<Parameter<?>> visitor) {
        for (Object value : Bodies.values(node.body())) {
            if (value instanceof Parameter<?> parameter) {
                visitor.accept(parameter);
            }
        }
        for (Child child : node.links().children()) {
            of(child, visitor);
        }
    }

    public static void of(Child child, Consumer<Parameter<?>> visitor) {
        if (child instanceof Child.Case each) {
            visitor.accept(each.value());
        } else if (child instanceof Child.Range range) {
            visitor.accept(range.min());
            visitor.accept(range.max());
        } else if (child instanceof Child.Otherwise otherwise) {
            visitor.accept(otherwise.filler());
        } else if (child instanceof Child.Weighted weighted) {
            visitor.accept(weighted.weight());
        }
    }

    public static void of(Events events, Consumer<Parameter<?>> visitor) {
        for (Events.Entry event : events.all()) {
            event.values().forEach(visitor);
        }
    }

    public static void of(StateTransition transition, Consumer<Parameter<?>> visitor) {
        for (StateTransition.Condition condition : transition.conditions()) {
            condition.operands().forEach(visitor);
        }
    }

    public static void of(SyncData data, Consumer<Parameter<?>> visitor) {
        if (data instanceof SyncData.FadeIn fade) {
            visitor.accept(fade.frames());
        } else if (data instanceof SyncData.Start start) {
            visitor.accept(start.frame());
            visitor.accept(start.progress());
            visitor.accept(start.unknown());
        }
    }

    public static void of(Command command, Consumer<Parameter<?>> visitor) {
        visitor.accept(command.fadeFrames());
        visitor.accept(command.ignoreSame());
    }

    /** All that a node has. */
    public static void of(Node node, Consumer<Parameter<?>> visitor) {
        ofBody(node, visitor);
        if (node.body() instanceof Body.Event event) {
            of(event.events(), visitor);
        }
        for (LinkBlock.Exit exit : node.links().exits()) {
            if (exit.transition() != null) {
                of(exit.transition(), visitor);
            }
        }
        node.syncData().forEach(data -> of(data, visitor));
    }

    public static void ofTransitions(Sections sections, Consumer<Parameter<?>> visitor) {
        for (Sections.TransitionGroup group : sections.transitions()) {
            for (Sections.Transition transition : group.transitions()) {
                visitor.accept(transition.value());
            }
        }
    }

    /** All that a file has. */
    public static void of(Asb model, Consumer<Parameter<?>> visitor) {
        model.commands().forEach(command -> of(command, visitor));
        model.nodes().forEach(node -> of(node, visitor));
        ofTransitions(model.sections(), visitor);
        model.sections().stateTable().forEach(transition -> of(transition, visitor));
    }

    /** How many parameters use an expression. */
    public static int expressionUses(Asb model) {
        int[] uses = {0};
        of(model, parameter -> uses[0] += parameter.source() instanceof Source.Computed ? 1 : 0);
        return uses[0];
    }
}
