package dev.ganglion.toolkit.run;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
    /** The built-ins, and the ids of their nodes, that never ask the world. */
    private final Set<String> unasked = new HashSet<>();
    /** What can be active, other than by its id. */
    private final Set<String> states = new LinkedHashSet<>();
    /** Whatever an argument could be called or hold. */
    private final Set<String> words = new LinkedHashSet<>();

    private final List<Finding> findings = new ArrayList<>();

    private ScenarioNames(Simulator.Vocabulary vocabulary, Graph graph) {
        this.vocabulary = vocabulary;
        vocabulary.questions().forEach(question -> used.add(question.name()));
        used.addAll(vocabulary.builtIns());
        used.addAll(vocabulary.clips());
        states.addAll(vocabulary.clips());
        Set<String> questions =
                vocabulary.questions().stream().map(Simulator.Askable::name).collect(Collectors.toSet());
        unasked.addAll(vocabulary.builtIns());
        unasked.removeAll(questions);
        for (Graph.Node node : graph.nodes()) {
            if (unasked.contains(node.title())
                    && !questions.contains(node.id())
                    && node.terms().stream().map(Term::text).noneMatch(questions::contains)) {
                unasked.add(node.id());
            }
            nodes.add(node.id().substring(node.id().lastIndexOf('>') + 1));
            used.add(node.title());
            states.add(node.title());
            node.terms().stream()
                    .filter(term -> term.kind() == Term.Kind.CLIP)
                    .forEach(clip -> states.add(clip.text()));
            node.terms().forEach(term -> add(term, term.kind() != Term.Kind.VARIABLE));
        }
        graph.edges().forEach(edge -> edge.terms().forEach(term -> add(term, term.kind() == Term.Kind.CLASS)));
    }

    /** A term that no event is named after must not pass in an expectation, where {@code never} would always hold. */
    private void add(Term term, boolean namesEvents) {
        words.add(term.text());
        if (namesEvents) {
            used.add(term.text());
        }
    }

    /** A text that a variable holds or an answer gives may come back as an argument, or name a clip. */
    private void addTexts(Scenario scenario) {
        Stream.of(
                        vocabulary.variables().values().stream(),
                        scenario.changes().stream().flatMap(change -> change.set().values().stream()),
                        scenario.answers().stream().flatMap(reply -> reply.outputs().values().stream()),
                        scenario.answers().stream()
                                .flatMap(reply -> reply.values().stream())
                                .map(Scenario.Given::value))
                .flatMap(values -> values)
                .filter(Value.Str.class::isInstance)
                .map(Value::asString)
                .forEach(text -> {
                    words.add(text);
                    if (!vocabulary.clips().isEmpty()) {
                        states.add(text);
                    }
                });
    }

    /** The warnings. An entry point that does not exist is an error, since nothing could run. */
    static List<Finding> check(Scenario scenario, Simulator.Vocabulary vocabulary, Graph graph, Set<String> aliases) {
        ScenarioNames names = new ScenarioNames(vocabulary, graph);
        names.nodes.addAll(aliases);
        names.addTexts(scenario);
        scenario.changes().forEach(names::change);
        scenario.clips().keySet().forEach(clip -> names.among(clip, "clip", vocabulary.clips()));
        scenario.answers().forEach(names::reply);
        for (Expectation expectation : scenario.expect()) {
            if (expectation instanceof Expectation.Calls calls) {
                names.nodeOrAmong(calls.name(), "action, class or node", names.used);
            } else if (expectation instanceof Expectation.State state) {
                Stream.concat(state.active().stream(), state.inactive().stream())
                        .forEach(name -> names.nodeOrAmong(name, "node, class or clip", names.states));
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
        if (unasked.contains(reply.name().text())) {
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
            reply.values().forEach(given -> choice(given, asked.get(0)));
        }
        reply.args().named().keySet().forEach(key -> word(key, "parameter"));
        Stream.concat(reply.args().leading().stream(), reply.args().named().values().stream())
                .filter(given -> given.value() instanceof Value.Str)
                .forEach(given -> word(new Scenario.Name(given.value().asString(), given.place()), "argument"));
    }

    /** A run refuses a wrong word only when it comes to ask for it, which it may never do. */
    private void choice(Scenario.Given given, Simulator.Askable question) {
        List<String> choices =
                question.usual().value() instanceof Value.Bool ? List.of("true", "false") : question.choices();
        if (given.value() instanceof Value.Str word
                && !choices.isEmpty()
                && Stream.of(choices, ScenarioReader.RESULTS, nodes, used)
                        .noneMatch(known -> known.contains(word.value()))) {
            findings.add(new Finding(
                    UNUSED,
                    given.place(),
                    "'" + word.value() + "' is no answer for " + question.name()
                            + Spelling.advice(word.value(), choices)));
        }
    }

    private void word(Scenario.Name name, String what) {
        if (!name.text().isEmpty() && !words.contains(Ids.withoutRepeat(name.text()))) {
            among(name, what, words);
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
