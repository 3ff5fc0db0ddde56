package dev.ganglion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.run.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Everything in the corpus through the operations that need no answer from the game, and the runs recorded elsewhere. */
class CorpusRunsTest {
    private static final Ganglion GANGLION = Ganglion.create();

    private static final Workspace WORKSPACE = Settings.DEFAULTS.workspace();

    @TempDir
    Path temp;

    private static TextNode at(TextNode node, String key) {
        return node.asMapping().get(key).orElse(Scalar.NULL);
    }

    private static List<Mapping> events(Cli run, String kind) {
        return run.json().stream()
                .filter(event -> at(event, "event").asString().equals(kind))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "ainb, .ainb",
        "asb, .asb",
        "aamp/files, .baiprog",
        "aamp/files, .bas",
        "aamp/files, .baslist",
        "i76, .msn"
    })
    void everyFileShowsDrawsAndRuns(String folder, String ending) {
        for (Path path : Corpus.files(folder, ending)) {
            String file = path.toString();
            if (file.contains("Enemy_Bublin_Senior_3")) {
                continue;
            }
            assertThat(GANGLION.show(file, null).orThrow().get(0)).as(file).isNotBlank();
            assertThat(GANGLION.draw(file, temp.resolve("graph.svg"), null, null)
                            .orThrow())
                    .as(file)
                    .isNotEmpty();
            if (!ending.equals(".baslist")) {
                // The formats' own tests run every entry; a few of each file show that the operation does too.
                for (String entry : Run.vocabulary(
                                Scope.of(WORKSPACE, file).source().read())
                        .entries()
                        .stream()
                        .limit(3)
                        .toList()) {
                    assertThat(GANGLION.run(file, RunOptions.defaults().withStart(entry), event -> {})
                                    .orThrow()
                                    .get(0)
                                    .ticks())
                            .as(file)
                            .isBetween(1, 100);
                }
            }
        }
    }

    @Test
    void theMissionsExpectedRunsGiveTheSameCalls() {
        int runs = 0;
        for (Path file : Corpus.files("i76/composed", ".expected.json")) {
            TextNode expected = at(Text.decode(Corpus.bytes(file)).tree(), "runs");
            for (TextNode run : expected.isNull() ? List.<TextNode>of() : expected.asList()) {
                Mapping scenario = Mapping.builder()
                        .put("ticks", at(run, "frames"))
                        .put("seconds-per-tick", at(run, "secondsPerFrame"))
                        .put("seed", at(run, "randState"))
                        .put(
                                "answers",
                                Sequence.of(
                                        at(run, "answers").asList(),
                                        answer -> answer.asMapping()
                                                .without("action")
                                                .with("name", at(answer, "action"))))
                        .build();
                Cli ran = Cli.run(
                        "run",
                        file.toString().replace(".expected.json", ".msn"),
                        "--json",
                        "--scenario",
                        Cli.write(temp.resolve("s.json"), JsonWriter.line(scenario)));
                assertThat(events(ran, "call").stream()
                                .map(call -> Stream.of("tick", "name", "args", "value", "written")
                                        .map(key -> at(call, key))
                                        .toList())
                                .toList())
                        .as(file + ": " + at(run, "name") + ran.err())
                        .isEqualTo(at(run, "calls").asList().stream()
                                .map(call -> Stream.of(0, 3, 4, 5, 6)
                                        .map(call.asList()::get)
                                        .toList())
                                .toList());
                runs++;
            }
        }
        assertThat(runs).isEqualTo(31);
    }

    @Test
    void theConformanceCasesThatOnlyStepGiveTheSameCalls() {
        int cases = 0;
        for (Path file : Corpus.files("debtree/conformance", ".json")) {
            TextNode recorded = Text.decode(Corpus.bytes(file)).tree();
            if (at(recorded, "ops").isNull()
                    || Disk.nameOf(file).matches("(11|17|19|23).*")
                    || !at(recorded, "ops").asList().stream()
                            .allMatch(op -> at(op, "op").asString().equals("step"))) {
                continue;
            }
            List<TextNode> steps = at(recorded, "ops").asList();
            List<TextNode> answers = new ArrayList<>();
            List<List<TextNode>> calls = new ArrayList<>();
            for (int tick = 0; tick < steps.size(); tick++) {
                for (String kind : List.of("actions", "conditions")) {
                    TextNode script = at(steps.get(tick), "script");
                    for (Mapping.Entry entry : Fields.entries(script.isNull() ? script : at(script, kind))) {
                        answers.add(Mapping.builder()
                                .put("name", entry.name())
                                .put("from", tick)
                                .put("to", tick)
                                .put("values", entry.value())
                                .build());
                    }
                }
                for (TextNode event :
                        at(at(steps.get(tick), "expect"), "events").asList()) {
                    calls.add(List.of(
                            Scalar.of(tick),
                            at(event, at(event, "action").isNull() ? "condition" : "action"),
                            at(event, "result")));
                }
            }
            TextNode elapsed = at(steps.get(steps.size() - 1), "elapsed");
            Mapping scenario = Mapping.builder()
                    .put("ticks", steps.size())
                    .put("seconds-per-tick", elapsed.isNull() ? Scalar.of(0) : elapsed)
                    .put("answers", Sequence.of(answers))
                    .build();
            Cli ran = Cli.run(
                    "run",
                    file.toString().replace(".json", ".debtree"),
                    "--json",
                    "--scenario",
                    Cli.write(temp.resolve("s.json"), JsonWriter.line(scenario)));
            assertThat(events(ran, "call").stream()
                            .map(call -> Stream.of("tick", "name", "value")
                                    .map(key -> at(call, key))
                                    .toList())
                            .toList())
                    .as(file + ran.err())
                    .isEqualTo(calls);
            assertThat(events(ran, "tick").stream()
                            .map(tick -> at(tick, "result"))
                            .toList())
                    .as(file.toString())
                    .isEqualTo(steps.stream()
                            .map(step -> at(at(step, "expect"), "result"))
                            .toList());
            cases++;
        }
        assertThat(cases).isGreaterThanOrEqualTo(15);
    }
}
