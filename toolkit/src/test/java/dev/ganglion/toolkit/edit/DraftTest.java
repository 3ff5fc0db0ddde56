package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Form;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.List;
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
}
