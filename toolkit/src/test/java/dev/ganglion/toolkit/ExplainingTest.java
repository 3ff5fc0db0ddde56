package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Tested;
import dev.ganglion.toolkit.run.Timeline;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands that show, check and run logic tell a person, above all after a mistake. */
class ExplainingTest {
    private static final Ganglion GANGLION = Ganglion.create();
    private static final String CONVOY = example("i76/convoy.msn");
    private static final String GUARD = example("btree/guard.debt");
    private static final String HERO = example("asb/Hero.root.asb");
    private static final String PROWLER = example("ainb/Prowler.root.ainb");

    @TempDir
    Path temp;

    private static String example(String path) {
        return Corpus.project("examples/" + path).toString();
    }

    /** A copy of a file without its neighbours. */
    private String alone(String file) throws IOException {
        return Files.copy(Path.of(file), temp.resolve(Disk.nameOf(Path.of(file))))
                .toString();
    }

    private Path scenario(String text) {
        Path file = temp.resolve("a.scenario.yml");
        Disk.write(file, text.getBytes(UTF_8));
        return file;
    }

    private List<Finding> warnings(String file, String scenario) {
        return GANGLION.run(
                        file,
                        RunOptions.defaults().withScenario(scenario(scenario)).withTicks(0),
                        event -> {})
                .findings();
    }

    private static String why(String file, String name) {
        return GANGLION.why(file, name).results().get(0).text();
    }

    @Test
    void whyGivesEachRuleOfAMissionItsOwnActions() {
        assertThat(why(CONVOY, "failAllObj")).isEqualTo("""
                player_isDead:
                  player_isDead()
                  └─ player_isDead.until_isDead
                     ├─ [isDead(player)] goes to player_isDead.end  <==  cbPrior("down.wav", 1); failAllObj(5, 1)
                     └─ [isDead(tanker)] goes to player_isDead.end  <==  fail(1); failAllObj(5, 2)
                """);
        assertThat(why(CONVOY, "fail"))
                .endsWith("[isDead(tanker)] goes to player_isDead.end  <==  fail(1); failAllObj(5, 2)\n");
    }

    @Test
    void readingAChildsOutputIsNoReasonForItToRun() {
        assertThat(why(PROWLER, "ExecuteMoveToTarget")).doesNotContain("ExecuteASPlay");
        assertThat(why(PROWLER, "QueryLifeRate")).contains("[Life] reads QueryLifeRate_f46a  <==");
    }

    @Test
    void whyNamesTheModulesThatItCouldNotSearch() throws IOException {
        String file = alone(PROWLER);
        assertThatThrownBy(() -> why(file, "ExecuteMoveToTarget"))
                .hasMessageStartingWith(file)
                .hasMessageEndingWith(
                        "(is --game given?): AI/Prowler.Chase.module.ainb. The game keeps its shared modules in Pack/AI.Global.Product.*.pack.zs");
    }

    @Test
    void showSaysWhenAFolderHasNothingToShow() {
        assertThat(GANGLION.show(temp.toString(), null).notes()).containsExactly(temp + " holds no logic.");
        assertThatThrownBy(() -> GANGLION.show(example("asb"), "Swim"))
                .hasMessageEndingWith("has an entry point called 'Swim'");
    }

    @Test
    void showSaysHowToNameKeysThatItGivesAsNumbers() {
        assertThat(GANGLION.withConfigFolder(temp)
                        .show(example("aamp/Sentry.bdrop"), null)
                        .findings())
                .extracting(finding -> finding.rule().id())
                .containsExactly("aamp.unnamed-keys");
    }

    @Test
    void showStartsAtAMissionsState() {
        assertThat(GANGLION.show(CONVOY, "raider1_isEqual.while_evade")
                        .results()
                        .get(0))
                .contains("[isDead(entity)] goes to raider1_isEqual.end")
                .doesNotContain("while_attack");
    }

    @Test
    void checkSaysWhatItCouldNotSee() throws IOException {
        assertThat(GANGLION.check(PROWLER).notes()).isEmpty();
        Outcome<String> outcome = GANGLION.check(alone(PROWLER));
        assertThat(outcome.findings()).isEmpty();
        assertThat(outcome.notes()).singleElement().asString().contains("AI/Prowler.Chase.module.ainb", "--game");
    }

    @Test
    void checkMissesABaevFileOnlyWhenItSeesTheGame() throws IOException {
        String file = alone(HERO);
        assertThat(GANGLION.check(file).findings()).isEmpty();
        assertThat(GANGLION.withGame(Files.createDirectory(temp.resolve("game")))
                        .check(file)
                        .findings())
                .extracting(finding -> finding.rule().id())
                .containsExactly("asb.event-file");
    }

    @Test
    void aPngHoldsTheColoursThatWereDrawn() throws IOException {
        Path picture = temp.resolve("guard.png");
        GANGLION.draw(GUARD, picture, null, null).orThrow();
        BufferedImage image = ImageIO.read(picture.toFile());
        assertThat(image.getRGB(2, 2)).isEqualTo(0xFFFF_FFFF);
        assertThat(image.getRGB(2, image.getHeight() - 3)).isEqualTo(0xFFFF_FFFF);
        // The legend's first sample, an action.
        assertThat(image.getRGB(52, 78)).isEqualTo(0xFFE3_F0FF);
    }

    @Test
    void aRefusedAnswerIsBlamedOnItsOwnLine() {
        assertThat(lineOfError(GUARD, """
                answers:
                  - name: walkTo
                    values:
                      - running
                      - sucess
                """)).isEqualTo(5);
        assertThat(lineOfError(PROWLER, """
                answers:
                  - name: QueryTargetDistance
                    outputs:
                      Distance: far
                """)).isEqualTo(4);
        assertThat(lineOfError(example("aamp/Sentry.baiprog"), """
                answers:
                  - name: SentryRoot
                    value: Alrt
                """)).isEqualTo(3);
    }

    private int lineOfError(String file, String scenario) {
        try {
            GANGLION.run(file, RunOptions.defaults().withScenario(scenario(scenario)), event -> {});
            return 0;
        } catch (GanglionException e) {
            return e.place().line();
        }
    }

    @Test
    void answersThatCanNeverServeAreWarnedOf() {
        assertThat(warnings(PROWLER, """
                answers:
                  - {name: ExecuteBite, value: runing}
                  - {name: ExecuteWander, args: {Radus: 20}}
                  - {name: ExecuteASPlay, args: {ASCommand: Run}, value: failure}
                """))
                .extracting(finding -> finding.place().line(), Finding::message)
                .containsExactly(
                        tuple(2, "'runing' is no answer for ExecuteBite; did you mean 'running'?"),
                        tuple(3, "the file has no parameter called 'Radus'; did you mean 'Radius'?"));
        assertThat(warnings(CONVOY, "answers: [{name: isDead, args: [playr]}, {name: isDead, args: [raider2]}]"))
                .extracting(Finding::message)
                .containsExactly("the file has no argument called 'playr'; did you mean 'player'?");
    }

    @Test
    void anAnswerForABuiltInNodeIsWarnedOf() {
        assertThat(warnings(PROWLER, "answers: [{name: BoolSelector_671b, value: true}, {name: ExecuteBite_8ddb}]"))
                .extracting(Finding::message)
                .containsExactly("'BoolSelector_671b' is built in, so this answer is never asked for");
    }

    @Test
    void expectationsThatAlwaysHoldAreWarnedOf() {
        assertThat(warnings(CONVOY, "expect: [{never: ambush.wav}, {never: reveal}]"))
                .hasSize(1);
        assertThat(warnings(GUARD, "expect: [{at: 1, inactive: [seesThief, shout, chase]}]"))
                .hasSize(1);
        assertThat(warnings(HERO, "expect: [{calls: Attack}, {at: 1, active: [Walk]}]"))
                .isEmpty();
    }

    @Test
    void theTimelineShowsAChangedWayWhole() {
        List<String> lines = new ArrayList<>();
        Path scenario = scenario("{ticks: 10, answers: [{name: seesThief, from: 3, to: 8, value: true}]}");
        GANGLION.run(
                GUARD, RunOptions.defaults().withScenario(scenario), new Timeline(line -> lines.add(line.strip())));
        assertThat(lines)
                .containsSequence("9  enter guard", "enter chase", "seesThief -> false", "leave chase", "enter patrol");
    }

    @Test
    void aFailureShowsItsOwnTickHoweverBusyThoseBefore() {
        Path scenario = scenario("""
                file: '%s'
                answers: [{name: seesThief, from: 3, to: 8, value: true}]
                expect: [{never: walkTo, from: 10}]
                """.formatted(GUARD));
        Tested.Verdict verdict =
                (Tested.Verdict) GANGLION.test(scenario).results().get(0);
        assertThat(verdict.failures())
                .singleElement()
                .asString()
                .containsPattern("10  seesThief -> false\\s+walkTo\\(x=3\\) -> success");
    }
}
