package dev.ganglion.toolkit.run;

import dev.ganglion.archive.Item;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a scenario to start from, which lists everything that a file can ask. As it stands, it changes nothing. */
public final class ScenarioTemplate {
    private ScenarioTemplate() {}

    /** The scenario's YAML. {@code file} is the logic file's path from where the scenario will lie. */
    public static String of(Logic<?> logic, String file) {
        Simulator.Vocabulary vocabulary = Run.vocabulary(logic);
        StringBuilder out = new StringBuilder("version: " + Scenario.VERSION + "\nfile: " + Scalar.of(file) + "\n");
        if (!vocabulary.entries().isEmpty()) {
            out.append("start: ")
                    .append(Scalar.of(vocabulary.entries().get(0)))
                    .append(choices(vocabulary.entries()))
                    .append('\n');
        }
        out.append("ticks: " + Scenario.USUAL_TICKS + "\nseed: 0\n");
        section(
                out,
                "set",
                "The variables, with their initial values.",
                vocabulary.variables().entrySet().stream()
                        .map(variable -> (variable.getValue() instanceof Value.None ? "  # " : "  ")
                                + Scalar.of(variable.getKey()) + ": "
                                + variable.getValue().toNode()));
        section(
                out,
                "clips",
                "The file does not hold the lengths of its clips. Take the # off those that you know.",
                vocabulary.clips().stream().map(clip -> "  # " + Scalar.of(clip) + ": {frames: 30, loop: false}"));
        section(
                out,
                "answers",
                "What the game would say. Take the # off and edit; add from, to, args or values as needed.",
                vocabulary.questions().stream()
                        .map(question -> "  # - " + answer(question)
                                + (vocabulary.builtIns().contains(question.name())
                                        ? "  # computes by itself, unless answered"
                                        : choices(question.choices()))));
        return out.append("""

                changes:
                  # - {at: 50, set: {NAME: 1}}

                expect:
                  # - {calls: NAME, from: 0, to: 50}
                  # - {never: NAME}
                  # - {at: 50, active: [NAME]}
                """).toString();
    }

    private static Mapping answer(Simulator.Askable question) {
        Mapping.Builder answer = Mapping.builder().put("name", question.name());
        World.Answer usual = question.usual();
        if (!(usual.value() instanceof Value.None) || usual.outputs().isEmpty()) {
            Cases.of(usual.value())
                    .ifPresentOrElse(
                            word -> answer.put(
                                    "case", word.matches("0|-?[1-9]\\d*") ? Scalar.plain(word) : Scalar.of(word)),
                            () -> answer.put("value", usual.value().toNode()));
        }
        Mapping.Builder outputs = Mapping.builder();
        usual.outputs().forEach((name, value) -> outputs.put(name, value.toNode()));
        return answer.putUnlessEmpty("outputs", outputs.build()).build();
    }

    private static String choices(List<String> words) {
        return words.size() < 2 ? "" : "  # one of " + Sequence.of(words, word -> Scalar.of(word));
    }

    private static void section(StringBuilder out, String key, String comment, Stream<String> lines) {
        String body = lines.map(line -> line + "\n").collect(Collectors.joining());
        out.append(body.isEmpty() ? "" : "\n# " + comment + "\n" + key + ":\n" + body);
    }

    /** Refuses a place for a scenario that holds logic, or lies in the game. */
    public static void refuseLogic(Path file, Workspace workspace) {
        workspace.refuseGame(file);
        if (Files.isRegularFile(file)
                && Recognition.of(Item.of(file, workspace.dictionaries())).isPresent()) {
            throw GanglionException.io(
                    file.toString(),
                    "is a logic file, which the scenario would replace; name a file that ends with .scenario.yml",
                    null);
        }
    }
}
