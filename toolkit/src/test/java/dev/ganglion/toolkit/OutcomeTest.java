package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomeTest {
    private final Ganglion ganglion = Ganglion.create();
    private final String example =
            Corpus.project("examples/ainb/Prowler.root.ainb").toString();

    @Test
    void damageAndAbsenceAreErrors(@TempDir Path temp) {
        Disk.write(temp.resolve("cut.ainb"), "AIB ".getBytes(UTF_8));
        assertThat(ganglion.check(example).hasErrors()).isFalse();
        assertThat(ganglion.check(temp.resolve("cut.ainb").toString()).hasErrors())
                .isTrue();
        assertThat(ganglion.check(temp.resolve("absent.ainb").toString()).hasErrors())
                .isTrue();
    }

    @Test
    void singleTakesJustOneResult() {
        assertThat(ganglion.show(example).single()).contains("ExecuteRunAway");
        assertThat(ganglion.graph(example).single().nodes()).isNotEmpty();
        assertThatThrownBy(() -> ganglion.search("Execute", example).single())
                .hasMessageContaining("expected one result");
    }
}
