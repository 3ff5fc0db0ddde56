package dev.ganglion.toolkit.check;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.Rule;
import dev.ganglion.toolkit.actor.ActorChecks;
import dev.ganglion.toolkit.actor.ModChecks;
import dev.ganglion.toolkit.draw.Pictures;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.index.OwnTables;
import dev.ganglion.toolkit.mod.Unpacking;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.run.ScenarioNames;
import dev.ganglion.toolkit.sizes.ModTable;
import dev.ganglion.toolkit.sizes.SizeChecks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the formats' checks on every logic file, and the size table's on a mod folder. */
public final class Checking {
    private Checking() {}

    /** Every rule that can be reported. */
    public static List<Rule> rules() {
        return Stream.of(
                        Rule.COMMON.stream(),
                        Formats.ALL.stream()
                                .flatMap(format -> format.checker().stream())
                                .flatMap(checker -> checker.rules().stream()),
                        ActorChecks.RULES.stream(),
                        SizeChecks.RULES.stream(),
                        ScenarioNames.RULES.stream(),
                        Pictures.RULES.stream(),
                        Unpacking.RULES.stream())
                .flatMap(rules -> rules)
                .distinct()
                .toList();
    }

    /** The results are the locations of the files that were checked. */
    public static Outcome<String> run(Scope given) {
        Scope scope = OwnTables.of(given);
        Sink<String> sink = new Sink<>(scope.workspace());
        List<ModTable> tables = new ArrayList<>();
        if (isMod(scope)) {
            sink.attempt(() -> ModTable.serving(scope).ifPresent(tables::add));
        }
        Optional<SizeChecks> sizes = tables.stream().findFirst().map(SizeChecks::new);
        ModChecks whole = new ModChecks(scope.workspace());
        Set<String> unseen = whole.unseen();
        sink.addAll(Walk.<String>all(scope, (source, part) -> {
            sizes.flatMap(checks -> checks.check(source)).ifPresent(finding -> part.findings(List.of(finding)));
            if (source.item().isArchive()) {
                part.findings(whole.archive(source));
            }
            source.recognise().ifPresent(recognition -> {
                part.result(source.location());
                Logic<?> logic = source.read(recognition);
                part.findings(logic.check().stream()
                        .filter(finding -> !isLackedByTheGame(
                                finding,
                                logic,
                                scope.workspace(),
                                source.item().location().file()))
                        .toList());
                part.findings(whole.file(source, recognition, logic));
                unseen.addAll(unseen(logic));
            });
        }));
        if (!scope.isFile()) {
            sink.findings(whole.finish());
        }
        if (!unseen.isEmpty()) {
            sink.note("Not found, so not checked: " + unseen.iterator().next()
                    + (unseen.size() > 1 ? " and " + (unseen.size() - 1) + " more" : "")
                    + (scope.workspace().game().isGiven()
                            ? ". The game folder is no whole dump."
                            : ". With --game, a file that is missing is reported."));
        }
        return damageAsFindings(scope.workspace(), sink.outcome());
    }

    /** The files that this one names and that may lie in a game folder that was not given. */
    private static List<String> unseen(Logic<?> logic) {
        Resolver resolver = logic.context().resolver();
        try {
            return resolver.seesGame()
                    ? List.of()
                    : logic.references().stream()
                            .filter(path -> resolver.find(path).isEmpty())
                            .toList();
        } catch (GanglionException e) {
            return List.of(); // A file that is there but out of reach is for the format's checks to report.
        }
    }

    /** What the game's own files call in vain lies in a part of it that is not at hand, or is never needed. */
    public static boolean isLackedByTheGame(Finding finding, Logic<?> logic, Workspace workspace, Path file) {
        return finding.rule().id().endsWith(".missing-module")
                && !workspace.isInGame(file)
                && workspace
                        .game()
                        .index()
                        .filter(index -> logic.references().stream()
                                .anyMatch(path -> finding.message().contains(" " + path + " ")
                                        && index.names(path)
                                        && !index.paths().contains(path)))
                        .isPresent();
    }

    /** An unpacked folder is no mod yet: its table is written when it is built. */
    private static boolean isMod(Scope scope) {
        return scope.isFolder()
                && !Files.exists(scope.root().resolve(GameLayout.MANIFEST))
                && (GameLayout.modRoot(GameLayout.contentOf(scope.location().file()))
                                .isPresent()
                        || GameLayout.hasSigns(scope.location().file()));
    }

    /** To a checker, a file that is there but cannot be understood is a finding. One that is out of reach is not. */
    public static Outcome<String> damageAsFindings(Workspace workspace, Outcome<String> outcome) {
        Sink<String> sink = new Sink<>(workspace);
        sink.addAll(new Outcome<>(outcome.results(), outcome.findings(), List.of(), outcome.notes()));
        for (GanglionException failure : outcome.failures()) {
            if (failure.kind() == GanglionException.Kind.IO || failure.kind() == GanglionException.Kind.USAGE) {
                sink.failure(failure);
            } else {
                sink.findings(List.of(asFinding(failure)));
            }
        }
        return sink.outcome();
    }

    public static Finding asFinding(GanglionException failure) {
        return new Finding(
                failure.place().line() > 0 ? Rule.MISTAKE : Rule.UNREADABLE, failure.place(), failure.problem());
    }
}
