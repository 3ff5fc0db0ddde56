package dev.ganglion.toolkit.run;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.World;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Tested;
import dev.ganglion.toolkit.show.Callees;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code test} operation: runs scenarios, judges them, and sums up which nodes they reached. */
public final class Testing {
    private static final List<String> ENDINGS = List.of(".scenario.yml", ".scenario.yaml", ".scenario.json");
    private static final int TICKS_AROUND = 3;
    private static final int MOST_LINES = 32;
    private static final String GAP = "\n           ...";

    /** The nodes of one file, and those that have run. */
    private record Covered(List<String> nodes, Set<String> reached) {}

    private final Workspace workspace;
    private final Map<String, Covered> coverage = new ConcurrentHashMap<>();

    private Testing(Workspace workspace) {
        this.workspace = workspace;
    }

    public static Outcome<Tested> run(Workspace workspace, List<Path> paths) {
        List<Path> scenarios = paths.stream()
                .flatMap(path -> Files.isDirectory(path)
                        ? Disk.filesBelow(path).stream().filter(Testing::isScenario)
                        : Stream.of(path))
                .distinct()
                .toList();
        if (scenarios.isEmpty()) {
            throw GanglionException.usage("found no *.scenario.yml in "
                    + paths.stream().map(Path::toString).collect(Collectors.joining(", "))
                    + "; 'ganglion run FILE --template' writes one");
        }
        Testing testing = new Testing(workspace);
        Sink<Tested> sink = new Sink<>(workspace);
        sink.addAll(Walk.<Path, Tested>each(workspace, scenarios, testing::test));
        new TreeMap<>(testing.coverage)
                .forEach((file, covered) -> sink.result(new Tested.Coverage(
                        file,
                        covered.nodes().size(),
                        covered.nodes().stream()
                                .filter(id -> !covered.reached().contains(id))
                                .toList())));
        return sink.outcome();
    }

    public static boolean isScenario(Path file) {
        return ending(file).isPresent();
    }

    private static Optional<String> ending(Path file) {
        return ENDINGS.stream()
                .filter(ending -> FileNames.endsWith(Disk.nameOf(file), ending))
                .findFirst();
    }

    private void test(Path file, Sink<Tested> sink) {
        Scenario written = ScenarioReader.read(file);
        Logic<?> logic = subject(file, written);
        Scenario scenario = Running.check(logic, written, sink::findings);
        Set<String> reached = new HashSet<>();
        Function<Event, List<String>> nodes = Run.nodesOf(logic);
        List<String> failures = judge(logic, scenario, event -> reached.addAll(nodes.apply(event))).stream()
                .map(failure -> failure.place().in(file.toString()) + ": " + failure.message()
                        + traceAround(logic, scenario, failure.tick()))
                .toList();
        cover(logic, reached, 0);
        sink.findings(logic.context().findings().stream()
                .filter(finding -> finding.rule().id().startsWith("scenario."))
                .toList());
        if (scenario.expect().isEmpty()) {
            sink.finding(ScenarioNames.EMPTY, file.toString(), "it expects nothing, so it tests nothing");
        }
        sink.result(new Tested.Verdict(
                file.toString(), logic.context().location(), scenario.expect().size(), failures));
    }

    /** Whether a scenario runs without a fault and meets its expectations. */
    public static boolean passes(Logic<?> logic, Scenario scenario, Consumer<Event> trace) {
        return judge(logic, scenario, trace).isEmpty();
    }

    private static List<Judge.Failure> judge(Logic<?> logic, Scenario scenario, Consumer<Event> trace) {
        Judge judge = new Judge(scenario, Company.graph(logic), Run.aliases(logic));
        Run run = new Run(logic, scenario, World.SILENT, judge.andThen(trace));
        while (run.hasNext()) {
            judge.after(run.step(), run::variables);
        }
        return judge.verdict(run.finish());
    }

    private Logic<?> subject(Path file, Scenario scenario) {
        Scenario.Name name = scenario.file();
        if (name == null) {
            String own = Disk.nameOf(file);
            Path twin = file.resolveSibling(
                    own.substring(0, own.length() - ending(file).orElse("").length()));
            if (twin.equals(file) || !Files.isRegularFile(twin)) {
                throw GanglionException.invalid(
                        Place.ofLine(1, 1).in(file.toString()),
                        "a scenario needs the key 'file', to say what it tests");
            }
            return Company.read(Scope.of(workspace, twin.toString()));
        }
        String path = name.text().replace('\\', '/');
        String folder = file.getParent() == null || new File(path).isAbsolute() ? "" : file.getParent() + "/";
        Location location = Location.parse(folder + path);
        if (!Files.exists(location.file())) {
            List<String> near = Files.isDirectory(Disk.folderOf(location.file()))
                    ? Disk.list(Disk.folderOf(location.file())).stream()
                            .map(Disk::nameOf)
                            .toList()
                    : List.of();
            throw GanglionException.invalid(
                    name.place(),
                    "there is no file " + location.file()
                            + Spelling.nearest(Disk.nameOf(location.file()), near)
                                    .map(other -> "; did you mean '" + other + "'?")
                                    .orElse(""));
        }
        return Company.read(Scope.of(workspace, location, null));
    }

    /** Runs again, since a run keeps no trace, and shows the ticks around one. */
    private static String traceAround(Logic<?> logic, Scenario scenario, int tick) {
        List<String> lines = new ArrayList<>();
        Timeline timeline = new Timeline(lines::add);
        Run run = new Run(logic, scenario, World.SILENT, event -> {
            if (event.tick() >= tick - TICKS_AROUND) {
                timeline.accept(event);
            }
        });
        int before = 0;
        for (long done = 0; done <= (long) tick + TICKS_AROUND && run.hasNext(); done++) {
            before = done == tick ? lines.size() : before;
            run.step();
        }
        // The tick itself gets most of the room, however busy those before it were.
        int from = Math.max(0, Math.min(before - MOST_LINES / 4, lines.size() - MOST_LINES));
        int to = Math.min(lines.size(), from + MOST_LINES);
        return (from > 0 ? GAP : "")
                + lines.subList(from, to).stream().map(line -> "\n" + line).collect(Collectors.joining())
                + (to < lines.size() ? GAP : "");
    }

    /** Credits a file with its nodes that ran, and each module with those that ran below its caller. */
    private void cover(Logic<?> logic, Set<String> reached, int depth) {
        if (depth == 0) {
            Company.others(logic).forEach((prefix, other) -> cover(other, below(reached, prefix), 1));
        }
        Graph graph = logic.graph();
        Location location = Location.parse(logic.context().location());
        Path here = Path.of("").toAbsolutePath();
        Path file = location.file().toAbsolutePath().normalize();
        String key = new Location(file.startsWith(here) ? here.relativize(file) : file, location.members()).toString();
        coverage.computeIfAbsent(
                        key,
                        unused -> new Covered(
                                graph.nodes().stream()
                                        .filter(node ->
                                                !(Run.simulator(logic) instanceof Searchable<?> own) || own.runs(node))
                                        .map(Graph.Node::id)
                                        .toList(),
                                ConcurrentHashMap.newKeySet()))
                .reached()
                .addAll(reached);
        for (Graph.Node node : graph.nodes()) {
            if (!node.calls().isEmpty() && depth < Limits.NESTING) {
                Set<String> below = below(reached, node.id() + ">");
                if (!below.isEmpty()) {
                    Callees.open(logic, node.calls()).ifPresent(callee -> cover(callee, below, depth + 1));
                }
            }
        }
    }

    private static Set<String> below(Set<String> ids, String prefix) {
        return ids.stream()
                .filter(id -> id.startsWith(prefix))
                .map(id -> id.substring(prefix.length()))
                .collect(Collectors.toSet());
    }
}
