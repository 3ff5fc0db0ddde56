package dev.ganglion.cli;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.results.Reasons;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that show logic to people. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ViewCommands {
    private ViewCommands() {}

    private static void printJson(Graph graph, Collection<String> targets, Terminal terminal) {
        graph.entries()
                .forEach(entry -> terminal.json(Mapping.builder()
                        .put("type", "entry")
                        .put("name", entry.name())
                        .put("node", entry.node())
                        .build()));
        for (Graph.Node node : graph.nodes()) {
            Mapping.Builder object = Mapping.builder()
                    .put("type", "node")
                    .put("node", node.id())
                    .put("role", node.role().name().toLowerCase(Locale.ROOT))
                    .put("title", node.title())
                    .put("details", Sequence.of(node.details(), detail -> Scalar.of(detail)))
                    .putUnlessEmpty("calls", Scalar.of(node.calls()));
            terminal.json((targets.contains(node.id()) ? object.put("target", true) : object).build());
        }
        graph.edges()
                .forEach(edge -> terminal.json(Mapping.builder()
                        .put("type", "edge")
                        .put("from", edge.from())
                        .put("to", edge.to())
                        .put("kind", edge.kind().name().toLowerCase(Locale.ROOT))
                        .put("condition", edge.condition())
                        .putUnlessEmpty("effect", Scalar.of(edge.effect()))
                        .build()));
    }

    @Command(
            description = "Prints the logic as an indented outline.",
            footer = {
                "  ganglion show Enemy.pack.zs//AI/Enemy.root.ainb",
                "  ganglion show Player.root.asb --start Move",
                "  ganglion show t03.msn --assembly"
            })
    static final class Show extends Action {
        @Parameters(paramLabel = "LOCATION", description = "A logic file, or an archive or folder of them.")
        String location;

        @Option(names = "--start", paramLabel = "NAME", description = "One entry point, or a node's id. Default: all.")
        @Nullable
        String start;

        @Option(names = "--assembly", description = "Lists the bytecode's instructions.")
        boolean assembly;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            if (assembly && start != null) {
                throw GanglionException.usage("--assembly lists the whole file, so leave out --start");
            }
            if (options().json && !assembly) {
                Graph graph = report(ganglion.graph(location, start)).get(0);
                printJson(graph, Set.of(), terminal);
                if (!graph.nodes().isEmpty()) {
                    return DONE;
                }
            }
            for (String text :
                    assembly ? List.of(ganglion.assembly(location)) : report(ganglion.show(location, start))) {
                if (options().json) {
                    text.lines()
                            .forEach(line -> terminal.json(Mapping.builder()
                                    .put("type", "line")
                                    .put("text", line)
                                    .build()));
                } else {
                    terminal.text(text);
                }
            }
            return DONE;
        }
    }

    @Command(
            description = "Draws the logic; for a pack or a folder, which file calls which.",
            footer = {
                "  ganglion graph Enemy.root.ainb -o enemy.svg",
                "  ganglion graph guard.debt --scenario guard.scenario.yml -o ran.png",
                "  ganglion graph Enemy.pack.zs -o calls.svg"
            })
    static final class Draw extends Action {
        @Parameters(paramLabel = "LOCATION", description = "A logic file, an archive or a folder.")
        String location;

        @Option(
                names = {"-o", "--output"},
                paramLabel = "FILE",
                required = true,
                description = "An .svg, .png, .dot or .mmd file.")
        Path picture;

        @Option(names = "--start", paramLabel = "NAME", description = "One entry point, or a node's id. Default: all.")
        @Nullable
        String start;

        @Option(names = "--scenario", paramLabel = "FILE", description = "Runs this scenario, and colours what ran.")
        @Nullable
        Path scenario;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            return written(ganglion.draw(
                    location,
                    picture,
                    start,
                    scenario == null ? null : RunOptions.defaults().withScenario(scenario)));
        }
    }

    @Command(
            description = "Draws a mission from above.",
            footer = {"  ganglion map t03.msn -o t03.png", "  ganglion map t03.msn -o t03.obj"})
    static final class DrawMap extends Action {
        @Parameters(paramLabel = "MISSION", description = "A mission in any form. Its terrain is looked for beside it.")
        String mission;

        @Option(
                names = {"-o", "--output"},
                paramLabel = "FILE",
                required = true,
                description = "An .svg or .png file, or .obj for a 3D program.")
        Path picture;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            return written(ganglion.map(mission, picture));
        }
    }

    @Command(
            description = "Prints the conditions under which a node, class, clip or action is reached.",
            footer = {
                "  ganglion why Enemy.pack.zs//AI/Enemy.root.ainb ExecuteRunAway",
                "  ganglion why t03.msn failAllObj"
            })
    static final class Explain extends Action {
        @Parameters(
                index = "0",
                paramLabel = "LOCATION",
                description = "A logic file, or an archive or folder of them.")
        String location;

        @Parameters(index = "1", paramLabel = "NAME", description = "A node's id, a class, a clip or an action.")
        String name;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            for (Reasons reasons : report(ganglion.why(location, name))) {
                if (options().json) {
                    printJson(reasons.paths(), Set.copyOf(reasons.targets()), terminal);
                } else {
                    terminal.text(reasons.text());
                }
            }
            return DONE;
        }
    }
}
