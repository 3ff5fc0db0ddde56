package dev.ganglion.toolkit.edit;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.run.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One agent of a running game, with the ticks that have been heard of it. Not for many threads. */
public final class Attachment {
    private static final int KEPT_TICKS = 600;

    /** A tick, with its length and the variables that the game itself set before it. */
    public record Heard(Recording.Frame frame, float seconds, Map<String, Value> given) {}

    /** @param fresh the ticks since the last look */
    public record News(List<Heard> fresh, boolean paused, String stoppedAt, boolean mayPauseGame) {}

    private final OpenFolders folders;
    private final RunningGame game;
    private final String agent;
    private final String path;
    private final List<Heard> heard = new ArrayList<>();
    private Logic<?> logic;
    private CalledFiles files;
    private Map<String, String> aliases;
    private String treeName = "";

    /** {@code path} is the file of the agent's tree. */
    public Attachment(OpenFolders folders, RunningGame game, String agent, String path) {
        this.folders = folders;
        this.game = game;
        this.agent = agent;
        this.path = path;
        logic = folders.scope(path).source().read();
        files = new CalledFiles(logic);
        aliases = Run.aliases(logic);
    }

    public boolean isOf(RunningGame other, String otherAgent) {
        return game.equals(other) && agent.equals(otherAgent);
    }

    /** The location of the tree's file and of each subtree's, by the start of their nodes' ids. */
    public Map<String, String> files() {
        aliases.values().forEach(files::node);
        return files.locations();
    }

    /**
     * Gives the game a command, and hears what is new.
     *
     * @param command {@code pause}, {@code play}, {@code step} or nothing
     * @param breakpoints with their callers before them
     */
    public News look(String command, boolean pausesGame, Set<String> breakpoints) {
        Stream<String> rules = Stream.concat(
                breakpoints.stream().filter(id -> !aliases.containsValue(id)),
                aliases.keySet().stream().filter(id -> breakpoints.contains(aliases.get(id))));
        int known =
                heard.isEmpty() ? -1 : heard.get(heard.size() - 1).frame.state().tick();
        List<List<String>> rows = game.ask(Stream.concat(
                        Stream.of("watch", agent, Integer.toString(known), command, pausesGame ? "game" : "agent"),
                        rules)
                .toList());
        if (rows.size() < 2) {
            throw GanglionException.usage("that agent is no longer in the game");
        }
        List<Heard> fresh = new ArrayList<>();
        for (int from = 1, at = 1; at < rows.size(); at++) {
            if (rows.get(at).get(0).equals("tick")) {
                fresh.add(tick(rows.subList(from, at), rows.get(at)));
                from = at + 1;
            }
        }
        heard.addAll(fresh);
        heard.subList(0, Math.max(0, heard.size() - KEPT_TICKS)).clear();
        List<String> state = rows.get(rows.size() - 1);
        treeName = state.get(3);
        return new News(
                fresh,
                Boolean.parseBoolean(state.get(1)),
                own(state.get(2)),
                Boolean.parseBoolean(rows.get(0).get(1)));
    }

    private String own(String rule) {
        return aliases.getOrDefault(rule, rule);
    }

    private static Value value(String text) {
        return text.matches("true|false|-?\\d{1,9}(\\.\\d+(E-?\\d+)?)?")
                ? Value.parse(Scalar.plain(text))
                : Value.of(text);
    }

    private Heard tick(List<List<String>> rows, List<String> end) {
        int tick = Integer.parseInt(end.get(1));
        List<Event> events = new ArrayList<>();
        List<String> active = new ArrayList<>();
        Set<String> ran = new LinkedHashSet<>();
        Set<String> entered = new LinkedHashSet<>();
        Map<String, Value> variables = new TreeMap<>();
        Map<String, Value> given = new TreeMap<>();
        for (List<String> row : rows) {
            String subject = row.get(1);
            switch (row.get(0)) {
                case "given" -> given.put(subject, value(row.get(2)));
                case "variable" -> variables.put(subject, value(row.get(2)));
                case "active" -> active.add(0, subject);
                case "leave" -> events.add(new Event.Leave(tick, subject));
                case "enter" -> {
                    events.add(new Event.Enter(tick, subject));
                    entered.add(own(subject));
                    ran.add(own(subject));
                }
                default -> {
                    events.add(new Event.Call(tick, subject, row.get(2), value(row.get(3)), "", Mapping.EMPTY));
                    ran.add(own(subject));
                }
            }
        }
        List<String> shown = active.stream().map(this::own).toList();
        return new Heard(
                new Recording.Frame(
                        new Event.Tick(tick, active, end.get(3), null),
                        events,
                        shown,
                        ran,
                        entered,
                        files.focus(shown.isEmpty() ? List.copyOf(ran) : shown),
                        variables),
                Float.parseFloat(end.get(2)),
                given);
    }

    /** Has the game take the saved tree, if a file is part of it, and says how that went. */
    public Optional<String> reload(String saved) {
        if (!files().containsValue(folders.locate(saved).toString())) {
            return Optional.empty();
        }
        logic = folders.scope(path).source().read();
        files = new CalledFiles(logic);
        aliases = Run.aliases(logic);
        Path main = folders.locate(path).file();
        List<String> request = new ArrayList<>(List.of("reload", treeName));
        for (String location : Set.copyOf(files().values())) {
            Path file = Path.of(location);
            request.add(Path.of(treeName)
                    .resolveSibling(Disk.relative(Disk.folderOf(main), file))
                    .normalize()
                    .toString()
                    .replace('\\', '/'));
            request.add(Base64.getEncoder().encodeToString(Disk.read(file)));
        }
        String refusal =
                game.ask(request).stream().map(row -> row.get(1)).findFirst().orElse("it gave no answer");
        return Optional.of(
                refusal.isEmpty()
                        ? game.name() + " has reloaded the tree."
                        : game.name() + " keeps its old tree: " + refusal);
    }

    /** A scenario that does again what was heard, up to a tick. */
    public Mapping scenario(int last) {
        return Reenactment.of(
                logic,
                heard.stream().filter(each -> each.frame.state().tick() <= last).toList());
    }
}
