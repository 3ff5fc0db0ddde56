package dev.ganglion.formats.asb.binary;

import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.Layout;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.Parameters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Gathers what the model holds in place into the tables of the file. */
public final class Tables {
    final Table<SyncData> syncData = new Table<>(false);
    final Table<StateTransition> stateTransitions = new Table<>(false);
    final Table<Events> events = new Table<>(false);
    final Table<List<String>> commandGroups = new Table<>(true);
    final Table<List<String>> tagGroups = new Table<>(true);
    final Table<Node.Marking> markings = new Table<>(true);
    final Table<Body.MaterialBlend> materialBlends = new Table<>(true);
    final Table<Source.Calculation> calculations = new Table<>(false);

    /** Where each node's uses of calculations start; the last is where those of the commands do. */
    final int[] marks;

    final int transitionsMark;
    private final int[] firsts;
    private final int[] counts;
    private int user = -1;
    private final Consumer<Parameter<?>> collector = this::useCalculation;

    /** The records of a file as it was read. */
    record Stored(
            List<SyncData> syncData,
            List<StateTransition> stateTransitions,
            List<Events> events,
            List<List<String>> commandGroups,
            List<List<String>> tagGroups,
            List<Node.Marking> markings,
            List<Body.MaterialBlend> materialBlends,
            List<Source.Calculation> calculations) {}

    private Tables(Asb model) {
        List<Node> nodes = model.nodes();
        marks = new int[nodes.size() + 1];
        firsts = new int[nodes.size()];
        counts = new int[nodes.size()];
        for (Command command : model.commands()) {
            useTags(command.tags());
        }
        for (user = 0; user < nodes.size(); user++) {
            useTags(nodes.get(user).tags());
        }
        for (user = 0; user < nodes.size(); user++) {
            marks[user] = mark();
            collect(nodes.get(user));
        }
        user = -1;
        marks[nodes.size()] = mark();
        for (Command command : model.commands()) {
            Parameters.of(command, collector);
        }
        transitionsMark = mark();
        collect(model.sections());
    }

    /** The tables for writing a model. */
    public static Tables of(Asb model) {
        Layout.Calculations hinted = model.layout().calculations();
        Tables tables = new Tables(model).arrange(model.layout().orders(), hinted);
        // A record that two nodes share cannot outlive the order that lets them share its calculations.
        return hinted.order() == null || tables.calculations.followed()
                ? tables
                : new Tables(model).arrange(Layout.Orders.USUAL, Layout.Calculations.USUAL);
    }

    private Tables arrange(Layout.Orders orders, Layout.Calculations hinted) {
        syncData.arrange(orders.syncData());
        stateTransitions.arrange(orders.stateTransitions());
        events.arrange(orders.events());
        commandGroups.arrange(orders.commandGroups());
        tagGroups.arrange(orders.tagGroups());
        markings.arrange(orders.markings());
        materialBlends.arrange(orders.materialBlends());
        collectUnused();
        calculations.arrange(hinted.order());
        Map<Integer, Layout.Range> ranges = new HashMap<>();
        for (Layout.Range range : calculations.followed() ? hinted.ranges() : List.<Layout.Range>of()) {
            if (holds(range.first(), range.count(), calculations.records().size())) {
                ranges.put(range.node(), range);
            }
        }
        for (int node = 0, total = 0; node < counts.length; total += counts[node++]) {
            Layout.Range range = ranges.isEmpty() ? null : ranges.get(node);
            firsts[node] = range == null ? total : range.first();
            counts[node] = range == null ? marks[node + 1] - marks[node] : range.count();
        }
        return this;
    }

    /** Whether a node's range lies within so many records. */
    static boolean holds(int first, int count, int records) {
        return first >= 0 && first <= 0xFFFF && count >= 0 && (count == 0 || count <= records - first);
    }

    /** The tables of a model that was just read. */
    static Tables observed(Asb model, Stored stored) {
        Tables tables = new Tables(model);
        tables.syncData.observe(stored.syncData());
        tables.stateTransitions.observe(stored.stateTransitions());
        tables.events.observe(stored.events());
        tables.commandGroups.observe(stored.commandGroups());
        tables.tagGroups.observe(stored.tagGroups());
        tables.markings.observe(stored.markings());
        tables.materialBlends.observe(stored.materialBlends());
        tables.collectUnused();
        tables.calculations.observe(stored.calculations());
        return tables;
    }

    Layout.Orders orders() {
        return new Layout.Orders(
                syncData.order(false),
                stateTransitions.order(false),
                events.order(false),
                commandGroups.order(false),
                tagGroups.order(false),
                markings.order(false),
                materialBlends.order(false));
    }

    /** The hints for a file whose nodes claim these records. */
    Layout.Calculations calculationsLayout(int[] storedFirsts, int[] storedCounts, int headerCount) {
        List<Layout.Range> ranges = new ArrayList<>();
        for (int node = 0, total = 0; node < storedCounts.length; total += storedCounts[node++]) {
            if (storedFirsts[node] != total || storedCounts[node] != marks[node + 1] - marks[node]) {
                ranges.add(new Layout.Range(node, storedFirsts[node], storedCounts[node]));
            }
        }
        int records = calculations.records().size();
        boolean usual = headerCount == records;
        return new Layout.Calculations(
                calculations.order(!ranges.isEmpty()), ranges, usual ? 0 : headerCount, usual ? 0 : records);
    }

    private int mark() {
        return calculations.useCount();
    }

    private void useCalculation(Parameter<?> parameter) {
        if (parameter.source() instanceof Source.Calculation calculation) {
            calculations.use(calculation, user, 0);
        }
    }

    private void useTags(List<String> tags) {
        if (!tags.isEmpty()) {
            tagGroups.use(tags, user, 0);
        }
    }

    private void collect(Node node) {
        Parameters.ofBody(node, collector);
        if (node.body() instanceof Body.Event event) {
            events.use(event.events(), user, mark());
            Parameters.of(event.events(), collector);
        } else if (node.body() instanceof Body.InitialFrame initial) {
            useTags(initial.tags());
        } else if (node.body() instanceof Body.MaterialAnimation material && material.blend() != null) {
            materialBlends.use(material.blend(), user, 0);
        }
        if (node.marking() != null) {
            markings.use(node.marking(), user, 0);
        }
        for (Child child : node.links().children()) {
            if (child instanceof Child.Tagged tagged) {
                useTags(tagged.tags());
            }
        }
        for (LinkBlock.Exit exit : node.links().exits()) {
            if (exit.transition() != null) {
                collect(exit.transition());
            }
        }
        for (SyncData data : node.syncData()) {
            syncData.use(data, user, mark());
            Parameters.of(data, collector);
        }
    }

    private void collect(StateTransition transition) {
        stateTransitions.use(transition, user, mark());
        Parameters.of(transition, collector);
    }

    private void collect(Sections sections) {
        Parameters.ofTransitions(sections, collector);
        for (Sections.TransitionGroup group : sections.transitions()) {
            for (Sections.Transition transition : group.transitions()) {
                if (!transition.commandGroup().isEmpty()) {
                    commandGroups.use(transition.commandGroup(), user, 0);
                }
            }
        }
        for (StateTransition transition : sections.stateTable()) {
            collect(transition);
        }
    }

    private void collectUnused() {
        syncData.markUnused(record -> markBefore(() -> Parameters.of(record, collector)));
        stateTransitions.markUnused(record -> markBefore(() -> Parameters.of(record, collector)));
        events.markUnused(record -> markBefore(() -> Parameters.of(record, collector)));
    }

    private int markBefore(Runnable collecting) {
        int mark = mark();
        collecting.run();
        return mark;
    }

    int firstCalculation(int node) {
        return firsts[node];
    }

    /** The calculation records that a node claims. */
    public List<Source.Calculation> calculationsOf(int node) {
        List<Source.Calculation> records = calculations.records();
        int first = Math.min(firsts[node], records.size());
        return records.subList(first, Math.min(first + counts[node], records.size()));
    }
}
