package dev.ganglion.toolkit.run;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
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

/** Reads a scenario from YAML or JSON. A mistake is an error at its line. */
public final class ScenarioReader {
    static final List<String> OUTCOMES = List.of("won", "lost", "success", "failure", "finished");
    static final List<String> RESULTS = List.of("running", "success", "failure", "runaway");

    private final String location;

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
        if (fields.integer("version", 1, Integer.MAX_VALUE, 1) > Scenario.VERSION) {
            throw GanglionException.unsupported(
                    fields.get("version").place(), "this scenario is of a later version; use a newer Ganglion");
        }
        List<Scenario.Change> changes = new ArrayList<>(List.of(change(0, fields)));
        changes.addAll(fields.list(
                "changes", item -> whole(item, "a change", change -> change(tick(change.get("at")), change))));
        changes.sort(Comparator.comparingInt(Scenario.Change::at));
        Map<Name, World.Clip> clips = new LinkedHashMap<>();
        fields.table("clips").forEach(entry -> clips.put(name(entry.key()), clip(entry.value())));
        Scenario scenario = new Scenario(
                location,
                fields.optional("file").map(this::name).orElse(null),
                fields.integer("ticks", 0, Integer.MAX_VALUE, Scenario.USUAL_TICKS),
                fields.optional("seconds-per-tick").map(ScenarioReader::amount).orElse(null),
                fields.optional("seed")
                        .map(seed -> seed.asLong(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(0L),
                clips,
                fields.list("answers", item -> whole(item, "an answer", this::reply)),
                changes,
                fields.list("expect", item -> whole(item, "an expectation", this::expectation)));
        fields.ignore("$schema").refuseOthers();
        return scenario;
    }

    private static <T> T whole(TextNode node, String what, Function<Fields, T> reader) {
        Fields fields = Fields.of(node, what);
        T value = reader.apply(fields);
        fields.refuseOthers();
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

    private static World.Clip clip(TextNode node) {
        return node instanceof Scalar
                ? new World.Clip((float) amount(node), false)
                : whole(
                        node,
                        "a clip",
                        fields -> new World.Clip((float) amount(fields.get("frames")), fields.bool("loop", false)));
    }

    private Map<Name, Value> values(Fields fields, String key) {
        Map<Name, Value> values = new LinkedHashMap<>();
        fields.table(key).forEach(entry -> values.put(name(entry.key()), Value.parse(entry.value())));
        return values;
    }

    private Scenario.Change change(int at, Fields fields) {
        return new Scenario.Change(
                at,
                values(fields, "set"),
                fields.optional("start").map(this::name).orElse(null));
    }

    private static Scenario.Span span(Fields fields) {
        Optional<Integer> at = fields.optional("at").map(ScenarioReader::tick);
        int from = fields.integer("from", 0, Integer.MAX_VALUE, at.orElse(0));
        int to = fields.integer("to", 0, Integer.MAX_VALUE, at.orElse(Integer.MAX_VALUE));
        if (to < from) {
            throw fields.mapping().error("'to' is " + to + ", which is before 'from' at " + from);
        }
        return new Scenario.Span(from, to);
    }

    private Scenario.Reply reply(Fields fields) {
        List<Given> values = fields.list("values", this::given);
        if (fields.has("value") && fields.has("values")) {
            throw fields.get("values").error("an answer has 'value' or 'values', not both");
        }
        Name name = name(fields.get("name"));
        return new Scenario.Reply(
                name,
                fields.optional("args").map(this::arguments).orElse(Arguments.ANY),
                span(fields),
                values.isEmpty()
                        ? List.of(
                                fields.optional("value").map(this::given).orElse(new Given(Value.none(), name.place())))
                        : values,
                values(fields, "outputs"));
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
            Optional<Integer> times = fields.optional("times").map(ScenarioReader::tick);
            return new Expectation.Calls(
                    place, name(fields.get("calls")), span(fields), times.orElse(1), times.orElse(Integer.MAX_VALUE));
        }
        if (fields.has("never")) {
            return new Expectation.Calls(place, name(fields.get("never")), span(fields), 0, 0);
        }
        if (fields.has("outcome")) {
            TextNode outcome = fields.get("outcome");
            return new Expectation.Ends(
                    place, outcome.isNull() ? "" : OUTCOMES.get(outcome.asIndexIn(OUTCOMES, "outcome")));
        }
        List<Name> active = names(fields, "active");
        List<Name> inactive = names(fields, "inactive");
        Map<Name, Value> variables = values(fields, "variables");
        String result = fields.optional("result")
                .map(word -> RESULTS.get(word.asIndexIn(RESULTS, "result")))
                .orElse("");
        if (active.isEmpty() && inactive.isEmpty() && variables.isEmpty() && result.isEmpty()) {
            fields.ignore("at", "from", "to", "times").refuseOthers();
            throw fields.mapping()
                    .error(
                            "an expectation needs 'calls', 'never' or 'outcome', or 'at' with 'active', 'inactive', 'variables' or 'result'");
        }
        return new Expectation.State(place, tick(fields.get("at")), active, inactive, variables, result);
    }

    private List<Name> names(Fields fields, String key) {
        return fields.optional(key)
                .map(node -> node instanceof Scalar ? List.of(name(node)) : fields.list(key, this::name))
                .orElse(List.of());
    }
}
