package dev.ganglion.toolkit.run;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.run.Scenario.Given;
import dev.ganglion.toolkit.run.Scenario.Name;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a scenario from YAML or JSON. All its mistakes are told at once, each at its line. */
public final class ScenarioReader {
    static final List<String> OUTCOMES = List.of("won", "lost", "success", "failure", "finished");
    static final List<String> RESULTS = List.of("running", "success", "failure", "runaway");

    private final String location;
    private final Mistakes mistakes = new Mistakes();

    private ScenarioReader(String location) {
        this.location = location;
    }

    public static Scenario read(Path file) {
        return read(file.toString(), Disk.read(file));
    }

    public static Scenario read(String location, byte[] content) {
        try {
            TextNode tree = Text.decode(content).tree();
            return new ScenarioReader(location).scenario(Fields.of(tree.isNull() ? Mapping.EMPTY : tree, "a scenario"));
        } catch (GanglionException e) {
            throw e.in(location);
        }
    }

    private Scenario scenario(Fields fields) {
        if (mistakes.or(1, () -> fields.integer("version", 1, Integer.MAX_VALUE, 1)) > Scenario.VERSION) {
            throw GanglionException.unsupported(
                    fields.get("version").place(), "this scenario is of a later version; use a newer Ganglion");
        }
        List<Scenario.Change> changes = new ArrayList<>(List.of(change(0, fields)));
        changes.addAll(list(
                fields,
                "changes",
                item -> whole(
                        item, "a change", change -> change(mistakes.or(0, () -> tick(change.get("at"))), change))));
        changes.sort(Comparator.comparingInt(Scenario.Change::at));
        Scenario scenario = new Scenario(
                location,
                optional(fields, "file", this::name).orElse(null),
                optional(fields, "ticks", ScenarioReader::tick).orElse(Scenario.USUAL_TICKS),
                optional(fields, "seconds-per-tick", ScenarioReader::amount).orElse(null),
                optional(fields, "seed", seed -> seed.asLong(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(0L),
                table(fields, "clips", this::clip),
                list(fields, "answers", item -> whole(item, "an answer", this::reply)),
                changes,
                list(fields, "expect", item -> whole(item, "an expectation", this::expectation)));
        mistakes.attempt(() -> fields.ignore("$schema").refuseOthers());
        mistakes.throwIfAny();
        return scenario;
    }

    /** A key's value; nothing if it is absent or has a mistake, which is noted. */
    private <T> Optional<T> optional(Fields fields, String key, Function<TextNode, T> reader) {
        return mistakes.or(Optional.empty(), () -> fields.optional(key).map(reader));
    }

    private <T> List<T> list(Fields fields, String key, Function<TextNode, T> reader) {
        return mistakes.or(List.of(), () -> fields.list(key, reader));
    }

    private <T> Map<Name, T> table(Fields fields, String key, Function<TextNode, T> reader) {
        Map<Name, T> table = new LinkedHashMap<>();
        mistakes.attempt(() -> Mistakes.forEach(
                fields.table(key), entry -> table.put(name(entry.key()), reader.apply(entry.value()))));
        return table;
    }

    private Name name(Fields fields, String key) {
        return mistakes.or(new Name("", Place.NOWHERE), () -> name(fields.get(key)));
    }

    private <T> T whole(TextNode node, String what, Function<Fields, T> reader) {
        Fields fields = Fields.of(node, what);
        T value = reader.apply(fields);
        mistakes.attempt(fields::refuseOthers);
        return value;
    }

    private Name name(TextNode node) {
        return new Name(node.asString(), node.place().in(location));
    }

    private static int tick(TextNode node) {
        return node.asInt(0, Integer.MAX_VALUE);
    }

    private static double amount(TextNode node) {
        double amount = node.asDouble();
        if (!Float.isFinite((float) amount) || amount < 0) {
            throw node.expected("a number of 0 or more");
        }
        return amount;
    }

    private World.Clip clip(TextNode node) {
        return node instanceof Scalar
                ? new World.Clip((float) amount(node), false)
                : whole(
                        node,
                        "a clip",
                        fields -> new World.Clip(
                                mistakes.or(0f, () -> (float) amount(fields.get("frames"))),
                                optional(fields, "loop", TextNode::asBoolean).orElse(false)));
    }

    private Map<Name, Value> values(Fields fields, String key) {
        return table(fields, key, Value::parse);
    }

    private Scenario.Change change(int at, Fields fields) {
        return new Scenario.Change(
                at, values(fields, "set"), optional(fields, "start", this::name).orElse(null));
    }

    private Scenario.Span span(Fields fields) {
        Optional<Integer> at = optional(fields, "at", ScenarioReader::tick);
        int from = optional(fields, "from", ScenarioReader::tick).orElse(at.orElse(0));
        int to = optional(fields, "to", ScenarioReader::tick).orElse(at.orElse(Integer.MAX_VALUE));
        if (to < from) {
            mistakes.add(fields.mapping().error("'to' is " + to + ", which is before 'from' at " + from));
        }
        return new Scenario.Span(from, to);
    }

    private Scenario.Reply reply(Fields fields) {
        List<Given> values = list(fields, "values", this::given);
        Optional<Given> value = optional(fields, "value", this::given);
        if (value.isPresent() && fields.has("values")) {
            mistakes.add(fields.get("values").error("an answer has 'value' or 'values', not both"));
        }
        Optional<Given> byCase = optional(
                fields,
                "case",
                word -> new Given(Cases.answer(word.asString()), word.place().in(location)));
        if (byCase.isPresent() && (value.isPresent() || fields.has("values"))) {
            mistakes.add(fields.get("case").error("an answer has 'case' or 'value', not both"));
        }
        value = value.or(() -> byCase);
        Arguments args = optional(fields, "args", this::arguments).orElse(Arguments.ANY);
        Scenario.Span span = span(fields);
        Map<Name, Value> outputs = values(fields, "outputs");
        Name name = name(fields, "name");
        return new Scenario.Reply(
                name,
                optional(fields, "node", this::name).orElse(null),
                args,
                span,
                values.isEmpty() ? List.of(value.orElse(new Given(Value.none(), name.place()))) : values,
                outputs);
    }

    private Given given(TextNode node) {
        return new Given(Value.parse(node), node.place().in(location));
    }

    private Arguments arguments(TextNode node) {
        if (!(node instanceof Mapping)) {
            return new Arguments(node.asList().stream().map(this::given).toList(), Map.of());
        }
        Map<Name, Given> named = new LinkedHashMap<>();
        Fields.entries(node).forEach(entry -> named.put(name(entry.key()), given(entry.value())));
        return new Arguments(List.of(), named);
    }

    private Expectation expectation(Fields fields) {
        Place place = fields.mapping().place().in(location);
        if (fields.has("calls")) {
            Optional<Integer> times = optional(fields, "times", ScenarioReader::tick);
            return new Expectation.Calls(
                    place, name(fields, "calls"), span(fields), times.orElse(1), times.orElse(Integer.MAX_VALUE));
        }
        if (fields.has("never")) {
            return new Expectation.Calls(place, name(fields, "never"), span(fields), 0, 0);
        }
        if (fields.has("outcome")) {
            return new Expectation.Ends(
                    place,
                    optional(
                                    fields,
                                    "outcome",
                                    word -> word.isNull() ? "" : OUTCOMES.get(word.asIndexIn(OUTCOMES, "outcome")))
                            .orElse(""));
        }
        boolean isState = Stream.of("active", "inactive", "variables", "result")
                .map(fields::optional)
                .flatMap(Optional::stream)
                .anyMatch(node -> !node.isNull()
                        && !(node instanceof Sequence list && list.items().isEmpty())
                        && !(node instanceof Mapping table && table.entries().isEmpty()));
        List<Name> active = names(fields, "active");
        List<Name> inactive = names(fields, "inactive");
        Map<Name, Value> variables = values(fields, "variables");
        String result = optional(fields, "result", word -> RESULTS.get(word.asIndexIn(RESULTS, "result")))
                .orElse("");
        if (!isState) {
            fields.ignore("at", "from", "to", "times").refuseOthers();
            throw fields.mapping()
                    .error(
                            "an expectation needs 'calls', 'never' or 'outcome', or 'at' with 'active', 'inactive', 'variables' or 'result'");
        }
        return new Expectation.State(
                place, mistakes.or(0, () -> tick(fields.get("at"))), active, inactive, variables, result);
    }

    private List<Name> names(Fields fields, String key) {
        return optional(
                        fields,
                        key,
                        node -> node instanceof Scalar ? List.of(name(node)) : fields.list(key, this::name))
                .orElse(List.of());
    }
}
