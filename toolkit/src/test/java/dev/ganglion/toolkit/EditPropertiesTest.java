package dev.ganglion.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.edit.Draft;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.editing.FileEdit;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Edited;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded random edits to real files of every family, and to our own examples where there is no corpus. */
class EditPropertiesTest {
    private static final Ganglion GANGLION = Packs.GANGLION;
    private static final Settings SETTINGS = Settings.DEFAULTS;

    @TempDir
    Path temp;

    private final Map<String, Integer> made = new TreeMap<>();

    @Test
    void onOurExamples() {
        for (int seed = 0; seed < 3; seed++) {
            for (String example : List.of(
                    "ainb/Prowler.root.ainb",
                    "ainb/Prowler.root.ainb.json",
                    "ainb/Prowler.root.ainb.named.yml",
                    "asb/Hero.root.asb",
                    "asb/Hero.root.asb.named.yml",
                    "aamp/Sentry.baiprog.yml",
                    "aamp/Sentry_Move.bas",
                    "debtree/merchant.debt",
                    "i76/convoy.msn.yml")) {
                holdsFor(Corpus.project("examples/" + example), seed);
            }
        }
        assertThat(made).containsKeys("Remove", "Disconnect", "Copy", "Rename", "run");
    }

    @ParameterizedTest
    @CsvSource({
        "ainb/found, .ainb, 4, run",
        "asb, .asb, 2, run",
        "aamp/files/baiprog, .baiprog, 8, Disconnect",
        "aamp/files/bas, .bas, 6, run",
        "debtree, .debtree, 2, Copy",
        "i76, .msn, 2, Rename"
    })
    void onRealFiles(String folder, String ending, int every, String expected) {
        List<Path> files = Corpus.files(folder, ending).stream()
                .filter(file -> ending.equals(".msn") || Disk.size(file) < 60_000)
                .toList();
        for (int i = 0; i < files.size(); i += every) {
            if (GANGLION.check(files.get(i).toString()).findings().stream().noneMatch(Finding::isError)) {
                holdsFor(files.get(i), i);
            }
        }
        assertThat(made).containsKey(expected);
    }

    private void holdsFor(Path file, long seed) {
        Random random = new Random(seed);
        Path copy = temp.resolve(file.getFileName());
        Disk.write(copy, Disk.read(file));
        Draft draft = new OpenFolders(SETTINGS, temp.toString(), null).open("work/" + copy.getFileName(), false);
        Mapping tree = draft.now().named().tree();
        List<String> nodes = List.copyOf(NamedTrees.nodes(tree).keySet());
        List<Link> links = draft.now().logic().links().links();
        String why = file + " with seed " + seed;
        if (!nodes.isEmpty()) {
            assertThat(LinkSite.all(tree, draft.now().schema()))
                    .extracting(
                            site -> site.toString().replaceFirst("/(node|from|to|target)$", "") + ">" + site.target())
                    .as("every link's id is its path in " + why)
                    .containsAll(links.stream()
                            .filter(link -> link.id().startsWith("nodes/"))
                            .map(link -> link.id().replaceFirst("/(node|from|to|target)$", "") + ">"
                                    + link.to().node())
                            .toList());
            for (int i = 0; i < 3; i++) {
                String victim = any(nodes, random);
                keepsOtherLinks(
                        draft,
                        new Edit.Remove("nodes/" + victim),
                        link -> link.from().node().equals(victim)
                                || link.to().node().equals(victim),
                        why);
            }
            keepsOtherLinks(draft, new Edit.Copy("", "nodes/" + any(nodes, random), "nodes"), link -> false, why);
            copyRunsAlike(draft, copy, why);
        }
        for (int i = 0; i < 3 && !links.isEmpty() && !nodes.isEmpty(); i++) {
            Link cut = any(links, random);
            keepsOtherLinks(
                    draft,
                    new Edit.Disconnect(cut.id()),
                    link -> (link.id() + "/").startsWith(cut.id().replaceFirst("/node$", "") + "/"),
                    why);
        }
        for (Mapping.Entry section : tree.entries()) {
            if (!section.name().equals(Named.NODES)
                    && section.value() instanceof Mapping table
                    && !table.entries().isEmpty()) {
                String key = any(table.keys(), random);
                // A name that is there twice cannot be given again.
                if (!key.contains("#") && !table.keys().contains(key + "#2")) {
                    renamesThereAndBack(copy, section.name() + "/", key, why);
                }
            }
        }
    }

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    /** A refusal is sound, since it changes nothing. */
    private FileEdit.Result attempt(Draft draft, Edit... edits) {
        try {
            FileEdit.Result result = draft.edit(List.of(edits));
            made.merge(edits[0].getClass().getSimpleName(), 1, Integer::sum);
            assertThat(result.named())
                    .as("the named form after " + edits[0] + " in " + draft.path())
                    .isEqualTo(result.logic().afresh().editable());
            return result;
        } catch (GanglionException e) {
            assertThat(e.problem())
                    .as(edits[0] + " in " + draft.path())
                    .containsPattern("needs it|must lead|must be there|only the root|no root|already");
            return null;
        }
    }

    private void keepsOtherLinks(Draft draft, Edit edit, Predicate<Link> named, String why) {
        Logic<?> before = draft.now().logic();
        byte[] bytes = before.afresh().binary(null);
        FileEdit.Result result = attempt(draft, edit);
        if (result == null) {
            return;
        }
        List<Link> links = before.links().links();
        // What a condition says of its subject follows the node's inputs.
        Set<String> refed = links.stream()
                .filter(link -> named.test(link) && link.kind() == Graph.Kind.DATA)
                .map(link -> result.ids().getOrDefault(link.from().node(), ""))
                .collect(Collectors.toSet());
        boolean cutsData = !refed.isEmpty();
        Set<String> old = Set.copyOf(result.ids().values());
        // A tree file with several rules at its top has a root made up for them, which goes when one is left.
        List<String> expected = links.stream()
                .filter(named.negate())
                .filter(link -> !link.from().node().equals("/") || result.ids().containsKey("/"))
                .map(link -> describe(link, id -> result.ids().getOrDefault(id, "lost " + id), cutsData))
                .toList();
        assertThat(draft.now().logic().links().links().stream()
                        .filter(link -> old.contains(link.from().node()))
                        .map(link -> describe(link, id -> id, cutsData)))
                .as(edit + " in " + why)
                .containsExactlyInAnyOrderElementsOf(expected);
        draft.undo();
        assertThat(draft.now().logic().afresh().binary(null))
                .as("undoing " + edit + " in " + why)
                .isEqualTo(bytes);
    }

    private static String describe(Link link, UnaryOperator<String> ids, boolean withoutSubject) {
        return String.join(
                " ",
                ids.apply(link.from().node()),
                link.kind().toString(),
                ids.apply(link.to().node()),
                link.to().name(),
                describe(link.condition(), withoutSubject),
                link.effect());
    }

    /** A step's number is its place among those that are left, and a default case may be the last one left. */
    private static String describe(Condition condition, boolean withoutSubject) {
        if (condition.kind() == Condition.Kind.OTHERWISE) {
            return describe(Condition.ALWAYS, withoutSubject);
        }
        List<String> operands = condition.operands();
        boolean hasSubject = EnumSet.of(
                        Condition.Kind.TRUE,
                        Condition.Kind.FALSE,
                        Condition.Kind.COMPARISON,
                        Condition.Kind.WITHIN,
                        Condition.Kind.BETWEEN,
                        Condition.Kind.FEEDS)
                .contains(condition.kind());
        return condition.kind()
                + (condition.kind() == Condition.Kind.STEP
                        ? ""
                        : operands.stream()
                                .skip(withoutSubject && hasSubject ? 1 : 0)
                                .toList()
                                .toString())
                + condition.parts().stream()
                        .map(part -> describe(part, withoutSubject))
                        .toList();
    }

    /** Copies all below the first entry point, and runs both. */
    private void copyRunsAlike(Draft draft, Path file, String why) {
        List<Graph.Entry> entries = draft.now().graph().graph().entries();
        Mapping tree = draft.now().named().tree();
        String slot = LinkSite.all(tree, draft.now().schema()).stream()
                .filter(link -> !entries.isEmpty()
                        && link.owner().isEmpty()
                        && link.target().equals(entries.get(0).node()))
                .map(LinkSite::toString)
                .findFirst()
                .orElse("");
        // A module's outputs lie outside the branch, and go on asking the original's suppliers.
        if (slot.isEmpty()
                || NamedTrees.nodes(tree).keySet().stream().anyMatch(id -> id.startsWith("ModuleIF_Output"))
                || draft.now().logic().format().name().equals("debtree")) {
            return;
        }
        Path edited = temp.resolve("copied-" + file.getFileName());
        GANGLION.edit(
                        List.of(file.toString()),
                        List.of(new Edit.Copy("", "nodes/" + entries.get(0).node(), slot)),
                        EditOptions.create().withDestination(edited.toString()))
                .orThrow();
        assertThat(GANGLION.graph(edited.toString()).orThrow().get(0).nodes())
                .as(why)
                .hasSizeGreaterThan(NamedTrees.nodes(tree).size());
        assertThat(trace(edited)).as("the copy in " + why).isEqualTo(trace(file));
        made.merge("run", 1, Integer::sum);
    }

    private static List<String> trace(Path file) {
        List<String> trace = new ArrayList<>();
        GANGLION.run(file.toString(), RunOptions.defaults().withTicks(20), event -> {
            if (event instanceof Event.Call call) {
                trace.add(call.tick() + " " + call.name() + " " + call.value());
            } else if (event instanceof Event.Tick tick) {
                trace.add(tick.active().size() + " " + tick.result());
            } else if (event instanceof Event.Set set) {
                trace.add(set.name().replaceAll(".*>", "") + " " + set.value());
            }
        });
        return trace;
    }

    private void renamesThereAndBack(Path file, String section, String key, String why) {
        byte[] bytes = Disk.read(file);
        Path original = file.resolveSibling("original-" + file.getFileName());
        Disk.write(original, bytes);
        // Any save drops what verify reports as an oddity.
        boolean exact = GANGLION.verify(file.toString()).findings().isEmpty();
        String name = key.replaceFirst("^(int|uint|float|bool|string|vec3f|vector|pointer) ", "");
        Outcome<Edited> there;
        try {
            there = GANGLION.edit(
                    List.of(file.toString()), List.of(new Edit.Rename(section + key, "Zz9")), EditOptions.create());
        } catch (GanglionException e) {
            assertThat(e.problem()).as(section + key + " in " + why).containsPattern("cannot be renamed");
            return;
        }
        assertThat(there.findings()).as(section + key + " in " + why).noneMatch(Finding::isError);
        assertThat(Disk.read(file)).as(section + key + " in " + why).isNotEqualTo(Disk.read(original));
        GANGLION.edit(List.of(file.toString()), List.of(new Edit.Rename(section + "Zz9", name)), EditOptions.create())
                .orThrow();
        assertThat(GANGLION.diff(original.toString(), file.toString()).orThrow())
                .as(section + key + " in " + why)
                .isEmpty();
        if (exact) {
            assertThat(file)
                    .as("renaming " + section + key + " there and back in " + why)
                    .hasSameBinaryContentAs(original);
        }
        made.merge("Rename", 1, Integer::sum);
    }
}
