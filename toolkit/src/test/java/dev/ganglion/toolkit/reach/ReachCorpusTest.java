package dev.ganglion.toolkit.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Covered;
import dev.ganglion.toolkit.results.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The searches on real files, with a fraction of the usual budget so that the tests stay quick. */
class ReachCorpusTest {
    private static final ReachOptions BRIEF = ReachOptions.defaults().withBudget(0.1);

    private static Stream<Logic<?>> files(String folder, String ending, int every, int mostNodes) {
        List<Path> all = Corpus.files(folder, ending);
        return IntStream.range(0, all.size())
                .filter(i -> i % every == 0)
                .mapToObj(all::get)
                .filter(file -> !file.endsWith("Enemy_Bublin_Senior_3.actionseq.root.ainb"))
                .<Logic<?>>map(file ->
                        Scope.of(Workspaces.PLAIN, file.toString()).source().read())
                .filter(logic -> !logic.graph().entries().isEmpty()
                        && logic.graph().nodes().size() <= mostNodes);
    }

    @ParameterizedTest
    @CsvSource({
        "ainb/found, .ainb, 1",
        "asb, .asb, 1",
        "aamp/files, .baiprog, 6",
        "aamp/files, .bas, 1",
        "gdx, tree, 1",
        "i76/composed, .msn, 1"
    })
    void theScenariosEnterNineInTenOfTheNodesBelowTheEntryPoints(String folder, String ending, int every) {
        int[] sums = new int[2];
        files(folder, ending, every, 1000).forEach(logic -> {
            Covered covered = new Reaching(logic, "", BRIEF, Progress.NONE).all();
            Territory territory = new Territory(logic);
            assertThat(covered.reached())
                    .as(logic.context().location())
                    .allMatch(id -> territory.never(id).isEmpty());
            sums[0] += covered.reached().size();
            sums[1] += covered.reached().size()
                    + covered.notFound().size()
                    + (int) covered.never().values().stream()
                            .filter(reason -> reason.contains("never runs"))
                            .count();
        });
        System.out.println(folder + " " + ending + ": " + sums[0] + " of " + sums[1] + " nodes");
        assertThat(sums[0]).isGreaterThan(sums[1] * 9 / 10);
    }

    @Test
    void aCopyBehavesTheSame() {
        assertThat(files("ainb/found", ".ainb", 5, 150))
                .allMatch(logic -> !new BehaviorDiffing(
                                logic, logic.edited(logic.named()), "", BRIEF.withBudget(0.03), Progress.NONE)
                        .run()
                        .found());
    }

    @Test
    void nineInTenMutationsOfReachableNodesAreFound() {
        Random random = new Random(5);
        Map<String, List<Boolean>> found = new TreeMap<>();
        Stream.concat(files("ainb/found", ".ainb", 1, 150), files("asb", ".asb", 1, 150))
                .forEach(logic -> {
                    List<String> reached = new ArrayList<>(
                            new Reaching(logic, "", BRIEF, Progress.NONE).all().reached());
                    Collections.shuffle(reached, random);
                    Named named = logic.named();
                    Mapping nodes = named.tree().get("nodes").orElseThrow().asMapping();
                    MUTATIONS.forEach((kind, mutation) -> reached.stream()
                            .flatMap(id -> nodes.get(id).stream()
                                    .flatMap(node -> Stream.of(mutation.apply(node.asMapping()))
                                            .filter(changed -> !changed.equals(node)))
                                    .map(changed -> nodes.with(id, changed)))
                            .findFirst()
                            .ifPresent(changed -> found.computeIfAbsent(kind, any -> new ArrayList<>())
                                    .add(new BehaviorDiffing(
                                                    logic,
                                                    logic.edited(new Named(
                                                            named.tree().with("nodes", changed), named.hints())),
                                                    "",
                                                    BRIEF.withBudget(0.3),
                                                    Progress.NONE)
                                            .run()
                                            .found())));
                });
        found.forEach((kind, results) ->
                System.out.println(kind + ": " + Collections.frequency(results, true) + " of " + results.size()));
        List<Boolean> all = found.values().stream().flatMap(List::stream).toList();
        assertThat(found).hasSameSizeAs(MUTATIONS);
        assertThat(Collections.frequency(all, true)).isGreaterThan(Math.max(100, all.size() * 9 / 10));
    }

    private static final Map<String, UnaryOperator<Mapping>> MUTATIONS = new TreeMap<>(Map.of(
            "swapped branches", ReachCorpusTest::swapped,
            "moved threshold",
                    node -> (Mapping) changed(
                            node,
                            "",
                            Set.of("max", "F32Base", "float F32Base"),
                            value -> value.type() == Scalar.Type.FLOAT
                                    ? Scalar.of(value.asFloat() * 1.0001f + 0.001f)
                                    : value),
            "other clip",
                    node -> (Mapping) changed(
                            node,
                            "",
                            Set.of("clip", "ASCommand", "string ASCommand"),
                            value -> value.text().equals("string") ? value : Scalar.of(value.text() + "X"))));

    private static Mapping swapped(Mapping node) {
        List<TextNode> children =
                new ArrayList<>(node.get("children").map(TextNode::asList).orElse(List.of()));
        if (!node.get("kind")
                        .or(() -> node.get("type"))
                        .or(() -> node.get("class"))
                        .toString()
                        .contains("Selector")
                || children.size() < 2
                || !(children.get(0) instanceof Mapping first)
                || !(children.get(1) instanceof Mapping second)) {
            return node;
        }
        children.set(0, first.with("node", second.get("node").orElse(Scalar.NULL)));
        children.set(1, second.with("node", first.get("node").orElse(Scalar.NULL)));
        return node.with("children", Sequence.of(children));
    }

    private static TextNode changed(TextNode node, String key, Set<String> keys, UnaryOperator<Scalar> change) {
        if (node instanceof Mapping table) {
            return Mapping.of(table.entries().stream()
                    .map(entry -> new Mapping.Entry(entry.key(), changed(entry.value(), entry.name(), keys, change)))
                    .toList());
        }
        return node instanceof Sequence list
                ? Sequence.of(list.items(), item -> changed(item, "", keys, change))
                : keys.contains(key) ? change.apply((Scalar) node) : node;
    }
}
