package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.KeyNames;
import dev.ganglion.toolkit.names.NameLists;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Verified;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What converting, verifying and importing names do with a slip of the user's. */
class ConvertMistakesTest {
    private static final Ganglion GANGLION = Packs.GANGLION;
    private static final String ARENA = "ainb/Arena.root.ainb";

    @TempDir
    Path temp;

    private Path copy(String example, String name) {
        Path file = temp.resolve(name);
        Disk.write(file, Packs.example(example));
        return file;
    }

    private Path pack() {
        return Packs.write(temp.resolve("A.pack"), Map.of("AI/Arena.root.ainb", Packs.example(ARENA)));
    }

    @ParameterizedTest
    @CsvSource({
        "ainb/Arena.root.ainb, a.ainb, a.ainb",
        "ainb/Arena.root.ainb, a, B.AINB",
        "aamp/Sentry.bxml, a.bnew, b/a.bnew"
    })
    void aBinarysNameGetsABinary(String example, String from, String to) {
        GANGLION.convert(copy(example, from).toString(), temp.resolve(to).toString())
                .orThrow();
        assertThat(temp.resolve(to)).hasBinaryContent(Packs.example(example));
    }

    @Test
    void aMemberIsCopiedAsABinary() {
        Path pack = pack();
        GANGLION.convert(pack + "//AI/Arena.root.ainb", pack + "//AI/Copy.root.ainb")
                .orThrow();
        assertThat(Packs.content(pack + "//AI/Copy.root.ainb")).isEqualTo(Packs.example(ARENA));
    }

    @Test
    void anyOtherNameGetsText() {
        GANGLION.convert(copy(ARENA, "a").toString(), temp.resolve("b").toString())
                .orThrow();
        assertThat(temp.resolve("b")).hasBinaryContent(Packs.example(ARENA + ".json"));
    }

    @Test
    void anEmptyDestinationIsRefused() {
        String source = copy(ARENA, "a.ainb").toString();
        assertThatThrownBy(() -> GANGLION.convert(source, "")).hasMessageContaining("the destination is empty");
    }

    @Test
    void onlyBinariesGoBackIntoAnArchive() {
        Path pack = pack();
        byte[] before = Disk.read(pack);
        assertThatThrownBy(() -> GANGLION.convert(pack.toString(), pack.toString()))
                .hasMessageContaining("is a file");
        copy("ainb/Prowler.root.ainb.json", "text/AI/Arena.root.ainb.json");
        assertThat(pack).hasBinaryContent(before);
        GANGLION.convert(temp.resolve("text").toString(), pack.toString(), Form.BINARY)
                .orThrow();
        assertThat(Packs.content(pack + "//AI/Arena.root.ainb")).isEqualTo(Packs.example("ainb/Prowler.root.ainb"));
    }

    @Test
    void aCompanionNeverReplacesAnEditedText() {
        copy("asb/Hero.root.asb.named.yml", "in/Hero.root.asb.named.yml");
        Path events = copy("asb/Hero.root.baev.json", "in/Hero.root.baev.json");
        String in = temp.resolve("in").toString();
        String out = temp.resolve("out").toString();
        assertThat(GANGLION.convert(in, out, Form.BINARY).orThrow()).hasSize(2);

        Packs.replace(events, "\"Start Frame\": ", "\"Start Frame\": 1");
        Outcome<Written> outcome = GANGLION.convert(in, out, Form.BINARY);
        assertThat(outcome.failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("differs from " + events));
        assertThat(temp.resolve("out/Hero.root.baev"))
                .hasBinaryContent(GANGLION.bytes(events.toString(), Form.BINARY)
                        .results()
                        .get(0)
                        .toArray());
    }

    @Test
    void aDamagedArchiveCountsAsFailed() {
        Path pack = pack();
        Disk.write(pack, Arrays.copyOf(Disk.read(pack), 200));
        for (Path location : List.of(pack, temp)) {
            assertThat(GANGLION.verify(location.toString()).results())
                    .singleElement()
                    .satisfies(result -> {
                        assertThat(result.status()).isEqualTo(Verified.Status.FAILED);
                        assertThat(result.location()).isEqualTo(pack.toString());
                        assertThat(result.message()).startsWith("offset 0x");
                    });
        }
    }

    @ParameterizedTest
    @CsvSource({"Blackboard Index", "Expression Index"})
    void anIndexThatIsOutOfStepIsReported(String key) {
        Path text = copy("ainb/Prowler.root.ainb.json", "a.ainb.json");
        assertThat(GANGLION.bytes(text.toString(), Form.BINARY).findings()).isEmpty();
        Packs.replace(text, "\\{\\s*\"" + key + "\": 0", "{\"" + key + "\": 7");
        assertThat(GANGLION.bytes(text.toString(), Form.BINARY).findings())
                .extracting(Finding::message)
                .anySatisfy(message -> assertThat(message).contains("'" + key + "' is ignored", "which here is 0"));
    }

    @ParameterizedTest
    @CsvSource({"True, 1", "FALSE, 1", "-1.5f, 1", "1e5, 1", "true, 0", "1.5, 0", "yes, 0", "\"True\", 0"})
    void aStringThatLooksLikeAValueIsReported(String value, int warnings) {
        Path text = temp.resolve("a.aamp.yml");
        Disk.write(text, ("!io\nparam_root:\n  objects:\n    A:\n      B: " + value + "\n").getBytes(UTF_8));
        assertThat(GANGLION.bytes(text.toString(), Form.BINARY).findings())
                .hasSize(warnings)
                .allSatisfy(finding -> {
                    assertThat(finding.rule().id()).isEqualTo("aamp.lookalike");
                    assertThat(finding.place().line()).isEqualTo(5);
                });
        assertThat(GANGLION.verify(text.toString()).results())
                .extracting(Verified::status)
                .containsExactly(Verified.Status.IDENTICAL);
    }

    @Test
    void aFolderOfListsIsImportedBesideAGame() {
        Disk.write(temp.resolve("lists/words.txt"), "NotInTheGame\n".getBytes(UTF_8));
        copy("aamp/Sentry.bxml", "game/Sentry.bxml");
        Path config = temp.resolve("config");
        GANGLION.withConfigFolder(config)
                .importNames(
                        temp.resolve("lists").toString(), temp.resolve("game").toString())
                .orThrow();
        assertThat(NameLists.dictionary(config, List.of()).nameOf(KeyNames.hash("NotInTheGame")))
                .isEqualTo("NotInTheGame");
    }
}
