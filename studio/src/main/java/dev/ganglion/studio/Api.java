package dev.ganglion.studio;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.edit.Draft;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.files.Heap;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page's calls. Each takes and gives one JSON object, and hands the work to the toolkit. */
final class Api {
    private static final int MOST_DRAFTS = 12;

    private final Map<Integer, Draft> drafts = new LinkedHashMap<>(16, 0.75f, true);
    private final Jobs jobs = new Jobs();
    private final @Nullable Welcome welcome;
    private volatile @Nullable FolderCalls calls;
    private int opened;

    /** The opened folders, with the calls that work on them. */
    private record FolderCalls(
            OpenFolders folders,
            BrowseCalls browsing,
            DraftCalls editing,
            GraphCalls graphs,
            DebugCalls debugging,
            LiveCalls live) {}

    Api(OpenFolders folders) {
        welcome = null;
        use(folders);
    }

    Api(Welcome welcome) {
        this.welcome = welcome;
    }

    private synchronized FolderCalls use(OpenFolders folders) {
        drafts.clear();
        LiveCalls live = new LiveCalls(folders);
        FolderCalls fresh = new FolderCalls(
                folders,
                new BrowseCalls(folders),
                new DraftCalls(folders, live),
                new GraphCalls(folders),
                new DebugCalls(folders, jobs),
                live);
        calls = fresh;
        return fresh;
    }

    /** A call that comes before any choice is for the examples. */
    private synchronized FolderCalls calls() {
        FolderCalls present = calls;
        return present != null ? present : use(requireNonNull(welcome).examples());
    }

    Path folder() {
        return calls().folders.folder();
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
                (calls == null && !request.bool("needed", false)
                                ? Mapping.EMPTY
                                : calls().browsing.start())
                        .with("welcome", welcome == null ? Scalar.NULL : welcome.describe());
            case "folders" -> welcome == null ? null : Welcome.folders(request.string("path", ""));
            case "game" -> welcome == null ? null : welcome.rememberGame(request.list("paths", TextNode::asString));
            case "choose" ->
                welcome == null
                        ? null
                        : use(welcome.open(request.string("mod", ""), request.bool("create", false)))
                                .browsing
                                .start();
            case "open" -> open(request.get("path").asString(), request.bool("discard", false));
            case "job" -> jobs.look(request.get("job").asInt(), request.bool("cancel", false));
            case "games", "watch" -> calls().live.call(route, request);
            default ->
                request.has("draft")
                        ? ofDraft(route, request)
                        : calls().browsing.call(route, request);
        };
    }

    private @Nullable Mapping ofDraft(String route, Fields request) {
        FolderCalls present = calls();
        Draft draft = draft(request.get("draft").asInt());
        Revision now;
        synchronized (draft) {
            now = draft.now();
        }
        // These may wait for the game's index, and must not hold up the edits meanwhile.
        if (route.equals("palette") || route.equals("names")) {
            return present.graphs.offers(route, now, request);
        }
        synchronized (draft) {
            return Stream.<Supplier<@Nullable Mapping>>of(
                            () -> present.editing.call(route, draft, request),
                            () -> present.graphs.call(route, draft, request),
                            () -> present.debugging.call(route, draft, request, present.live))
                    .map(Supplier::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
    }

    private Mapping open(String path, boolean discard) {
        Draft draft = calls().folders.open(path, discard);
        Mapping state = calls().editing.state(draft);
        synchronized (this) {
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

    private synchronized Draft draft(int number) {
        return Optional.ofNullable(drafts.get(number))
                .orElseThrow(() -> GanglionException.usage("this file is no longer open; reload the page"));
    }
}
