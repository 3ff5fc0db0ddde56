package dev.ganglion.toolkit.run;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Simulator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a scenario's names with those that its file uses. One that the file never uses is a warning. */
public final class ScenarioNames {
    private static final Rule UNUSED = Rule.warning(
            "scenario.unknown-name",
            "A scenario names something that its file never uses",
            "Correct the name, or remove it.");

    public static final List<Rule> RULES = List.of(UNUSED);

    private final Simulator.Vocabulary vocabulary;
    private final Set<String> nodes = new LinkedHashSet<>();
    private final Set<String> used = new LinkedHashSet<>();
    private final List<Finding> findings = new ArrayList<>();

    private ScenarioNames(Simulator.Vocabulary vocabulary, Graph graph) {
        this.vocabulary = vocabulary;
        vocabulary.questions().forEach(question -> used.add(question.name()));
        used.addAll(vocabulary.builtIns());
        used.addAll(vocabulary.clips());
        for (Graph.Node node : graph.nodes()) {
            nodes.add(node.id().substring(node.id().lastIndexOf('>') + 1));
            used.add(node.title());
            node.terms().forEach(term -> used.add(term.text()));
        }
        graph.edges().forEach(edge -> edge.terms().forEach(term -> used.add(term.text())));
    }

    /** The warnings. An entry point that does not exist is an error, since nothing could run. */
    static List<Finding> check(Scenario scenario, Simulator.Vocabulary vocabulary, Graph graph, Set<String> aliases) {
        ScenarioNames names = new ScenarioNames(vocabulary, graph);
        names.nodes.addAll(aliases);
        scenario.changes().forEach(names::change);
        scenario.clips().keySet().forEach(clip -> names.among(clip, "clip", vocabulary.clips()));
        scenario.answers().forEach(names::reply);
        for (Expectation expectation : scenario.expect()) {
            if (expectation instanceof Expectation.Calls calls) {
                names.nodeOrAmong(calls.name(), "action, class or node", names.used);
            } else if (expectation instanceof Expectation.State state) {
                Stream.concat(state.active().stream(), state.inactive().stream())
                        .forEach(name -> names.nodeOrAmong(name, "node, class or clip", names.used));
            }
        }
        return names.findings;
    }

    private void change(Scenario.Change change) {
        change.set()
                .keySet()
                .forEach(variable ->
                        among(variable, "variable", vocabulary.variables().keySet()));
        Scenario.Name start = change.start();
        if (start != null && !vocabulary.entries().contains(start.text())) {
            throw GanglionException.invalid(
                    start.place(), Spelling.unknown("entry point", start.text(), vocabulary.entries()));
        }
    }

    private void reply(Scenario.Reply reply) {
        if (vocabulary.builtIns().contains(reply.name().text())
                && vocabulary.questions().stream()
                        .noneMatch(asked -> asked.name().equals(reply.name().text()))) {
            findings.add(new Finding(
                    UNUSED,
                    reply.name().place(),
                    "'" + reply.name().text() + "' is built in, so this answer is never asked for"));
            return;
        }
        nodeOrAmong(
                reply.name(),
                "action, condition, class or node",
                vocabulary.questions().stream().map(Simulator.Askable::name).toList());
        Set<String> outputs = new LinkedHashSet<>();
        List<Simulator.Askable> asked = vocabulary.questions().stream()
                .filter(question -> question.name().equals(reply.name().text()))
                .toList();
        asked.forEach(question -> outputs.addAll(question.usual().outputs().keySet()));
        if (!asked.isEmpty()) {
            reply.outputs()
                    .keySet()
                    .forEach(output -> among(output, "output of " + reply.name().text(), outputs));
        }
    }

    private void nodeOrAmong(Scenario.Name name, String what, Collection<String> known) {
        if (!known.contains(name.text())
                && !nodes.contains(name.text().substring(name.text().lastIndexOf('>') + 1))) {
            among(
                    name,
                    what,
                    Stream.concat(known.stream(), nodes.stream()).distinct().toList());
        }
    }

    private void among(Scenario.Name name, String what, Collection<String> known) {
        if (!known.contains(name.text())) {
            findings.add(new Finding(
                    UNUSED,
                    name.place(),
                    "the file has no " + what + " called '" + name.text() + "'" + Spelling.advice(name.text(), known)));
        }
    }
}
