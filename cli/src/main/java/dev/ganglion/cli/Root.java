package dev.ganglion.cli;

import dev.ganglion.core.Links;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.RememberedGame;
import dev.ganglion.toolkit.files.Settings;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The {@code ganglion} command itself, with the options that every command takes. */
@Command(
        name = "ganglion",
        versionProvider = Root.Version.class,
        description = "Reads, edits, checks, compares, draws and runs the files that hold a game's logic.",
        synopsisSubcommandLabel = "COMMAND",
        abbreviateSynopsis = true,
        footer = {
            "",
            "A LOCATION is a file, a folder, or a path into archives: Enemy.pack.zs//AI/Enemy.root.ainb",
            "Exit codes: 0 done, 1 done and the answer is no, 2 wrong usage or a file that cannot be used.",
            "'ganglion COMMAND --help' has examples."
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class Root implements Callable<Integer> {
    final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--game",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description =
                    "The dumped game; repeat it for an update and DLC. Default: GANGLION_GAME, or what 'game' stored.")
    List<Path> game = new ArrayList<>();

    @Option(
            names = "--names",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "A further list of AAMP key names. May be repeated.")
    List<Path> names = new ArrayList<>();

    @Option(
            names = "--links",
            paramLabel = "position|index",
            scope = ScopeType.INHERIT,
            description = "What links mean in JSON whose Node Index keys are out of step.")
    Links links = Links.STRICT;

    @Option(
            names = {"--disable", "--ignore"},
            paramLabel = "RULE",
            split = ",",
            scope = ScopeType.INHERIT,
            description = "Switches rules off by id.")
    List<String> disabled = new ArrayList<>();

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Prints results as JSON Lines.")
    boolean json;

    @Option(
            names = {"-q", "--quiet"},
            scope = ScopeType.INHERIT,
            description = "Prints no warnings, progress or summaries.")
    boolean quiet;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Prints stack traces with errors.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, scope = ScopeType.INHERIT, description = "Shows the version.")
    boolean version;

    Root(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The toolkit with these options. */
    Ganglion toolkit() {
        Ganglion ganglion = Ganglion.create()
                .withConfigFolder(places().config())
                .withLinks(links)
                .withoutRules(disabled);
        ganglion = ganglion.withCacheFolder(places().cache()).withGameFolders(gameFolders());
        for (Path list : names) {
            ganglion = ganglion.withNames(list);
        }
        return quiet ? ganglion : ganglion.withProgress(terminal::progress);
    }

    /** The same options, for the studio. */
    Settings settings() {
        List<Path> roots =
                new ArrayList<>(gameFolders().stream().map(Game::rootOf).toList());
        Collections.reverse(roots);
        return new Settings(
                new Game(roots, places().cache(), terminal::progress),
                places().config(),
                names,
                links,
                Set.copyOf(disabled));
    }

    List<Path> gameFolders() {
        if (!game.isEmpty()) {
            return game;
        }
        return terminal.variable("GANGLION_GAME")
                .map(all ->
                        Stream.of(all.split(File.pathSeparator)).map(Path::of).toList())
                .orElseGet(() -> {
                    List<Path> remembered = RememberedGame.read(places().config());
                    if (remembered.stream().allMatch(Files::isDirectory)) {
                        return remembered;
                    }
                    terminal.message("The game that was remembered is not at " + remembered.get(0)
                            + " now, so it is not used. 'ganglion game DIR' names another.");
                    return List.of();
                });
    }

    UserFolders places() {
        return new UserFolders(terminal);
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return Action.TROUBLE;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Ganglion "
                        + Objects.requireNonNullElse(Root.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
