package dev.ganglion.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.ganglion.archive.Disk;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.Prefer;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How time and allocated memory grow from the largest file of each family to ten times that, or to its format's limit. */
final class Growth {
    static final String LARGEST_AINB = "ainb/found/Npc_Gerudo_Queen_Young.event.root.ainb";
    static final String LARGEST_ASB = "asb/peer-written/Composed_Large.root.asb";

    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Ganglion GANGLION = Ganglion.create();

    private record Cost(double millis, double megabytes) {}

    private Growth() {}

    static void report() {
        Path scratch = All.scratch("growth");
        compare("AINB", times -> repeated(Corpus.path(LARGEST_AINB), times), 10, scratch);
        compare("ASB", times -> repeated(Corpus.path(LARGEST_ASB), times), 10, scratch);
        // An AI program runs out of 16-bit offsets at about twice the largest real one.
        compare(
                "AI program",
                times -> "format: aamp\nnamed: 1\nkind: ai-program\nnodes:\n  Root: {class: Top, children: ["
                        + each(1000 * times, i -> "A" + i + ", ") + "]}\n"
                        + each(
                                1000 * times,
                                i -> "  A" + i + ": {class: Act, settings: {Speed: " + i
                                        + ".5, Range: 2.0, Power: 3, Wait: 4}}\n"),
                2,
                scratch);
        compare(
                "Tree",
                times -> "<behaviorTree><choice>\n"
                        + each(
                                1000 * times,
                                i -> "<action name='a' id='n" + i + "'><parameter name='p'>" + i
                                        + ".5</parameter></action>\n")
                        + "</choice></behaviorTree>",
                10,
                scratch);
        compare(
                "Mission",
                times -> "format: i76\nnamed: 1\nobjects:\n"
                        + each(200 * times, i -> "  car" + i + ": {class: car, at: [" + i + ".5, 7]}\n") + "routines:\n"
                        + each(
                                200 * times,
                                i -> "  r" + i + ": |\n    routine r" + i
                                        + "():\n      state s:\n        when isKeypress(): reveal(" + i + "); end\n")
                        + "machines:\n" + each(200 * times, i -> "  - r" + i + "()\n"),
                10,
                scratch);
    }

    static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }

    /** A file's named form with its nodes and commands repeated. */
    private static String repeated(Path file, int times) {
        Logic<?> logic = All.read(file);
        Mapping tree = logic.named().tree();
        Schema shape = logic.namedForm().schema();
        Mapping.Builder nodes = Mapping.builder();
        Mapping.Builder commands = Mapping.builder();
        for (int i = 0; i < times; i++) {
            String prefix = "c" + i;
            Mapping copy = NamedTrees.renamed(
                    tree,
                    shape,
                    NamedTrees.nodes(tree).keySet().stream().collect(Collectors.toMap(id -> id, id -> prefix + id)));
            NamedTrees.nodes(copy)
                    .forEach((id, node) ->
                            nodes.put(id, NamedTrees.anonymous(node.asMapping(), NamedTrees.nodeSchema(shape, tree))));
            copy.get("commands")
                    .orElseThrow()
                    .asMapping()
                    .entries()
                    .forEach(command -> commands.put(prefix + command.name(), command.value()));
        }
        return new Named(tree.with("commands", commands.build()).with(Named.NODES, nodes.build()), List.of()).toYaml();
    }

    private static void compare(String family, IntFunction<String> text, int times, Path scratch) {
        Map<String, Runnable> small = operations(text.apply(1), scratch.resolve("small"));
        Map<String, Runnable> large = operations(text.apply(times), scratch.resolve("large"));
        StringJoiner cells = new StringJoiner(" | ");
        small.forEach((name, operation) -> {
            // The first measurement only warms the code up.
            cost(operation);
            Cost many = cost(requireNonNull(large.get(name)));
            Cost one = cost(operation);
            cells.add(String.format(
                    Locale.ROOT,
                    "%s %.1f ms, ×%.1f, ×%.1f",
                    name,
                    one.millis(),
                    many.millis() / one.millis(),
                    many.megabytes() / one.megabytes()));
        });
        All.row(
                "%s | %,d KB, ×%.1f | %s",
                family,
                Disk.size(scratch.resolve("small/base")) / 1000,
                (double) Disk.size(scratch.resolve("large/base")) / Disk.size(scratch.resolve("small/base")),
                cells);
    }

    static String binary(String text, Path file) {
        Disk.write(file, text.getBytes(UTF_8));
        Disk.write(file, All.read(file).binary(null));
        return file.toString();
    }

    private static Map<String, Runnable> operations(String text, Path folder) {
        String base = binary(text, folder.resolve("base"));
        // Two edits far apart: the first and the last fraction in the file get another digit.
        List<Integer> fractions = Pattern.compile("(?<=[ >\\[])\\d+\\.(?=\\d{1,2}[,}<\\]\n])")
                .matcher(text)
                .results()
                .map(MatchResult::end)
                .toList();
        String a = binary(new StringBuilder(text).insert(fractions.get(0), "7").toString(), folder.resolve("a"));
        String b = binary(
                new StringBuilder(text)
                        .insert(fractions.get(fractions.size() - 1), "7")
                        .toString(),
                folder.resolve("b"));
        Logic<?> logic = All.read(Path.of(base));
        byte[] bytes = Disk.read(Path.of(base));
        Map<String, Runnable> operations = new LinkedHashMap<>();
        operations.put("read", () -> logic.reread(bytes));
        operations.put("write", () -> logic.binary(null));
        operations.put("check", () -> logic.afresh().check());
        operations.put("diff", () -> GANGLION.diff(base, a).orThrow().get(0));
        operations.put(
                "merge",
                () -> GANGLION.merge(
                                base, List.of(a, b), folder.resolve("merged").toString(), Prefer.NONE)
                        .orThrow()
                        .get(0)
                        .written()
                        .get(0));
        operations.put(
                "run",
                () -> GANGLION.run(base, RunOptions.defaults(), event -> {}).orThrow());
        return operations;
    }

    /** The best of the runs that fit in a second and a half, and of at least two. */
    private static Cost cost(Runnable operation) {
        Cost best = new Cost(Double.MAX_VALUE, 0);
        long end = System.nanoTime() + 1_500_000_000L;
        for (int run = 0; run < 2 || System.nanoTime() < end; run++) {
            long time = THREAD.getCurrentThreadCpuTime();
            long bytes = THREAD.getCurrentThreadAllocatedBytes();
            operation.run();
            Cost cost = new Cost(
                    (THREAD.getCurrentThreadCpuTime() - time) / 1e6,
                    (THREAD.getCurrentThreadAllocatedBytes() - bytes) / 1e6);
            best = cost.millis() < best.millis() ? cost : best;
        }
        return best;
    }
}
