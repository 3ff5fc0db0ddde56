package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.graph.AinbGraph;
import dev.ganglion.formats.ainb.graph.Loaded;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
        cycles();
        boolean logic = file.commands().isEmpty() && file.category().equals(AinbGraph.LOGIC);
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

    /** A depth-first walk over the children, with its own stack. */
    private void cycles() {
        record Visit(int node, Iterator<Plug.Child> children) {}
        Loaded loaded = new Loaded(file);
        BitSet seen = new BitSet();
        BitSet onPath = new BitSet();
        Deque<Visit> path = new ArrayDeque<>();
        IntConsumer enter = node -> {
            seen.set(node);
            onPath.set(node);
            path.push(new Visit(node, loaded.children(node).iterator()));
        };
        for (int start = 0; start < file.nodes().size(); start = seen.nextClearBit(start)) {
            enter.accept(start);
            while (!path.isEmpty()) {
                Visit visit = path.element();
                if (!visit.children.hasNext()) {
                    onPath.clear(path.pop().node);
                    continue;
                }
                int child = visit.children.next().node();
                if (file.node(child).isPresent() && !seen.get(child)) {
                    enter.accept(child);
                } else if (child >= 0 && onPath.get(child)) {
                    report.at(Rules.CYCLE, visit.node, "the child " + report.id(child) + " leads back to this node");
                }
            }
        }
    }

    private void unreachable() {
        int count = file.nodes().size();
        Deque<Integer> waiting = new ArrayDeque<>();
        file.commands().forEach(command -> waiting.addAll(List.of(command.node(), command.secondaryNode())));
        for (Replacement edit : file.replacements()) {
            waiting.add(edit instanceof Replacement.ReplaceChild replace ? replace.newChild() : -1);
        }
        IntStream.range(0, count)
                .filter(i -> file.nodes().get(i).type().isModuleOutput())
                .forEach(waiting::add);
        BitSet reached = new BitSet();
        while (!waiting.isEmpty()) {
            int index = waiting.pop();
            if (index >= 0 && index < count && !reached.get(index)) {
                reached.set(index);
                Node node = file.nodes().get(index);
                node.plugs().stream()
                        .filter(plug -> !(plug instanceof Plug.Data))
                        .forEach(plug -> waiting.add(plug.node()));
                node.inputs().forEach(input -> input.feed().sources().forEach(source -> waiting.add(source.node())));
                waiting.addAll(node.queries());
            }
        }
        // A module keeps an input for its callers whether it reads it or not.
        int[] lost = IntStream.range(0, count)
                .filter(i -> !reached.get(i) && !file.nodes().get(i).type().isModuleInput())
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
}
