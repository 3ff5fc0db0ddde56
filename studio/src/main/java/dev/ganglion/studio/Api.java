package dev.ganglion.studio;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.edit.Draft;
import dev.ganglion.toolkit.edit.Mending;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.files.Heap;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Outcome;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page's calls. Each takes and gives one JSON object, and hands the work to the toolkit. */
final class Api {
    private static final int MOST_DRAFTS = 12;
    private static final int MOST_HITS = 500;

    private final OpenFolders folders;
    private final Map<Integer, Draft> drafts = new LinkedHashMap<>(16, 0.75f, true);
    private final DraftCalls calls;
    private int opened;

    Api(OpenFolders folders) {
        this.folders = folders;
        this.calls = new DraftCalls(folders);
    }

    Reply answer(String route, byte[] body) {
        try {
            Mapping answer = call(route, Fields.of(Text.decode(body).tree(), "a request"));
            return answer == null ? Reply.error(404, "there is no such call") : Reply.json(200, answer);
        } catch (GanglionException e) {
            return Reply.json(422, Json.refusal(e));
        } catch (OutOfMemoryError e) {
            return Reply.error(500, Heap.exhausted("", e).problem());
        } catch (RuntimeException | StackOverflowError e) {
            return Reply.error(500, "Ganglion itself went wrong (" + e + "). Please report this");
        }
    }

    private @Nullable Mapping call(String route, Fields request) {
        return switch (route) {
            case "start" ->
                Mapping.builder()
                        .put("roots", Sequence.of(folders.roots(), Api::entry))
                        .put("start", folders.start())
                        .put("startsInFile", folders.startsInFile())
                        .build();
            case "list" ->
                Mapping.builder()
                        .put(
                                "entries",
                                Sequence.of(folders.list(request.get("path").asString()), Api::entry))
                        .build();
            case "search" -> search(request);
            case "open" -> open(request.get("path").asString());
            case "broken" ->
                Mapping.builder()
                        .put(
                                "text",
                                Mending.textOf(folders, request.get("path").asString())
                                        .map(Scalar::of)
                                        .orElse(Scalar.NULL))
                        .build();
            case "mend" ->
                Mapping.builder()
                        .put(
                                "notes",
                                Json.strings(Mending.save(
                                                folders,
                                                request.get("path").asString(),
                                                request.get("before").asString(),
                                                request.get("text").asString())
                                        .notes()))
                        .build();
            case "palette" -> calls.palette(logicOf(request), request.bool("all", false));
            default -> {
                if (!request.has("draft")) {
                    yield null;
                }
                Draft draft = draft(request);
                synchronized (draft) {
                    yield calls.call(route, draft, request);
                }
            }
        };
    }

    private Logic<?> logicOf(Fields request) {
        Draft draft = draft(request);
        synchronized (draft) {
            return draft.now().logic().afresh();
        }
    }

    private static Mapping entry(OpenFolders.Entry entry) {
        return Mapping.builder()
                .put("path", entry.path())
                .put("name", entry.name())
                .put("kind", Json.word(entry.kind()))
                .put("note", entry.note())
                .build();
    }

    private Mapping search(Fields request) {
        Set<Term.Kind> kinds = Stream.of(Term.Kind.values())
                .filter(kind -> kind.toString().equals(request.string("kind", "")))
                .collect(Collectors.toSet());
        Outcome<Hit> found = folders.search(
                request.get("path").asString(), request.get("text").asString(), kinds);
        return Mapping.builder()
                .put("total", found.results().size())
                .put("unreadable", found.failures().size())
                .put(
                        "hits",
                        Sequence.of(
                                found.results().stream().limit(MOST_HITS).toList(),
                                hit -> Mapping.builder()
                                        .put("path", hit.location())
                                        .put("node", hit.node())
                                        .put("kind", hit.kind().toString())
                                        .put("text", hit.text())
                                        .put("context", hit.context())
                                        .build()))
                .build();
    }

    private Mapping open(String path) {
        Draft draft = folders.open(path);
        Mapping state = calls.state(draft);
        synchronized (drafts) {
            // Closed tabs do not say so. The oldest draft goes, but never one with unsaved work.
            if (drafts.size() >= MOST_DRAFTS) {
                drafts.entrySet().stream()
                        .filter(old -> !old.getValue().isDirty())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .ifPresent(drafts::remove);
            }
            drafts.put(++opened, draft);
            return state.with("draft", Scalar.of(opened));
        }
    }

    private Draft draft(Fields request) {
        synchronized (drafts) {
            Draft draft = drafts.get(request.get("draft").asInt());
            if (draft == null) {
                throw GanglionException.usage("this file is no longer open; reload the page");
            }
            return draft;
        }
    }
}
