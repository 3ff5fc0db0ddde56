package dev.ganglion.formats.asb.check;

import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The checks that look at one node, command or parameter at a time. */
final class NodeChecks {
    private final Reports reports;
    private final Asb model;
    private final Set<String> validTags;
    private final Set<String> boneGroups = new LinkedHashSet<>();
    private final Set<String> toldNames = new HashSet<>();

    /** The first user of each expression that has one. */
    final Map<Integer, String> expressionUsers = new HashMap<>();

    NodeChecks(Reports reports) {
        this.reports = reports;
        this.model = reports.model;
        this.validTags = new LinkedHashSet<>(model.sections().validTags());
        model.sections().boneGroups().forEach(group -> boneGroups.add(group.name()));
    }

    void node(int index) {
        Node node = model.nodes().get(index);
        Supplier<Place> place = () -> reports.place(index);
        Parameters.of(node, parameter -> parameter(parameter, place));
        tags(node.tags(), place);
        if (node.body() instanceof Body.InitialFrame initial) {
            tags(initial.tags(), place);
        } else if (node.body() instanceof Body.BoneBlender blender
                && blender.boneGroup().isLiteral()
                && !boneGroups.contains(blender.boneGroup().value())) {
            reports.context.report(
                    AsbRules.BONE_GROUP,
                    place.get(),
                    unknown("bone group", blender.boneGroup().value(), boneGroups));
        }
        children(index, node);
        clip(index, node);
        LinkBlock links = node.links();
        for (LinkBlock.Exit exit : links.exits()) {
            if (exit.transition() != null) {
                ends(exit.transition(), place);
            }
        }
        links(index, "states", links.states(), "state", List.of());
        links(index, "exits", links.exits().stream().map(LinkBlock.Exit::node).toList(), "state transition", List.of());
        links(index, "events", links.events(), "event link", List.of(NodeType.EVENT));
        links(
                index,
                "frame-controls",
                links.frameControls(),
                "frame control",
                List.of(NodeType.FRAME_CONTROLLER, NodeType.INITIAL_FRAME));
    }

    /** What these two nodes mean is uncertain, so the largest number is taken for "none" and passes. */
    void ends(StateTransition transition, Supplier<Place> place) {
        for (int node : new int[] {transition.current(), transition.target()}) {
            if (node != 0xFFFF) {
                reports.link(node, place, "the record of a state transition");
            }
        }
    }

    /** The nearest name is looked up for the first few only, as each look-up goes through all the known ones. */
    String unknown(String what, String name, Set<String> known) {
        toldNames.add(name);
        return Spelling.unknown(what, name, toldNames.size() <= 20 && known.size() <= 1000 ? known : List.of());
    }

    private void links(int index, String group, List<Integer> targets, String what, List<NodeType> allowed) {
        for (int i = 0; i < targets.size(); i++) {
            int position = i;
            int target = targets.get(i);
            if (reports.link(target, () -> reports.place(index, group, position), what + " " + (i + 1))
                    && !allowed.isEmpty()
                    && !allowed.contains(model.nodes().get(target).type())) {
                reports.context.report(
                        AsbRules.ATTACHMENT,
                        reports.place(index, group, i),
                        what + " " + (i + 1) + " is " + reports.id(target) + "; expected "
                                + allowed.stream().map(NodeType::toString).collect(Collectors.joining(" or ")));
            }
        }
    }

    private void clip(int index, Node node) {
        if (node.body() instanceof Body.Animation animation && animation.clip().equals(Parameter.of(""))) {
            reports.at(AsbRules.NO_CLIP, index, "it names no clip, and so plays nothing");
        }
    }

    private void children(int index, Node node) {
        List<Child> children = node.links().children();
        boolean bool = node.type() == NodeType.BOOL_SELECTOR;
        if (bool ? children.size() != 2 : children.isEmpty() && ChildKind.of(node.type()) != ChildKind.PLAIN) {
            reports.at(
                    AsbRules.CHILD_COUNT,
                    index,
                    bool ? "expected 2 children, found " + children.size() : "it has no children to choose from");
        }
        Set<Parameter<?>> cases = new HashSet<>();
        for (int i = 0; i < children.size(); i++) {
            int position = i;
            Supplier<Place> place = () -> reports.place(index, "children", position);
            Child child = children.get(i);
            reports.link(
                    child.node(), place, child instanceof Child.Otherwise ? "the default case" : "child " + (i + 1));
            if (child instanceof Child.Tagged tagged) {
                tags(tagged.tags(), place);
            } else if (child instanceof Child.Case each && each.value().isLiteral() && !cases.add(each.value())) {
                reports.context.report(
                        AsbRules.CASE_REPEATED,
                        place.get(),
                        "an earlier case has the value " + each.value().value() + " too");
            } else if (child instanceof Child.Range range
                    && range.min().isLiteral()
                    && range.max().isLiteral()
                    && range.min().value() > range.max().value()) {
                reports.context.report(
                        AsbRules.BACKWARD_RANGE,
                        place.get(),
                        "child " + (i + 1) + " has the range "
                                + Numbers.brief(range.min().value()) + " to "
                                + Numbers.brief(range.max().value()) + ", in which nothing lies");
            }
        }
    }

    void tags(List<String> tags, Supplier<Place> place) {
        for (String tag : tags) {
            if (!validTags.contains(tag) && !toldNames.contains(tag)) {
                reports.context.report(AsbRules.TAG, place.get(), unknown("tag", tag, validTags));
            }
        }
    }

    void parameter(Parameter<?> parameter, Supplier<Place> place) {
        Source source =
                parameter.source() instanceof Source.Calculation calculation ? calculation.input() : parameter.source();
        int index = Flags.index(source);
        if (source instanceof Source.Computed) {
            int count = model.expressions() == null
                    ? 0
                    : model.expressions().expressions().size();
            if (index < 0 || index >= count) {
                reports.context.report(
                        AsbRules.EXPRESSION_INDEX,
                        place.get(),
                        "a parameter uses expression " + index + ", but the file has " + count);
            } else {
                expressionUsers.computeIfAbsent(index, key -> place.get().node());
            }
        } else if (source instanceof Source.Variable || source instanceof Source.Component) {
            BlackboardType type = source instanceof Source.Component
                    ? BlackboardType.VECTOR
                    : ValueType.of(parameter).list();
            if (model.blackboard().entry(type, index).isEmpty()) {
                reports.context.report(
                        AsbRules.BLACKBOARD_INDEX,
                        place.get(),
                        "a parameter reads the blackboard's " + type.word() + " " + index + ", but there are "
                                + model.blackboard().entries(type).size() + " of that type");
            }
        }
    }
}
