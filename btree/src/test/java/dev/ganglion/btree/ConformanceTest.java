package dev.ganglion.btree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases whose expected values were recorded from Drag[en]gine's own code. */
class ConformanceTest {
    private static final Path FOLDER = Corpus.project("btree/src/test/resources/conformance");

    private final List<String> events = new ArrayList<>();
    private final Map<String, Integer> calls = new HashMap<>();
    private TextNode script;

    static List<String> cases() {
        List<String> names = Corpus.below(FOLDER, ".json").stream()
                .map(file -> file.getFileName().toString().replace(".json", ""))
                .toList();
        assertThat(names).hasSize(30);
        return names;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void matchesTheEngineEventForEvent(String name) {
        run(name, true);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void matchesTheEngineWithNoListener(String name) {
        run(name, false);
    }

    private void run(String name, boolean listening) {
        TextNode json =
                Text.decode(Corpus.bytes(FOLDER.resolve(name + ".json"))).tree();
        TreeSource source = TreeSource.classPath(ConformanceTest.class, "/conformance");
        if (name.equals("27-error-unknown-tag")) {
            // The tag that this case takes for an unknown one is a rule of ours. The engine's refusal is then a
            // warning.
            assertThat(BehaviorTree.load(source, "/" + name + ".debtree").warnings())
                    .extracting(Warning::kind)
                    .containsExactly(Warning.Kind.GANGLION_ONLY);
            source = file -> new ByteArrayInputStream(Files.readString(FOLDER.resolve(file))
                    .replace("parallel", "together")
                    .getBytes(StandardCharsets.UTF_8));
        }
        run(name, json, source, listening);
    }

    private void run(String name, TextNode json, TreeSource source, boolean listening) {
        if (text(json, "load", "").equals("error")) {
            BehaviorTreeException error = catchThrowableOfType(
                    BehaviorTreeException.class, () -> BehaviorTree.load(source, "/" + name + ".debtree"));
            assertThat(error.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                    .isEqualTo(text(json, "error", ""));
            assertThat(error.location().file()).endsWith(".debtree");
            assertThat(error.location().line()).isPositive();
            return;
        }
        BehaviorTree tree = BehaviorTree.load(source, "/" + name + ".debtree");
        assertThat(tree.rules().stream().map(ConformanceTest::describe))
                .containsExactlyElementsOf(list(json, "rules").stream()
                        .map(ConformanceTest::describe)
                        .toList());
        Behavior<String> behavior = tree.bind(bindings(json));
        Supplier<TreeContext<String>> start = () -> {
            TreeContext<String> context = behavior.start("agent");
            context.setRunawayLimit(Integer.parseInt(text(json, "runAwayLimit", "100")));
            context.setListener(listening ? new Recorder() : null);
            return context;
        };
        TreeContext<String> context = start.get();
        for (TextNode op : list(json, "ops")) {
            context = text(op, "op", "").equals("restore") ? start.get() : context;
            TextNode expect = get(op, "expect");
            if (text(expect, "error", "false").equals("true")) {
                TreeContext<String> failing = context;
                assertThatThrownBy(() -> apply(op, failing, listening)).isInstanceOf(BehaviorTreeException.class);
            } else {
                apply(op, context, listening);
            }
            assertThat(context.current().map(Rule::address).orElse("null"))
                    .isEqualTo(get(expect, "current").isNull() ? "null" : text(expect, "current", ""));
            assertThat(context.firstRun()).isEqualTo(get(expect, "firstRun").asBoolean());
        }
    }

    private void apply(TextNode op, TreeContext<String> context, boolean listening) {
        TextNode expect = get(op, "expect");
        switch (text(op, "op", "")) {
            case "reset" -> context.reset();
            case "jump" -> context.jump(text(op, "id", ""));
            case "restore" -> context.restore(HexFormat.of().parseHex(text(op, "bytes", "")));
            case "save" -> assertThat(HexFormat.of().formatHex(context.save())).isEqualTo(text(expect, "bytes", ""));
            default -> {
                script = get(op, "script");
                calls.clear();
                events.clear();
                assertThat(step(context, Float.parseFloat(text(op, "elapsed", "0"))))
                        .isEqualTo(text(expect, "result", ""));
                assertThat(context.runs()).isEqualTo(get(expect, "runs").asInt());
                if (listening) {
                    assertThat(events)
                            .isEqualTo(list(expect, "events").stream()
                                    .map(event -> Stream.of("action", "condition", "rule", "firstRun", "result")
                                            .map(key -> text(event, key, ""))
                                            .collect(Collectors.joining("|")))
                                    .toList());
                }
            }
        }
    }

    private static String step(TreeContext<String> context, float elapsed) {
        try {
            return context.step(elapsed).toString();
        } catch (BehaviorTreeException e) {
            assertThat(e.rules()).hasSize(context.runawayLimit());
            return e.kind().name().toLowerCase(Locale.ROOT);
        }
    }

    private Bindings<String> bindings(TextNode json) {
        Bindings<String> bindings = new Bindings<>();
        if (text(json, "builtins", "false").equals("true")) {
            bindings = bindings.withFlags().withTimers(agent -> 0.5).withParameterTable();
        }
        for (TextNode name : list(json, "conditions")) {
            bindings = bindings.condition(
                    name.asString(), agent -> next("conditions", name).asBoolean());
        }
        for (TextNode name : list(json, "actions")) {
            bindings = bindings.action(name.asString(), (agent, context) -> {
                TextNode answer = next("actions", name);
                if (answer instanceof Mapping) {
                    context.jump(text(answer, "jump", ""));
                    answer = get(answer, "result");
                }
                return Status.valueOf(answer.asString().toUpperCase(Locale.ROOT));
            });
        }
        return bindings;
    }

    private TextNode next(String group, TextNode name) {
        List<TextNode> answers = list(get(script, group), name.asString());
        return answers.get(Math.min(answers.size(), calls.merge(group + name.asString(), 1, Integer::sum)) - 1);
    }

    private final class Recorder implements TreeListener<String> {
        @Override
        public void conditionTested(String agent, Rule rule, String condition, boolean result) {
            events.add("|" + condition + "|" + rule.address() + "||" + result);
        }

        @Override
        public void actionRan(String agent, Rule rule, boolean firstRun, Status result) {
            events.add(rule.action() + "||" + rule.address() + "|" + firstRun + "|" + result);
        }
    }

    private static List<Object> describe(Rule rule) {
        return List.of(
                rule.address(),
                rule.kind().toString(),
                rule.id(),
                rule.action(),
                "" + rule.loop(),
                "" + rule.doNotFail(),
                rule.conditionMode().toString(),
                rule.conditions(),
                rule.parameters().toMap());
    }

    private static List<Object> describe(TextNode rule) {
        Map<String, String> parameters = new HashMap<>();
        get(rule, "parameters")
                .asMapping()
                .entries()
                .forEach(entry -> parameters.put(entry.name(), entry.value().asString()));
        return List.of(
                text(rule, "rule", ""),
                text(rule, "kind", ""),
                text(rule, "id", ""),
                text(rule, "action", ""),
                text(rule, "loop", "false"),
                text(rule, "doNotFail", "false"),
                text(rule, "conditionMode", "allTrue"),
                list(rule, "conditions").stream().map(TextNode::asString).toList(),
                parameters);
    }

    private static TextNode get(TextNode node, String key) {
        return node.asMapping().get(key).orElse(Mapping.EMPTY);
    }

    private static String text(TextNode node, String key, String absent) {
        return node.asMapping().get(key).map(TextNode::asString).orElse(absent);
    }

    private static List<TextNode> list(TextNode node, String key) {
        return node.asMapping().get(key).map(TextNode::asList).orElse(List.of());
    }

    @Test
    void thePublishedTreeLoadsAndRuns() {
        BehaviorTree tree = BehaviorTree.load(
                Corpus.files("debtree/deexamples", "cowardly.debt").get(0));
        assertThat(tree.warnings()).isEmpty();
        assertThat(tree.root().children()).hasSize(6);
        Bindings<String> bindings = new Bindings<>();
        Behavior<String> bare = tree.bind(bindings);
        for (String name : bare.unboundActions()) {
            bindings = bindings.action(name, agent -> Status.RUNNING);
        }
        for (String name : bare.unboundConditions()) {
            bindings = bindings.condition(name, agent -> false);
        }
        TreeContext<String> context = tree.bind(bindings).verify().start("coward");
        assertThat(context.step()).isEqualTo(Status.RUNNING);
        assertThat(context.current()).isEqualTo(tree.rule("wander"));
    }
}
