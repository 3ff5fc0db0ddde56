package dev.ganglion.cli;

import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.files.RememberedGame;
import dev.ganglion.toolkit.results.GameClass;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that are about the dumped game. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class GameCommands {
    private GameCommands() {}

    @Command(
            description = "Remembers the dumped game, or says which one is in use.",
            footer = {"  ganglion game romfs", "  ganglion game base update dlc", "  ganglion game"})
    static final class Remember extends Action {
        @Parameters(
                paramLabel = "DIR",
                arity = "0..*",
                description = "The game's folders. A later one hides an earlier.")
        List<Path> folders = List.of();

        @Option(names = "--forget", description = "Forgets the game.")
        boolean forget;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            Map<Path, String> games = forget
                    ? Map.of()
                    : (folders.isEmpty() ? ganglion : ganglion.withGameFolders(folders)).identifyGame();
            if (forget || !folders.isEmpty()) {
                RememberedGame.write(options().places().config(), forget ? List.of() : folders);
            }
            games.forEach((folder, game) -> {
                if (options().json) {
                    terminal.json(Mapping.builder()
                            .put("location", folder.toString())
                            .put("game", game)
                            .build());
                } else {
                    terminal.line(folder + ": " + game);
                }
            });
            if (games.isEmpty() || !folders.isEmpty()) {
                remark(
                        games.isEmpty()
                                ? "No game is in use. 'ganglion game DIR' remembers one."
                                : "Every command now uses this game.");
            }
            return games.isEmpty() && !forget ? NO : DONE;
        }
    }

    @Command(
            description = "Shows a class of the game: its parameters, a node to paste, and where it is used.",
            footer = {"  ganglion class ExecuteASPlay", "  ganglion class blackboard"})
    static final class Describe extends Action {
        @Parameters(paramLabel = "NAME", description = "A class. Part of a name lists the matches.")
        String name;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            List<String> names = ganglion.classNames(name);
            List<GameClass> found = ganglion.describeClass(names.size() == 1 ? names.get(0) : name);
            if (options().json) {
                found.forEach(each -> terminal.json(json(each)));
            } else {
                found.forEach(each -> print(each, terminal));
            }
            for (String match : found.isEmpty() ? names : List.<String>of()) {
                terminal.line(
                        options().json
                                ? JsonWriter.line(
                                        Mapping.builder().put("class", match).build())
                                : match);
            }
            if (names.isEmpty()) {
                remark("No class has '" + name + "' in its name"
                        + Spelling.nearest(name, ganglion.classNames(""))
                                .map(near -> "; did you mean '" + near + "'?")
                                .orElse("."));
            }
            if (options().gameFolders().isEmpty() && found.isEmpty()) {
                remark("With no game, only the generic classes are known; 'ganglion game DIR' names one.");
            }
            return names.isEmpty() ? NO : DONE;
        }

        private static void print(GameClass found, Terminal terminal) {
            terminal.line(found.name() + " ("
                    + Stream.concat(Stream.of(found.format()), found.kinds().stream())
                            .collect(Collectors.joining(", ")) + "), known from " + found.origin());
            int width = found.parameters().stream()
                    .mapToInt(parameter ->
                            parameter.type().length() + parameter.name().length())
                    .max()
                    .orElse(0);
            found.parameters().stream()
                    .collect(Collectors.groupingBy(
                            GameClass.Parameter::section, LinkedHashMap::new, Collectors.toList()))
                    .forEach((section, parameters) -> {
                        terminal.text("\n" + section + ":\n");
                        for (GameClass.Parameter parameter : parameters) {
                            String others = parameter.values().stream()
                                    .filter(value -> !value.equals(parameter.usual()))
                                    .collect(Collectors.joining(", "));
                            terminal.line(("  " + parameter.type() + " " + parameter.name()
                                            + " "
                                                    .repeat(width
                                                            + 2
                                                            - parameter.type().length()
                                                            - parameter.name().length())
                                            + parameter.usual() + (others.isEmpty() ? "" : "  (also " + others + ")"))
                                    .stripTrailing());
                        }
                    });
            terminal.text(
                    found.children().isEmpty() ? "" : "\nchildren: " + String.join(", ", found.children()) + "\n");
            terminal.text("\nTo paste under 'nodes:'\n" + found.node().indent(2));
            terminal.text(
                    found.uses() == 0
                            ? ""
                            : "\nThe game uses it " + (found.uses() == 1 ? "once" : found.uses() + " times")
                                    + ", as in\n");
            found.examples().forEach(example -> terminal.line("  " + example));
        }

        private static Mapping json(GameClass found) {
            Function<List<String>, Sequence> texts = words -> Sequence.of(words, word -> Scalar.of(word));
            return Mapping.builder()
                    .put("class", found.name())
                    .put("format", found.format())
                    .put("kinds", texts.apply(found.kinds()))
                    .put("origin", found.origin())
                    .put(
                            "parameters",
                            Sequence.of(
                                    found.parameters(),
                                    parameter -> Mapping.builder()
                                            .put("section", parameter.section())
                                            .put("type", parameter.type())
                                            .put("name", parameter.name())
                                            .put("usual", parameter.usual())
                                            .put("values", texts.apply(parameter.values()))
                                            .build()))
                    .put("children", texts.apply(found.children()))
                    .put("node", found.node())
                    .put("uses", found.uses())
                    .put(
                            "examples",
                            Sequence.of(
                                    found.examples(),
                                    example -> Mapping.builder()
                                            .put("location", example.location())
                                            .put("node", example.node())
                                            .build()))
                    .build();
        }
    }
}
