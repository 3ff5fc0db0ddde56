package dev.ganglion.toolkit.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.core.Cartographer;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Markup;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.run.Running;
import dev.ganglion.toolkit.show.Adjacency;
import dev.ganglion.toolkit.show.CallGraph;
import dev.ganglion.toolkit.show.Showing;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes graphs and maps, in the kind of picture that the file's name asks for. */
public final class Pictures {
    /** The rules that drawing can report. */
    public static final List<Rule> RULES = List.of(Png.NO_FONT);

    /** A graph with more nodes than this is drawn by entry point. */
    private static final int READABLE = 150;

    /** One picture holds no more nodes than this; the nearest to the entry point are taken. */
    private static final int MOST = 2500;

    private Pictures() {}

    private static String kindOf(Path file, String... kinds) {
        String name = Disk.nameOf(file);
        return Stream.of(kinds)
                .filter(kind -> FileNames.endsWith(name, kind))
                .findFirst()
                .orElseThrow(() -> GanglionException.usage(
                        "the name of " + file + " must end in one of " + String.join(", ", kinds)));
    }

    /** Draws a file's logic, or which file calls which. With {@code run}, what ran stands out. */
    public static Outcome<Written> graph(Scope scope, Path file, @Nullable String entry, @Nullable RunOptions run) {
        String kind = kindOf(file, ".svg", ".png", ".dot", ".mmd");
        Sink<Written> sink = new Sink<>(scope.workspace());
        Logic<?> logic = scope.isFile() || run != null ? scope.source().read() : null;
        Set<String> ran = logic == null || run == null ? null : Running.nodesReached(logic, run, sink);
        Adjacency graph = new Adjacency(logic != null ? logic.graph() : CallGraph.of(scope, sink));
        sink.findings(logic == null ? List.of() : Showing.unnamedKeys(logic));
        String source = scope.location().toString();
        String name = scope.isFolder()
                ? Disk.nameOf(Disk.real(scope.location().file()))
                : scope.location().name();
        if (graph.graph().nodes().isEmpty()) {
            sink.note(source + " holds no logic, so the picture is empty.");
        }
        if (kind.equals(".dot") || kind.equals(".mmd")) {
            Graph part = graph.from(entry, Integer.MAX_VALUE);
            save(
                    source,
                    file,
                    (kind.equals(".dot") ? GraphText.dot(part, name, ran) : GraphText.mermaid(part, ran))
                            .getBytes(UTF_8),
                    sink);
        } else if (entry != null
                || graph.graph().nodes().size() <= READABLE
                || graph.entryNames().size() < 2) {
            draw(source, name + (entry == null ? "" : ": " + entry), graph, entry, ran, file, sink);
        } else {
            byEntry(scope, name, graph, ran, file, sink);
        }
        return sink.outcome();
    }

    /** The file gets a table of contents, and a folder beside it a picture for each entry point. */
    private static void byEntry(
            Scope scope, String name, Adjacency graph, @Nullable Set<String> ran, Path file, Sink<Written> sink) {
        String source = scope.location().toString();
        String fileName = Disk.nameOf(file);
        String folder = fileName.substring(0, fileName.length() - 4) + ".entries";
        PortableNames names = new PortableNames();
        Map<String, Graph> parts = SharedParts.of(graph);
        Map<String, String> paths = new LinkedHashMap<>();
        graph.entryNames()
                .forEach(entry -> paths.put(
                        entry,
                        folder + "/"
                                + names.next(entry.replace('/', '_') + fileName.substring(fileName.length() - 4))));
        int columns = (int) Math.ceil(Math.sqrt(paths.size() / 8.0));
        int rows = (paths.size() + columns - 1) / columns;
        Svg contents = new Svg(Math.max(700, 40 + 340.0 * columns), 80 + 22.0 * rows);
        contents.text(
                20, 28, 15, Svg.INK, true, name + ": " + graph.graph().nodes().size() + " nodes, drawn by entry point");
        contents.text(20, 48, 12, Svg.FAINT, false, "The pictures are in " + folder);
        int index = 0;
        for (Map.Entry<String, String> path : paths.entrySet()) {
            int size = requireNonNull(parts.get(path.getKey())).nodes().size();
            contents.add(
                    "<a href=\"./%s\">",
                    Markup.escape(URLEncoder.encode(path.getValue(), UTF_8)
                            .replace("+", "%20")
                            .replace("%2F", "/")));
            int column = index / rows;
            contents.text(
                            20 + 340.0 * column,
                            78 + 22.0 * (index++ % rows),
                            13,
                            "#2f6fc0",
                            false,
                            Lettering.fit(path.getKey(), 13, 240) + " (" + size + ")")
                    .add("</a>");
        }
        picture(source, contents.finish(), file, sink);
        sink.addAll(Walk.<Map.Entry<String, String>, Written>each(
                scope.workspace(),
                List.copyOf(paths.entrySet()),
                (path, part) -> draw(
                        source,
                        name + ": " + path.getKey(),
                        new Adjacency(requireNonNull(parts.get(path.getKey()))),
                        path.getKey(),
                        ran,
                        file.resolveSibling(path.getValue()),
                        part)));
        sink.note("Too big for one picture: " + file + " lists the entry points, and " + file.resolveSibling(folder)
                + " has a picture of each. --start draws one.");
        int dead = graph.graph().nodes().size()
                - graph.reached(graph.entries(null).stream()
                                .map(Graph.Entry::node)
                                .toList())
                        .size();
        if (dead > 0) {
            sink.note(
                    "No picture has the nodes that no entry point reaches (" + dead + "); 'ganglion show' lists them.");
        }
    }

    private static void draw(
            String source,
            String title,
            Adjacency graph,
            @Nullable String entry,
            @Nullable Set<String> ran,
            Path file,
            Sink<Written> sink) {
        Graph part = graph.from(entry, MOST + 1);
        if (part.nodes().size() > MOST) {
            part = graph.from(entry, MOST);
            sink.note(file + " shows only the " + MOST
                    + " nodes nearest the start; --start with a node's id draws what lies below that node.");
        }
        picture(source, GraphSvg.of(ElkLayout.of(Repeats.of(part)), title, ran), file, sink);
    }

    /** Draws a mission or other place from above. */
    public static <M> Outcome<Written> map(Logic<M> logic, Path file, Workspace workspace) {
        String kind = kindOf(file, ".svg", ".png", ".obj");
        Cartographer<M> cartographer = logic.format().cartographer().orElseThrow(() -> logic.lacks("map"));
        Sink<Written> sink = new Sink<>(workspace);
        String source = logic.context().location();
        if (kind.equals(".obj")) {
            save(
                    source,
                    file,
                    logic.with(() -> cartographer.obj(logic.model(), logic.context()))
                            .getBytes(UTF_8),
                    sink);
        } else {
            picture(source, logic.with(() -> cartographer.svg(logic.model(), logic.context())), file, sink);
        }
        sink.findings(logic.context().findings());
        return sink.outcome();
    }

    /** Writes an SVG document as it is, or as a PNG. */
    public static void picture(String source, String svg, Path file, Sink<Written> sink) {
        save(
                source,
                file,
                kindOf(file, ".svg", ".png").equals(".png") ? Png.of(svg, file.toString(), sink) : svg.getBytes(UTF_8),
                sink);
    }

    private static void save(String source, Path file, byte[] content, Sink<Written> sink) {
        sink.result(new Written(source, file.toString(), Disk.update(file, content)));
    }
}
