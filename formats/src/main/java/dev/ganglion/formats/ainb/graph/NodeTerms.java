package dev.ganglion.formats.ainb.graph;

import dev.ganglion.core.graph.Term;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.meaning.Values;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The names that one node uses, for searching. */
final class NodeTerms {
    private final Ainb file;
    private final Set<Term> terms = new LinkedHashSet<>();

    private NodeTerms(Ainb file) {
        this.file = file;
    }

    static List<Term> of(Ainb file, Node node) {
        NodeTerms all = new NodeTerms(file);
        all.add(node.isModule() ? Term.Kind.MODULE : Term.Kind.CLASS, node.title());
        node.properties().forEach(all::property);
        for (Input input : node.inputs()) {
            all.value(input.name(), input.value());
            input.feed().sources().forEach(source -> all.binding(input.type(), source.binding()));
        }
        node.outputs().forEach(output -> all.add(Term.Kind.KEY, output.name()));
        for (Plug.Child child : node.children()) {
            Wiring.entries(child.when()).forEach(slot -> all.entry(slot.type(), slot.index()));
            if (child.when() instanceof Case.StringIs is) {
                all.add(Term.Kind.VALUE, is.value());
            }
        }
        node.updates().forEach(update -> all.add(Term.Kind.VALUE, update.name()));
        for (Attachment attachment : node.attachments()) {
            all.add(Term.Kind.CLASS, attachment.name());
            attachment.properties().forEach(all::property);
        }
        for (Node.ExternalAction action : node.actions()) {
            all.add(Term.Kind.KEY, action.slot());
            all.add(Term.Kind.VALUE, action.action());
        }
        return List.copyOf(all.terms);
    }

    private void add(Term.Kind kind, String text) {
        if (!text.isEmpty()) {
            terms.add(new Term(kind, text));
        }
    }

    private void property(Property property) {
        value(property.name(), property.value());
        binding(property.type(), property.binding());
    }

    private void value(String name, ParameterValue value) {
        add(Term.Kind.KEY, name);
        if (value instanceof ParameterValue.Str text) {
            // The classes that play animations name the command of the ASB file in such parameters.
            boolean clip = name.contains("ASName") || name.contains("ASCommand");
            // Those that set a blackboard entry name it likewise.
            Term.Kind other = name.equals("BlackboardKey") ? Term.Kind.VARIABLE : Term.Kind.VALUE;
            add(clip ? Term.Kind.CLIP : other, text.value());
        } else if (value instanceof ParameterValue.Pointer pointer) {
            add(Term.Kind.VALUE, pointer.className());
        } else if (value.type() != ParameterType.BOOL
                && !value.equals(value.type().zero())) {
            add(Term.Kind.VALUE, Values.words(value));
        }
    }

    private void binding(ParameterType type, Binding binding) {
        if (binding instanceof Binding.ToBlackboard entry) {
            entry(Wiring.entryType(type, entry.component()), entry.index());
        } else if (binding instanceof Binding.ToExpression use) {
            file.expression(use.index()).ifPresent(found -> terms.addAll(Uses.terms(found, file.blackboard())));
        }
    }

    private void entry(BlackboardType type, int index) {
        file.blackboard().entry(type, index).ifPresent(entry -> add(Term.Kind.VARIABLE, entry.name()));
    }
}
