package dev.ganglion.studio;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.edit.Attachment;
import dev.ganglion.toolkit.edit.FileFinder;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.RunningGame;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that attach to a running game. The page knows a game by its port, and never learns its token. */
final class LiveCalls {
    private final OpenFolders folders;
    private final FileFinder finder;
    private @Nullable Attachment attached;

    LiveCalls(OpenFolders folders) {
        this.folders = folders;
        finder = new FileFinder(folders);
    }

    synchronized Mapping call(String route, Fields request) {
        if (route.equals("games")) {
            return Mapping.builder()
                    .put(
                            "games",
                            Sequence.of(RunningGame.all().stream()
                                    .flatMap(game -> agents(game, request).stream())
                                    .toList()))
                    .build();
        }
        int port = request.get("game").asInt();
        String agent = request.get("agent").asString();
        RunningGame game = RunningGame.all().stream()
                .filter(each -> each.port() == port)
                .findFirst()
                .orElseThrow(() -> GanglionException.usage("the game has ended"));
        if (attached == null || !attached.isOf(game, agent) || request.bool("afresh", false)) {
            attached = new Attachment(folders, game, agent, request.get("path").asString());
        }
        Attachment.News news = attached.look(
                request.string("command", ""),
                request.bool("pausesGame", false),
                Set.copyOf(request.list("breakpoints", TextNode::asString)));
        return Mapping.builder()
                .put("frames", Sequence.of(news.fresh(), heard -> RunJson.frame(heard.frame())))
                .put("paused", news.paused())
                .put("stoppedAt", news.stoppedAt())
                .put("mayPauseGame", news.mayPauseGame())
                .put("files", RunJson.files(attached.files(), folders))
                .build();
    }

    private Optional<Mapping> agents(RunningGame game, Fields request) {
        List<List<String>> agents;
        try {
            agents = game.ask(List.of("agents"));
        } catch (GanglionException e) {
            return Optional.empty();
        }
        String wanted = request.string("text", "").toLowerCase(Locale.ROOT);
        Map<String, String> paths = new HashMap<>();
        return Optional.of(Json.some(
                        "agents",
                        agents.stream()
                                .filter(row -> (row.get(2) + " " + row.get(3))
                                        .toLowerCase(Locale.ROOT)
                                        .contains(wanted))
                                .toList(),
                        request,
                        row -> Mapping.builder()
                                .put("agent", row.get(1))
                                .put("name", row.get(2))
                                .put("tree", row.get(3))
                                .put("path", paths.computeIfAbsent(row.get(3), this::fileOf))
                                .build())
                .with("game", Scalar.of(game.port()))
                .with("name", Scalar.of(game.name())));
    }

    /** The file in the opened folders whose path ends as the game's does, or failing that its name. */
    private String fileOf(String tree) {
        String name = tree.substring(tree.lastIndexOf('/') + 1);
        return name.isEmpty()
                ? ""
                : finder.find(name).stream()
                        .filter(entry -> entry.name().equals(name))
                        .map(OpenFolders.Entry::path)
                        .min(Comparator.comparing(path -> !path.endsWith("/" + tree)))
                        .orElse("");
    }

    /** Tells the attached game of a saved file, and gives what to tell the user. */
    synchronized Optional<String> reload(String path) {
        try {
            return attached == null ? Optional.empty() : attached.reload(path);
        } catch (GanglionException e) {
            attached = null;
            return Optional.of("No game has reloaded it: " + e.problem());
        }
    }

    synchronized Mapping scenario(int lastTick) {
        return Optional.ofNullable(attached)
                .orElseThrow(() -> GanglionException.usage("no game is attached"))
                .scenario(lastTick);
    }
}
