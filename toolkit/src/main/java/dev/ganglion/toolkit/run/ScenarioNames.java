package dev.ganglion.toolkit.run;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.toolkit.formats.Logic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a scenario's names with those that its file uses. One that the file never uses is a warning. */
public final class ScenarioNames {
    private static final Rule UNUSED = Rule.warning(
            "scenario.unknown-name",
            "A scenario names something that its file never uses",
            "Correct the name, or remove it.");

    static final Rule EMPTY = Rule.warning(
            "scenario.tests-nothing",
            "A scenario has no expectation, so it fails only on a fault",
            "Add some under 'expect'; 'ganglion reach --all' writes scenarios that have them.");
    public static final List<Rule> RULES = List.of(UNUSED, EMPTY);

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

    private final Logic<?> logic;
    private @Nullable TypedLabels labels;

    private ScenarioNames(Logic<?> logic, Graph graph) {
        this.logic = logic;
        this.vocabulary = Run.vocabulary(logic);
        nodes.addAll(Run.aliases(logic).keySet());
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

    /** The scenario with its labels looked up. An entry point that does not exist is an error, since nothing could run. */
    static Scenario check(Scenario given, Logic<?> logic, Consumer<List<Finding>> warnings) {
        boolean namesNodes = !given.answers().isEmpty() || !given.expect().isEmpty();
        ScenarioNames names = new ScenarioNames(logic, namesNodes ? Company.graph(logic) : Graph.EMPTY);
        names.addTexts(given);
        Scenario scenario = new Scenario(
                given.location(),
                given.file(),
                given.ticks(),
                given.secondsPerTick(),
                given.seed(),
                given.clips(),
                given.answers().stream().map(names::labelled).toList(),
                Mistakes.each(given.changes(), (change, index) -> names.change(change)),
                given.expect().stream().map(names::labelled).toList());
        scenario.clips().keySet().forEach(clip -> names.among(clip, "clip", names.vocabulary.clips()));
        scenario.answers().forEach(names::reply);
        for (Expectation expectation : scenario.expect()) {
            if (expectation instanceof Expectation.Calls calls) {
                names.nodeOrAmong(calls.name(), "action, class or node", names.used);
            } else if (expectation instanceof Expectation.State state) {
                Stream.concat(state.active().stream(), state.inactive().stream())
                        .forEach(name -> names.nodeOrAmong(name, "node, class or clip", names.states));
            }
        }
        warnings.accept(names.findings);
        return scenario;
    }

    private TypedLabels labels() {
        if (labels == null) {
            labels = new TypedLabels(logic);
        }
        return labels;
    }

    /** A name is taken for a label only if it means nothing else. */
    private Scenario.Name labelled(Scenario.Name name) {
        String text = name.text();
        return used.contains(text) || states.contains(text) || nodes.contains(text)
                ? name
                : new Scenario.Name(text, name.place(), labels().idsOf(text));
    }

    private Scenario.Reply labelled(Scenario.Reply reply) {
        return new Scenario.Reply(
                labelled(reply.name()),
                reply.node() == null ? null : labelled(reply.node()),
                reply.args(),
                reply.span(),
                reply.values().stream().map(this::labelled).toList(),
                reply.outputs());
    }

    /** A chosen child may be given by its label. */
    private Scenario.Given labelled(Scenario.Given given) {
        if (!(given.value() instanceof Value.Str word)
                || ScenarioReader.RESULTS.contains(word.value())
                || vocabulary.questions().stream()
                        .anyMatch(question -> question.choices().contains(word.value()))) {
            return given;
        }
        List<String> ids = labelled(new Scenario.Name(word.value(), given.place())).labelled().stream()
                .map(id -> id.substring(id.lastIndexOf('>') + 1))
                .distinct()
                .toList();
        return ids.size() == 1 ? new Scenario.Given(Value.of(ids.get(0)), given.place()) : given;
    }

    private Expectation labelled(Expectation expectation) {
        if (expectation instanceof Expectation.Calls calls) {
            return new Expectation.Calls(
                    calls.place(), labelled(calls.name()), calls.span(), calls.least(), calls.most());
        }
        return expectation instanceof Expectation.State state
                ? new Expectation.State(
                        state.place(),
                        state.at(),
                        state.active().stream().map(this::labelled).toList(),
                        state.inactive().stream().map(this::labelled).toList(),
                        state.variables(),
                        state.result())
                : expectation;
    }

    private Scenario.Change change(Scenario.Change change) {
        change.set()
                .keySet()
                .forEach(variable ->
                        among(variable, "variable", vocabulary.variables().keySet()));
        Scenario.Name start = change.start();
        if (start == null || vocabulary.entries().contains(start.text())) {
            return change;
        }
        String entry = entryOf(start.text());
        if (!vocabulary.entries().contains(entry)) {
            throw GanglionException.invalid(
                    start.place(), Spelling.unknown("entry point", start.text(), vocabulary.entries()));
        }
        return new Scenario.Change(change.at(), change.set(), new Scenario.Name(entry, start.place()));
    }

    /** The entry point that a node's id or label stands for: the node itself, or the one command that starts at it. */
    private String entryOf(String name) {
        String id = Objects.requireNonNullElse(logic.start(name), name);
        List<String> entries = logic.links().entries().stream()
                .filter(entry -> entry.node().equals(id))
                .map(Graph.Entry::name)
                .distinct()
                .toList();
        return entries.size() == 1 && !vocabulary.entries().contains(id) ? entries.get(0) : id;
    }

    private void reply(Scenario.Reply reply) {
        if (unasked.contains(reply.name().text())
                || reply.name().labelled().stream().anyMatch(unasked::contains)) {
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
        if (reply.node() != null) {
            nodeOrAmong(reply.node(), "node", List.of());
        }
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
                && (Cases.of(word).isEmpty()
                        || choices.stream()
                                .allMatch(choice -> Cases.of(Value.of(choice)).isEmpty()))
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
        if (name.labelled().isEmpty()
                && !known.contains(name.text())
                && !nodes.contains(name.text().substring(name.text().lastIndexOf('>') + 1))) {
            among(
                    name,
                    what,
                    Stream.of(known, nodes, labels().all())
                            .flatMap(Collection::stream)
                            .distinct()
                            .toList());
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
