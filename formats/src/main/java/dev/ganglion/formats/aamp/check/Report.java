package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.SequenceList;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.Names;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gives findings their line and their node, and spells keys for them. */
final class Report {
    private final Context context;
    private final Names names;
    private final Map<Long, String> nodes = new HashMap<>();
    private final Set<Long> mistyped = new HashSet<>();

    Report(Aamp archive, FileKind kind, Context context) {
        this.context = context;
        this.names = new Names(archive.root(), context.names());
        switch (kind) {
            case PROGRAM -> new Program(archive.root()).entries().forEach(entry -> note(entry.trail(), entry.id()));
            case SEQUENCE -> Element.of(archive.root()).forEach(element -> note(element.trail(), element.id()));
            case SEQUENCE_LIST ->
                SequenceList.of(archive.root()).defines().forEach(define -> note(define.trail(), define.id()));
            case ACTOR_LINK, OTHER -> {}
        }
    }

    private void note(Trail trail, String node) {
        nodes.putIfAbsent(trail.id(), node);
    }

    /** Reports at the node that the trail leads through, if any. */
    void add(Rule rule, Trail trail, String message) {
        String node = null;
        for (Trail at = trail; at != null && node == null; at = at.parent()) {
            node = nodes.get(at.id());
        }
        add(rule, trail, node == null ? "" : node, message);
    }

    void add(Rule rule, Trail trail, String node, String message) {
        context.report(rule, trail.place(context).withNode(node), message);
    }

    /** The last keys of a trail, as in {@code General.Life}. */
    String name(Trail trail, int position) {
        Trail parent = trail.parent();
        String owner = parent == null || parent.parent() == null ? null : names.of(parent.key());
        return (owner == null ? "" : owner + ".") + names.label(trail.key(), owner, position);
    }

    /** Reports a value of the wrong type, once. */
    void wrongType(Rule rule, Trail trail, String name, ParameterValue value, ParameterType expected) {
        if (mistyped.add(trail.id())) {
            String where = rule.equals(AampRules.TYPE) ? "the game's own file has " : "the game's files have ";
            String advice = value instanceof ParameterValue.Int number && expected == ParameterType.F32
                    ? "; write " + number.value() + ".0"
                    : "";
            add(rule, trail, name + " has the type " + value.type() + ", but " + where + expected + advice);
        }
    }

    /** Compares the parameters of an object with the types that they have in the game's files. */
    void usualTypes(Trail object, List<Parameter> parameters, IntFunction<@Nullable ParameterType> usual) {
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            ParameterType expected = usual.apply(parameter.key());
            if (expected != null && !UsualTypes.serves(parameter.value().type(), expected)) {
                Trail trail = object.parameter(parameter.key());
                wrongType(AampRules.UNUSUAL_TYPE, trail, name(trail, i), parameter.value(), expected);
            }
        }
    }

    /** Reports the first of some members that is not keyed by its position. */
    void numbering(String stem, List<Trail> members, String consequence) {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).key() != KeyNames.hash(stem + i)) {
                add(
                        AampRules.NUMBERING,
                        members.get(i),
                        "the member at position " + i + " must be keyed " + stem + i + ", or " + consequence);
                return;
            }
        }
    }

    /** Reports each reference that is not a position among some targets. */
    void indices(Trail object, String node, List<Parameter> references, int targets, String what) {
        for (int i = 0; i < references.size(); i++) {
            Parameter reference = references.get(i);
            int index = Trees.integer(reference.value(), -1);
            if (index < 0 || index >= targets) {
                Trail trail = object.parameter(reference.key());
                add(
                        AampRules.INDEX,
                        trail,
                        node,
                        name(trail, i) + " is " + ValueSpelling.brief(reference.value()) + ", but "
                                + (targets == 0
                                        ? "there are no " + what
                                        : "the " + what + " are numbered 0 to " + (targets - 1)));
            }
        }
    }
}
