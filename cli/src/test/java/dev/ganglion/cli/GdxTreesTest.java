package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command takes gdx-ai's trees. */
class GdxTreesTest {
    @TempDir
    Path temp;

    @Test
    void anEditChangesOnlyItsLine() {
        Path dog = Cli.example("btree/dog.tree");
        Cli.run("edit", dog, "--set", "nodes/bark/parameters/times=3", "-o", temp.resolve("dog.tree"))
                .ok();
        assertThat(temp.resolve("dog.tree"))
                .hasContent(new String(Corpus.bytes(dog), UTF_8).replace("times:2", "times:3"));
    }

    @Test
    void realTreesKeepTheirMeaningAsXmlAndNamed() {
        for (Path tree : Corpus.files("gdx", "tree")) {
            for (String name : List.of("x.debt", "x.debt.named.yml", "x.tree")) {
                Cli.run("convert", tree, "-o", temp.resolve(name)).ok();
                assertThat(Cli.run("diff", tree, temp.resolve(name)).ok())
                        .as(tree.toString())
                        .isEmpty();
            }
        }
    }
}
