package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Form;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.editing.Excerpts;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DraftTest {
    @TempDir
    Path temp;

    private Draft open(byte[] content) {
        Disk.write(temp.resolve("file"), content);
        return new OpenFolders(Settings.DEFAULTS, temp.toString(), null).open("work/file", false);
    }

    private Draft example(String path) {
        return open(Corpus.bytes(Corpus.project("examples/" + path)));
    }

    @ParameterizedTest
    @CsvSource({"ainb/Prowler.root.ainb, kind", "asb/Hero.root.asb, type"})
    void everyNewNodeHasAGuidOfItsOwn(String path, String kindKey) {
        Draft draft = example(path);
        draft.duplicate(
                draft.duplicate(draft.now().graph().graph().nodes().get(0).id()).added());
        for (int i = 0; i < 2; i++) {
            String text = draft.now().page(Form.NAMED).text();
            draft.type(
                    text.replace("\nnodes:\n", "\nnodes:\n  Again" + i + ": {" + kindKey + ": Simultaneous}\n"),
                    Form.NAMED);
            assertThat(draft.mistake()).isEmpty();
            draft.edit(List.of());
        }
        assertThat(NamedTrees.nodes(draft.now().named().tree()).values())
                .extracting(node -> node.asMapping().get("guid").orElseThrow())
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"aamp/Sentry.baiprog.yml", "aamp/Sentry.baiprog.named.yml"})
    void theNamesThatATextSpellsOutlastAnEdit(String path) {
        Draft draft = example(path);
        draft.edit(List.of());
        assertThat(draft.changes(false)).isEmpty();
        draft.save(false, false);
        assertThat(temp.resolve("file")).content().contains("SightRange");
    }

    @Test
    void aTreesParameterTakesAnyText() {
        Draft draft =
                open("<behaviorTree><action name='a'><parameter name='chance'>1</parameter></action></behaviorTree>"
                        .getBytes(UTF_8));
        draft.edit(List.of(new Edit.Set("nodes/*/parameters/chance", Edit.value("0.88"))));
        assertThat(draft.now().page(Form.TEXT).text()).contains(">0.88<");
    }

    @Test
    void aCopiedEventNodeKeepsItsEventsInTheNeighbouringFile() {
        Disk.write(temp.resolve("Hero.root.baev"), Corpus.bytes(Corpus.project("examples/asb/Hero.root.baev")));
        Draft draft = example("asb/Hero.root.asb");
        Function<String, List<String>> details =
                id -> draft.now().graph().node(id).details();
        String event = draft.now().graph().graph().nodes().stream()
                .map(Graph.Node::id)
                .filter(id -> details.apply(id).toString().contains("FloorContact"))
                .findFirst()
                .orElseThrow();
        assertThat(details.apply(draft.duplicate(event).added())).isEqualTo(details.apply(event));
        assertThat(details.apply(draft.paste(Excerpts.of(
                                draft.now().logic().namedForm(), draft.now().whole(), Set.of(event)))
                        .added()))
                .isEqualTo(details.apply(event));
        draft.save(false, false);
        assertThat(Ganglion.create().check(temp.toString()).findings())
                .extracting(finding -> finding.rule().id())
                .containsOnly("asb.unreachable", "asb.file-name");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ainb/Prowler.root.ainb", "asb/Hero.root.asb", "aamp/Sentry.baiprog", "aamp/Sentry_Move.bas"})
    void everyPinCanBeLinkedAgain(String path) {
        Draft draft = example(path);
        Revision start = draft.now();
        for (Graph.Node node : start.graph().graph().nodes()) {
            for (Wiring.Pin pin : start.wiring().pins(node)) {
                for (Wiring.Wire wire : start.wiring().wires(node.id())) {
                    if (wire.kind() != Graph.Kind.DATA && wire.fromPin().equals(pin.id())) {
                        assertThat(draft.edit(List.of(new Edit.Connect(pin.path(), wire.to())))
                                        .named()
                                        .tree())
                                .as(pin.path())
                                .isEqualTo(start.named().tree());
                    }
                }
            }
        }
        assertThat(draft.canUndo()).isTrue();
    }
}
