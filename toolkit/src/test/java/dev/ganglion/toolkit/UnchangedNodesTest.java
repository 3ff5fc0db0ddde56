package dev.ganglion.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.editing.TreeEditor;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edit passes over the nodes that it leaves alone. That must give just what reading and writing all of them gives. */
class UnchangedNodesTest {
    private int passedOver;

    @Test
    void onOurExamples() {
        for (int seed = 0; seed < 10; seed++) {
            holdsFor(Corpus.project("examples/ainb/Prowler.root.ainb"), seed);
            holdsFor(Corpus.project("examples/asb/Hero.root.asb"), seed);
        }
        assertThat(passedOver).isGreaterThan(500);
    }

    @ParameterizedTest
    @CsvSource({"ainb, .ainb, 3", "asb, .asb, 1"})
    void onRealFiles(String folder, String ending, int every) {
        List<Path> files = Corpus.files(folder, ending).stream()
                .filter(file -> Disk.size(file) < 60_000 && !file.toString().contains("Bublin_Senior_3"))
                .toList();
        for (int i = 0; i < files.size(); i += every) {
            holdsFor(files.get(i), i);
        }
        assertThat(passedOver).isGreaterThan(500);
    }

    private void holdsFor(Path file, long seed) {
        RandomEdits edits = new RandomEdits(file, new Random(seed));
        if (!NamedTrees.nodes(edits.tree).isEmpty()) {
            holdsFor(edits.base, edits, file + " with seed " + seed);
        }
    }

    private <M> void holdsFor(Logic<M> start, RandomEdits edits, String why) {
        DeclaredForm<M> form = start.namedForm();
        M model = form.joined(start.model(), start.afresh().context());
        Named written = form.toEditable(model, start.afresh().context());
        for (int step = 0; step < 12; step++) {
            Edit edit = anyEdit(written.tree(), edits);
            Named edited;
            M whole;
            try {
                edited = new Named(
                        new TreeEditor(form, written.tree(), edits.random)
                                .apply(edit)
                                .finish(),
                        written.hints());
                whole = form.fromNamed(edited, model, start.afresh().context());
            } catch (GanglionException refused) {
                continue;
            }
            DeclaredForm.Edited<M> quick =
                    form.edited(edited, written, model, start.afresh().context());
            Named named = quick.named().apply(start.afresh().context());
            assertThat(quick.model()).as(edit + " in " + why).isEqualTo(whole);
            assertThat(named)
                    .as(edit + " in " + why)
                    .isEqualTo(form.toEditable(whole, start.afresh().context()));
            Set<TextNode> old = Collections.newSetFromMap(new IdentityHashMap<>());
            old.addAll(NamedTrees.nodes(written.tree()).values());
            passedOver += (int) NamedTrees.nodes(named.tree()).values().stream()
                    .filter(old::contains)
                    .count();
            model = quick.model();
            written = named;
        }
    }

    private static Edit anyEdit(Mapping tree, RandomEdits edits) {
        Map<String, TextNode> nodes = NamedTrees.nodes(tree);
        if (nodes.isEmpty()) {
            return new Edit.Remove("nodes/none");
        }
        String id = edits.any(nodes.keySet());
        String node = "nodes/" + id;
        List<LinkSite> links = LinkSite.all(tree, edits.schema);
        String link = links.isEmpty() ? node : edits.any(links).toString();
        String part = node;
        for (TextNode at = nodes.get(id);
                !Trees.parts(at).isEmpty() && (part.equals(node) || edits.random.nextInt(4) > 0); ) {
            Mapping.Entry entry = edits.any(Trees.parts(at));
            part += "/" + entry.name();
            at = entry.value();
        }
        return edits.any(List.of(
                new Edit.Add(
                        "nodes/new" + nodes.size(),
                        NamedTrees.anonymous(nodes.get(id).asMapping(), NamedTrees.nodeSchema(edits.schema, tree))),
                new Edit.Copy("", node, "nodes"),
                new Edit.Connect(link, id),
                new Edit.Connect(node, edits.any(nodes.keySet())),
                new Edit.Disconnect(link),
                new Edit.Remove(part),
                new Edit.Remove(node),
                new Edit.Rename(part, "Renamed"),
                new Edit.Set(part, Scalar.of(3)),
                new Edit.Set(node + "/query", Scalar.of(edits.random.nextBoolean()))));
    }
}
