package dev.ganglion.studio;

import dev.ganglion.core.Finding;
import dev.ganglion.core.Place;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.check.Checking;
import dev.ganglion.toolkit.edit.FileActions;
import dev.ganglion.toolkit.edit.FileFinder;
import dev.ganglion.toolkit.edit.Mending;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.Sidecar;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Outcome;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that concern the opened folders, and no file that is being edited. */
final class BrowseCalls {
    private final OpenFolders folders;
    private final FileFinder finder;
    private final FileActions files;

    BrowseCalls(OpenFolders folders) {
        this.folders = folders;
        finder = new FileFinder(folders);
        files = new FileActions(folders);
    }

    Mapping start() {
        return Mapping.builder()
                .put(
                        "roots",
                        Sequence.of(
                                folders.roots(),
                                root -> entry(root).with("inGame", Scalar.of(folders.isInGame(root.path())))))
                .put("start", folders.start())
                .put("startsInFile", folders.startsInFile())
                .put("unsaved", Json.strings(folders.unsaved()))
                .put(
                        "blanks",
                        Sequence.of(
                                FileActions.blanks().keySet(),
                                blank -> Mapping.builder()
                                        .put("title", blank.title())
                                        .put("ending", blank.ending())
                                        .build()))
                .build();
    }

    @Nullable
    Mapping call(String route, Fields request) {
        String path = request.string("path", "");
        return switch (route) {
            case "list" ->
                Mapping.builder()
                        .put(
                                "entries",
                                Sequence.of(
                                        folders.list(path),
                                        entry -> entry(entry).with("standing", Scalar.of(finder.standing(entry)))))
                        .build();
            case "find" -> Json.some("entries", finder.find(request.string("text", "")), request, BrowseCalls::entry);
            case "stamp" -> Mapping.builder().put("stamp", finder.stamp()).build();
            case "search" -> search(path, request);
            case "actor" -> actor(path);
            case "problems" -> problems(request);
            case "create" ->
                done(files.create(
                        path,
                        request.get("name").asString(),
                        request.get("ending").asString()));
            case "duplicate", "rename" ->
                done(files.copy(path, request.get("name").asString(), route.equals("duplicate")));
            case "delete" -> done(files.delete(path));
            case "board" -> Sidecar.boards(folders).read(path).orElse(Mapping.EMPTY);
            case "place" -> {
                Sidecar.boards(folders).write(path, request.get("board").asMapping());
                yield Mapping.EMPTY;
            }
            case "broken" ->
                Mapping.builder()
                        .put(
                                "text",
                                Mending.textOf(folders, path).map(Scalar::of).orElse(Scalar.NULL))
                        .build();
            case "mend" ->
                done(new FileActions.Done(
                        path,
                        Mending.save(
                                        folders,
                                        path,
                                        request.get("before").asString(),
                                        request.get("text").asString())
                                .notes()));
            default -> null;
        };
    }

    private static Mapping done(FileActions.Done done) {
        return Mapping.builder()
                .put("path", done.path())
                .put("notes", Json.strings(done.notes()))
                .build();
    }

    private static Mapping entry(OpenFolders.Entry entry) {
        return Mapping.builder()
                .put("path", entry.path())
                .put("name", entry.name())
                .put("kind", Json.word(entry.kind()))
                .put("note", entry.note())
                .build();
    }

    /** Searches one root; for none, all. */
    private Mapping search(String path, Fields request) {
        Set<Term.Kind> kinds = Stream.of(Term.Kind.values())
                .filter(kind -> kind.toString().equals(request.string("kind", "")))
                .collect(Collectors.toSet());
        List<Outcome<Hit>> found = (path.isEmpty()
                        ? folders.roots().stream()
                                .map(OpenFolders.Entry::path)
                                .filter(root -> !folders.list(root).isEmpty())
                        : Stream.of(path))
                .map(root -> folders.search(root, request.get("text").asString(), kinds))
                .toList();
        return Json.some(
                        "hits",
                        found.stream().flatMap(each -> each.results().stream()).toList(),
                        request,
                        hit -> Mapping.builder()
                                .put("path", hit.location())
                                .put("node", hit.node())
                                .put("kind", hit.kind().toString())
                                .put("text", hit.text())
                                .put("context", hit.context())
                                .build())
                .with(
                        "unreadable",
                        Scalar.of(found.stream()
                                .mapToInt(each -> each.failures().size())
                                .sum()));
    }

    /** Who loads what, each file under the first that names it. */
    private Mapping actor(String path) {
        Optional<Actor> found = Actor.of(folders.scope(path));
        if (found.isEmpty()) {
            return Mapping.EMPTY;
        }
        Actor actor = found.get();
        Set<String> told = new HashSet<>(Set.of(actor.entry()));
        Function<String, String> opens = member -> actor.place(member)
                .flatMap(file -> folders.pathOf(file.location()))
                .orElse("");
        return Mapping.builder()
                .put("name", actor.name())
                .put("entry", actor.entry())
                .put("opens", opens.apply(actor.entry()))
                .put(
                        "loads",
                        Sequence.of(
                                actor.graph().edges().stream()
                                        .filter(edge -> told.add(edge.to()))
                                        .toList(),
                                edge -> Mapping.builder()
                                        .put("from", edge.from())
                                        .put("field", edge.condition())
                                        .put("to", edge.to())
                                        .put("opens", opens.apply(edge.to()))
                                        .build()))
                .build();
    }

    /** All that {@code check} says of the mod as it is on disk. */
    private Mapping problems(Fields request) {
        Optional<Outcome<String>> checked = folders.modFolder()
                .filter(Files::isDirectory)
                .flatMap(mod -> folders.pathOf(mod.toString()))
                .map(root -> Checking.run(folders.scope(root)));
        Stream<Finding> findings = checked.stream()
                .flatMap(outcome -> outcome.findings().stream())
                .sorted(Comparator.comparing(finding -> !finding.isError()));
        Stream<Mapping> failures = checked.stream()
                .flatMap(outcome -> outcome.failures().stream())
                .map(failure -> Json.problem("error", "unreadable", failure.problem(), "", failure.place())
                        .with("path", pathOf(failure.place())));
        List<Mapping> all = Stream.concat(
                        failures, findings.map(finding -> Json.problem(finding).with("path", pathOf(finding.place()))))
                .toList();
        return Json.some("problems", all, request, problem -> problem)
                .with(
                        "errors",
                        Scalar.of(all.stream()
                                .filter(problem ->
                                        Trees.text(problem, "severity").equals("error"))
                                .count()));
    }

    private Scalar pathOf(Place place) {
        return Scalar.of(
                place.location().isEmpty()
                        ? ""
                        : folders.pathOf(place.location()).orElse(""));
    }
}
