package dev.ganglion.toolkit.mod;

import dev.ganglion.archive.Location;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.actor.ActorChecks;
import dev.ganglion.toolkit.check.Checking;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The check before a build. It lets through the errors that the original had, and no others. */
final class Gate {
    private record Fault(String path, String key) {}

    private Gate() {}

    private static String keyOf(Finding error) {
        return (error.rule().id() + " " + error.place().node()).strip();
    }

    /** A file's path whichever form it has, so that changing the form makes no error new. */
    private static String pathOf(Source source) {
        return FileNames.stem(source.path());
    }

    private static List<Finding> errorsOf(Source source) {
        try {
            return Recognition.of(source.item())
                    .map(found -> findingsOf(source, source.read(found)))
                    .orElse(List.of())
                    .stream()
                    .filter(Finding::isError)
                    .toList();
        } catch (GanglionException e) {
            // What cannot be opened for lack of a dictionary is copied as it is, and so is no fault of the edit.
            return e.kind() == GanglionException.Kind.IO
                    ? List.of()
                    : e.mistakes().stream().map(Checking::asFinding).toList();
        }
    }

    /**
     * The errors in a folder, for its manifest. Without a game the folder stands in for one, so that a file which the
     * original already lacked is no new error in a later build with a game.
     */
    static Map<String, List<String>> errorsIn(Path folder, Workspace workspace) {
        return Walk.<Fault>all(
                        Scope.of(
                                workspace.game().isGiven() ? workspace : workspace.withGame(List.of(folder)),
                                Location.of(folder),
                                folder.toAbsolutePath().normalize()),
                        (source, sink) ->
                                errorsOf(source).forEach(error -> sink.result(new Fault(pathOf(source), keyOf(error)))))
                .results()
                .stream()
                .collect(Collectors.groupingBy(Fault::path, Collectors.mapping(Fault::key, Collectors.toList())));
    }

    /** The errors of these files that the original did not have. */
    static List<Finding> newErrors(UnpackedFolder folder, List<Path> files) {
        Workspace workspace = folder.scope().workspace();
        Manifest manifest = folder.manifest();
        // A game folder shows more errors. If the original was checked without one, what was not edited is too.
        boolean stricter = workspace.game().isGiven()
                && !manifest.sawGame()
                && folder.deleted().isEmpty();
        Scope asBefore = stricter
                ? Scope.of(
                        workspace.withGame(List.of()).withKnowledge(workspace.knowledge()),
                        folder.scope().location(),
                        folder.scope().root())
                : folder.scope();
        return Walk.<Path, Finding>each(workspace, files, (file, sink) -> {
                    Source whole = folder.scope().source(file);
                    // Of a file that was not edited, only what its neighbours do to it can be new, if the original was
                    // asked that.
                    Supplier<Boolean> unedited = () -> folder.isUnedited(whole);
                    Predicate<Finding> isOld = error -> (error.rule().id().matches("(class|byml)\\..*|unreadable")
                                    || (!manifest.sawActors()
                                            && folder.deleted().isEmpty()
                                            && error.rule().id().matches("actor\\..*|aamp.missing-file")))
                            && unedited.get();
                    Walk.inside(stricter && unedited.get() ? asBefore.source(file) : whole, sink, (source, unused) -> {
                        List<String> known = new ArrayList<>(manifest.errors().getOrDefault(pathOf(source), List.of()));
                        errorsOf(source).stream()
                                .filter(error -> !known.remove(keyOf(error))
                                        && !workspace
                                                .disabled()
                                                .contains(error.rule().id())
                                        && !isOld.test(error))
                                .forEach(sink::result);
                    });
                })
                .results();
    }

    private static List<Finding> findingsOf(Source source, Logic<?> logic) {
        return Stream.concat(
                        logic.check().stream(),
                        Actor.at(logic, source.item().location()).stream()
                                .flatMap(actor -> new ActorChecks(actor, source).findings().stream()))
                .toList();
    }
}
