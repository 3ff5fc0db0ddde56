package dev.ganglion.toolkit.reach;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.BehaviorDiff;
import dev.ganglion.toolkit.results.Covered;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Reached;
import dev.ganglion.toolkit.run.ScenarioTemplate;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The searches on files on disk, with the saving of what they find. */
public final class Searches {
    private Searches() {}

    public static Outcome<Reached> one(Scope scope, String name, ReachOptions options) {
        options.output().ifPresent(file -> ScenarioTemplate.refuseLogic(file, scope.workspace()));
        Reaching reaching = new Reaching(
                scope.source().read(),
                scope.location().from(folder(options)),
                options,
                scope.workspace().progress());
        Reached reached = reaching.one(name);
        save(reached.scenario(), options);
        return new Outcome<>(List.of(reached), List.of(), List.of(), reaching.notes());
    }

    public static Outcome<BehaviorDiff> diff(Scope before, Scope after, ReachOptions options) {
        options.output().ifPresent(file -> ScenarioTemplate.refuseLogic(file, after.workspace()));
        BehaviorDiff diff = new BehaviorDiffing(
                        before.source().read(),
                        after.source().read(),
                        after.location().from(folder(options)),
                        options,
                        after.workspace().progress())
                .run();
        save(diff.scenario(), options);
        return new Outcome<>(List.of(diff), List.of(), List.of(), List.of());
    }

    private static Path folder(ReachOptions options) {
        return options.output().map(Disk::folderOf).orElse(Path.of(""));
    }

    private static void save(String scenario, ReachOptions options) {
        options.output()
                .filter(any -> !scenario.isEmpty())
                .ifPresent(file -> Disk.update(file, scenario.getBytes(UTF_8)));
    }

    public static Outcome<Covered> all(Scope scope, ReachOptions options) {
        Logic<?> logic = scope.source().read();
        options.output().ifPresent(scope.workspace()::refuseGame);
        Reaching reaching = new Reaching(
                logic,
                scope.location().from(options.output().orElse(Path.of(""))),
                options,
                scope.workspace().progress());
        Covered covered = reaching.all();
        options.output()
                .ifPresent(folder -> saveAll(
                        covered.scenarios(),
                        folder,
                        logic.context().fileName(),
                        scope.workspace().force()));
        return new Outcome<>(List.of(covered), List.of(), List.of(), reaching.notes());
    }

    /** Saves a file's suite. An earlier one may have been added to by hand, so it is replaced only by force. */
    public static List<Path> saveAll(List<String> scenarios, Path folder, String name, boolean force) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        scenarios.forEach(text -> files.put(
                folder.resolve(String.format(Locale.ROOT, "%s.%02d.scenario.yml", name, files.size() + 1)),
                text.getBytes(UTF_8)));
        List<Path> others = !Files.isDirectory(folder)
                ? List.of()
                : Disk.list(folder).stream()
                        .filter(file -> Disk.nameOf(file).matches(Pattern.quote(name) + "\\.\\d+\\.scenario\\.yml")
                                && !Arrays.equals(files.get(file), Disk.read(file)))
                        .toList();
        if (!others.isEmpty() && !force) {
            throw GanglionException.io(
                    others.get(0).toString(),
                    "is of an earlier suite, which expects something else. 'ganglion test " + folder
                            + "' runs that one, and --force replaces it",
                    null);
        }
        files.forEach(Disk::update);
        others.stream().filter(file -> !files.containsKey(file)).forEach(Disk::delete);
        return List.copyOf(files.keySet());
    }
}
