package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path temp;

    private Path copy(String example) {
        Path copy = temp.resolve("敵 の folder").resolve(Disk.nameOf(Cli.example(example)));
        Disk.write(copy, Disk.read(Cli.example(example)));
        return copy;
    }

    @Test
    void theExamplesAreSoundAndTheirScenariosPass() {
        assertThat(Cli.run("check", Cli.example("")).ok()).contains(": 0 errors");
        assertThat(Cli.run("verify", Cli.example("")).ok()).contains(" 0 same meaning, 0 failed");
        Cli tested = Cli.run("test", Cli.example(""), "--junit", temp.resolve("report.xml"));
        assertThat(tested.ok()).contains("13 passed, 0 failed");
        assertThat(tested.err()).isEmpty();
        assertThat(temp.resolve("report.xml")).content().contains("tests=\"13\" failures=\"0\"");
    }

    @Test
    void aNameOfAnotherFormatIsRemarkedOn() {
        Path text = Cli.example("ainb/Prowler.root.ainb.json");
        assertThat(Cli.run("convert", text, "-o", temp.resolve("a.asb")).err())
                .contains("format asb, but it holds ainb");
        assertThat(Cli.run("convert", text, "-o", temp.resolve("a.ainb")).err()).isEmpty();
    }

    @Test
    void theNamesThatATextSpellsAreKeptAndAreNoDifference() {
        Path text = Cli.example("aamp/Sentry.baiprog.yml");
        Path binary = Cli.example("aamp/Sentry.baiprog");
        assertThat(Cli.run("show", binary).ok()).doesNotContain("SightRange");
        assertThat(Cli.run("convert", text, "--to", "named", "-o", "-").ok()).contains("SightRange");
        Cli.run("diff", binary, text).ok();
        String yaml = new String(Disk.read(text), UTF_8);
        Path a = Cli.write(temp.resolve("a.baiprog.yml"), yaml.replace("SightRange: 18.0", "SightRange: 19.0"));
        Path b = Cli.write(temp.resolve("b.baiprog.yml"), yaml.replace("SightAngle: 70.0", "SightAngle: 71.0"));
        Cli.run("merge", "--base", binary, a, b, "-o", temp.resolve("c.baiprog.yml"))
                .ok();
        assertThat(temp.resolve("c.baiprog.yml")).content().contains("SightRange: 19.0", "SightAngle: 71.0");
    }

    @Test
    void anUnknownChoiceListsTheKnownOnes() {
        assertThat(Cli.run("completion", "fish").refused())
                .contains("completion takes bash|zsh|powershell, not 'fish'");
    }

    @ParameterizedTest
    @CsvSource({
        "ainb/Prowler.root.ainb, .json",
        "asb/Hero.root.asb, .json",
        "asb/Hero.root.baev, .json",
        "aamp/Sentry.baiprog, .yml",
        "i76/convoy.msn, .yml"
    })
    void convertsBesideTheInputAndBack(String example, String ending) {
        Path binary = copy(example);
        Cli.run("convert", binary).ok();
        Disk.write(binary, new byte[] {1});
        assertThat(Cli.run("convert", binary + ending).refused()).contains("--force");
        Cli.run("convert", binary + ending, "--force").ok();
        assertThat(binary).hasSameBinaryContentAs(Cli.example(example));
    }

    @Test
    void aDamagedFileGetsItsOffsetAndNoOutput() {
        Path binary = copy("ainb/Prowler.root.ainb");
        Disk.write(binary, Arrays.copyOf(Disk.read(binary), 500));
        assertThat(Cli.run("convert", binary).refused()).contains("Prowler.root.ainb: offset 0x");
        assertThat(Disk.filesBelow(temp)).containsExactly(binary);
        assertThat(Cli.run("convert", binary, "--debug").err()).contains("\tat ");
        Cli checked = Cli.run("check", binary, "--json");
        assertThat(checked.exit()).isEqualTo(1);
        assertThat(checked.json().get(0).keys()).contains("location", "severity", "rule", "message", "offset");
    }

    @Test
    void oneBadFileDoesNotStopAFolder() {
        Cli.write(copy("ainb/Prowler.root.ainb").resolveSibling("Bad.ainb"), "AIB ");
        assertThat(Cli.run("convert", temp.resolve("敵 の folder"), "-o", temp.resolve("out"))
                        .refused())
                .contains("Bad.ainb");
        assertThat(temp.resolve("out/Prowler.root.ainb.json")).exists();
    }

    @Test
    void importedNamesAreUsedFromThenOn() {
        Map<String, String> environment = Map.of("GANGLION_CONFIG", temp.toString());
        Object[] convert = {"convert", Cli.example("aamp/Sentry.baiprog"), "-o", "-"};
        assertThat(Cli.with(environment, convert).ok()).doesNotContain("FleeLifeRate");
        Disk.write(temp.resolve("game/a.baiprog"), Disk.read(Cli.example("aamp/Sentry.baiprog")));
        Cli.write(temp.resolve("game/strings.bin"), "\0\1FleeLifeRate\0NotAKey\0");
        Cli.with(environment, "names", "import", temp.resolve("game")).ok();
        assertThat(Cli.with(environment, convert).ok()).contains("FleeLifeRate");
        assertThat(temp.resolve("names.txt")).content().doesNotContain("NotAKey");
    }

    @Test
    void thePublicListsNameNearlyAllKeys() {
        Cli.run(
                        "convert",
                        Corpus.path("aamp/files"),
                        "-o",
                        temp,
                        "--names",
                        Corpus.path("aamp-names/botw_hashed_names.txt"),
                        "--names",
                        Corpus.path("aamp-names/botw_numbered_names.txt"))
                .ok();
        Map<Boolean, Long> keys = Corpus.below(temp, ".yml").stream()
                .flatMap(file -> new String(Disk.read(file), UTF_8).lines())
                .filter(line -> line.matches(" +.*:( .*)?") && !line.matches(" +(objects|lists):.*"))
                .collect(Collectors.partitioningBy(line -> line.matches(" +\\d+:.*"), Collectors.counting()));
        assertThat(keys.get(false)).isGreaterThan(300_000).isGreaterThan(99 * keys.get(true));
    }

    @Test
    void theLogicInRealPacksComesBack() {
        List<Mapping> files =
                Cli.run("verify", Corpus.path("containers"), "--json").json();
        assertThat(files)
                .filteredOn(file ->
                        file.get("location").orElseThrow().asString().matches(".*\\.(asb|baev\\.zs|baiprog|bphcl)"))
                .hasSizeGreaterThan(10)
                .allMatch(file -> file.get("result").orElseThrow().asString().equals("identical"));
    }

    @Test
    void exitCodesSayWhetherTheAnswerIsNo() {
        Path prowler = Cli.example("ainb/Prowler.root.ainb");
        assertThat(Stream.of(
                                Cli.run("diff", prowler, prowler + ".json"),
                                Cli.run("diff", prowler, Cli.example("ainb/Arena.root.ainb")),
                                Cli.run("search", "NoSuchName", prowler),
                                Cli.run("search", "Bite", prowler),
                                Cli.run("show", temp.resolve("absent")),
                                Cli.run("shw"))
                        .map(Cli::exit))
                .containsExactly(0, 1, 1, 0, 2, 2);
    }

    @Test
    void aFilesTextStaysText() {
        Path tree = Cli.write(
                temp.resolve("t.debt"),
                "<behaviorTree><action name='&lt;script&gt;\"&amp;&#x9b;31m' id='a'/></behaviorTree>");
        assertThat(Cli.run("show", tree).ok()).contains("\\u009b31m");
        for (String kind : List.of("svg", "mmd")) {
            Cli.run("graph", tree, "-o", temp.resolve("t." + kind)).ok();
            assertThat(temp.resolve("t." + kind))
                    .content(UTF_8)
                    .contains("script")
                    .doesNotContain("<script");
        }
    }

    @Test
    void everyCommandHasHelpWithExamples() {
        for (String command : Main.COMMANDS) {
            assertThat((command.equals("names") ? Cli.run(command, "import", "--help") : Cli.run(command, "--help"))
                            .ok())
                    .contains("Examples:", "ganglion " + command);
        }
        assertThat(Cli.run("completion", "bash").ok()).contains("--scenario");
        assertThat(Cli.run("completion", "powershell").ok()).contains("'merge' = ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de"})
    void theLocaleChangesNothing(String language) {
        Supplier<List<Cli>> all = () -> List.of(
                Cli.run("show", Cli.example("")),
                Cli.run("test", Cli.example("")),
                Cli.run("ls", Cli.example("")),
                Cli.run("search", "IDLE", Cli.example(""), "--kind", "clip,variable,value,key", "--json"),
                Cli.run("convert", Cli.example("asb/Hero.root.asb"), "--to", "named", "-o", "-"),
                Cli.run("convert", Cli.example("i76/convoy.msn"), "-o", "-"),
                Cli.run("convert", Cli.example("aamp/Sentry.baiprog"), "-o", "-"));
        List<Cli> usual = all.get();
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertThat(all.get()).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }
}
