package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.classes.GenericSignatures;
import dev.ganglion.formats.ainb.meaning.DeadBranches;
import dev.ganglion.formats.ainb.meaning.Loaded;
import dev.ganglion.formats.ainb.meaning.Starts;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks the commands and replacements, and what can be reached from them. */
final class FlowChecks {
    private final Report report;
    private final Ainb file;
    private final Context context;

    FlowChecks(Report report) {
        this.report = report;
        this.file = report.file;
        this.context = report.context;
    }

    void run() {
        Set<String> names = new HashSet<>();
        for (int i = 0; i < file.commands().size(); i++) {
            Command command = file.commands().get(i);
            command(command, context.placeOf("command", i), !names.add(command.name()));
        }
        for (int i = 0; i < file.replacements().size(); i++) {
            replacement(file.replacements().get(i), context.placeOf("replacement", i));
        }
        Loaded loaded = new Loaded(file);
        report.cycles(
                Rules.CYCLE,
                file.nodes().size(),
                node -> loaded.children(node).stream().mapToInt(Plug::node),
                cycle -> "the child " + report.id(cycle.get(0)) + " leads back to this node");
        deadBranches();
        IntStream.range(0, file.nodes().size()).forEach(this::key);
        boolean logic = file.commands().isEmpty() && file.category().equals(Starts.LOGIC);
        if (!logic
                && file.commands().stream()
                        .allMatch(command -> file.node(command.node()).isPresent())) {
            unreachable();
        }
    }

    private void command(Command command, Place place, boolean repeated) {
        String name = "the command '" + command.name() + "'";
        if (repeated) {
            context.report(Rules.REPEATED_NAME, place, name + " is repeated");
        }
        Optional<Node> main = file.node(command.node());
        if (main.isEmpty()) {
            context.report(Rules.NODE_INDEX, place, name + " starts " + report.noSuchNode(command.node()));
        } else if (!main.get().flags().has(Node.Flags.RESIDENT)) {
            report.at(Rules.NOT_RESIDENT, command.node(), "this is the main node of " + name + ", but is not resident");
        }
        if (command.secondaryNode() != -1 && file.node(command.secondaryNode()).isEmpty()) {
            context.report(
                    Rules.NODE_INDEX, place, name + " has the secondary " + report.noSuchNode(command.secondaryNode()));
        }
    }

    private void replacement(Replacement edit, Place place) {
        Optional<Node> node = file.node(edit.node());
        if (node.isEmpty()) {
            context.report(Rules.REPLACEMENT, place, "a replacement edits " + report.noSuchNode(edit.node()));
            return;
        }
        Place there = place.withNode(report.id(edit.node()));
        boolean attachment = edit instanceof Replacement.RemoveAttachment;
        int count = (attachment ? node.get().attachments() : node.get().children()).size();
        if (edit.position() < 0 || edit.position() >= count) {
            context.report(
                    Rules.REPLACEMENT,
                    there,
                    "a replacement edits " + (attachment ? "attachment " : "child ") + edit.position()
                            + " of this node, which has " + count + ", counted from 0");
        }
        if (edit instanceof Replacement.ReplaceChild replace
                && replace.newChild() != Plug.NO_NODE
                && file.node(replace.newChild()).isEmpty()) {
            context.report(Rules.REPLACEMENT, there, "a replacement puts in " + report.noSuchNode(replace.newChild()));
        }
    }

    private void unreachable() {
        int count = file.nodes().size();
        List<Integer> waiting = new ArrayList<>();
        file.commands().forEach(command -> waiting.addAll(List.of(command.node(), command.secondaryNode())));
        for (Replacement edit : file.replacements()) {
            waiting.add(edit instanceof Replacement.ReplaceChild replace ? replace.newChild() : -1);
        }
        IntStream.range(0, count)
                .filter(i -> file.nodes().get(i).type().isModuleOutput())
                .forEach(waiting::add);
        Set<Integer> reached = Walks.reached(
                waiting,
                index -> file.node(index).stream()
                        .flatMap(node -> Stream.of(
                                        node.plugs().stream()
                                                .filter(plug -> !(plug instanceof Plug.Data))
                                                .map(Plug::node),
                                        node.inputs().stream()
                                                .flatMap(input -> input.feed().sources().stream())
                                                .map(Source::node),
                                        node.queries().stream())
                                .flatMap(links -> links)));
        // A module keeps an input for its callers whether it reads it or not.
        int[] lost = IntStream.range(0, count)
                .filter(i -> !reached.contains(i) && !file.nodes().get(i).type().isModuleInput())
                .toArray();
        if (lost.length > 0) {
            String others =
                    Arrays.stream(lost).skip(1).limit(5).mapToObj(report::id).collect(Collectors.joining(", "));
            report.at(
                    Rules.UNREACHABLE,
                    lost[0],
                    "no command leads to this node" + (others.isEmpty() ? "" : ", nor to " + others)
                            + (lost.length > 6 ? " and " + (lost.length - 6) + " more" : ""));
        }
    }

    /** One finding for each node, unless its cases have had theirs. */
    private void deadBranches() {
        Set<String> told = context.findings().stream()
                .filter(finding -> finding.rule().equals(Rules.DEAD_CASE))
                .map(finding -> finding.place().node())
                .collect(Collectors.toCollection(HashSet::new));
        for (DeadBranches.Dead dead : DeadBranches.of(file)) {
            Node node = file.nodes().get(dead.node());
            Plug.Child child = node.children().get(dead.position());
            if (file.node(child.node()).isPresent() && told.add(report.id(dead.node()))) {
                report.at(
                        Rules.DEAD_BRANCH,
                        dead.node(),
                        "it never runs " + report.id(child.node()) + ": " + dead.reason(),
                        "plug",
                        node.plugs().indexOf(child));
            }
        }
    }

    private void key(int index) {
        Node node = file.nodes().get(index);
        if (!node.name().contains("Blackboard")
                || !GenericSignatures.ALL.containsKey(node.name())
                || node.name().endsWith("NoError")) {
            return;
        }
        Function<String, Optional<ParameterValue>> stored = name -> node.property(name)
                .filter(property -> property.binding() instanceof Binding.None)
                .map(Property::value);
        List<String> names =
                file.blackboard().entries().stream().map(BlackboardEntry::name).toList();
        if (stored.apply("BlackboardType").orElse(null) instanceof ParameterValue.Int board
                && board.value() == 0
                && stored.apply("BlackboardKey").orElse(null) instanceof ParameterValue.Str key
                && !names.contains(key.value())) {
            report.at(
                    Rules.UNDECLARED_KEY,
                    index,
                    "it names the " + Spelling.unknown("blackboard entry", key.value(), names));
        }
    }
}
