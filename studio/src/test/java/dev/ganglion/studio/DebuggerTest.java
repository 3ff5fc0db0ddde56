package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import dev.ganglion.core.sim.Event;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.run.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The searches, and what the debugger shows. */
class DebuggerTest extends InBrowser {
    private static final String PROWLER = "work/ainb/Prowler.root.ainb";

    @Test
    void makeThisRunStopsAtTheNodeWithWhatMattered() {
        open(PROWLER);
        choose("ExecuteWander");
        labelled("Make this run").click();
        assertThat(page.locator(".badge.stop")).containsText("ExecuteWander");
        assertThat(node("ExecuteWander")).containsClass("active");
        assertThat(page.locator(".mattered").first()).containsText("What mattered");
    }

    @Test
    void makeThisRunSaysWhyANodeNeverCan() {
        write("x.debt", "<behaviorTree><choice><success/><action name='late'/></choice></behaviorTree>");
        open("work/x.debt");
        card("late").click();
        press("r");
        assertThat(page.locator(".verdict")).containsText("can never run");
    }

    @Test
    void coverEverythingColoursTheGraphAndSavesTests() {
        open(PROWLER);
        click("Cover everything");
        assertThat(node("ExecutePounce")).containsClass("covered");
        assertPasses(temp.resolve("work/ainb/tests"));
    }

    @Test
    void compareFindsTheTickWhereTwoVersionsPart() {
        open(PROWLER);
        choose("F32Selector");
        labelled("max").first().fill("2");
        press("Enter");
        labelled("Compare").selectOption("saved");
        click("How does it behave differently?");
        assertThat(page.locator(".verdict")).containsText("They part at tick");
        assertThat(page.locator(".stories .events")).hasCount(2);
        assertThat(page.locator(".stories .events").first()).containsText("Sequential");
    }

    @Test
    void itRunsTheCommandOnScreen() {
        open("work/asb/Hero.root.asb");
        labelled("Entry point").selectOption("Jump");
        assertThat(card("Punch")).hasCount(0);
        debug();
        labelled("Step").click();
        assertThat(card("JumpStart")).containsClass("active");
    }

    @Test
    void aBreakpointInASubtreeFiresAndTheViewFollows() {
        open("work/btree/parts/patrol.debt");
        node("toTower").click();
        labelled("Breakpoint").click();
        open("work/btree/guard.debt");
        debug();
        labelled("Play").click();
        assertThat(page.locator(".badge.stop")).containsText("toTower");
        assertThat(page.locator(".inside")).hasText("in patrol.debt");
        assertThat(node("toTower").locator(".breakpoint")).isAttached();
    }

    @Test
    void savingOverAScenarioKeepsItsExpectationsAndABackup() {
        String old = "file: x.debt\nticks: 3\nexpect: [{calls: wave}]\n";
        write("x.debt", "<behaviorTree><action name='wave'/></behaviorTree>");
        write("x-test.scenario.yml", old);
        open("work/x.debt");
        debug();
        assertThat(labelled("Load a scenario")).containsText("x-test.scenario.yml: passes");
        labelled("Step").click();
        click("Save as scenario");
        click("Save scenario");
        click("Replace it");
        assertThat(page.locator(".notice")).containsText("replays it");
        assertThat(temp.resolve("work/x-test.scenario.yml")).content().contains("{calls: wave}");
        assertThat(temp.resolve("work/.ganglion/backups/x-test.scenario.yml")).hasContent(old);
    }

    @Test
    void theTimelineHasEveryClipAndAFinishedRunSaysSo() {
        List<String> clips = IntStream.range(0, 10).mapToObj(i -> "C" + i).toList();
        write(
                "x.asb.named.yml",
                "format: asb\nnamed: 1\nname: x\ncommands: {Go: All}\nnodes:\n  All: {type: Sequential, children: "
                        + clips + "}\n"
                        + clips.stream()
                                .map(clip -> "  " + clip + ": {type: SkeletalAnimation, clip: " + clip + "}\n")
                                .collect(Collectors.joining()));
        write(
                "x.scenario.yml",
                "file: x.asb.named.yml\nticks: 100\nclips: {"
                        + clips.stream().map(clip -> clip + ": 2").collect(Collectors.joining(", ")) + "}\n");
        open("work/x.asb.named.yml");
        debug();
        labelled("Load a scenario").selectOption("x.scenario.yml");
        assertThat(page.locator(".lane.clip")).hasCount(10);
        labelled("Play").click();
        assertThat(page.locator(".debug .verdict")).containsText("It ended");
        click("Start again");
        assertThat(labelled("Tick")).hasText("Before the first tick");
    }

    @Test
    void aBadSeedIsExplainedAndASmallWindowKeepsPanelsApart() {
        page.setViewportSize(800, 500);
        open(PROWLER);
        debug();
        enter("Seed", "abc");
        assertThat(page.locator(".notice.bad")).containsText("decides every random draw");
        double bottom = 0;
        for (String panel : List.of(".bar.tools", ".canvas", "section.debug", ".findings")) {
            BoundingBox box = page.locator(panel).boundingBox();
            assertThat(box.y).as(panel).isGreaterThanOrEqualTo(bottom - 1);
            bottom = box.y + box.height;
        }
    }

    @Test
    void aMissionIsAnsweredForEachEntityAndItsMapShowsWhoLives() {
        open("work/i76/convoy.msn");
        click("Map");
        debug();
        labelled("isDead(tanker)").check();
        settle();
        labelled("Step").click();
        assertThat(node("objects/tanker")).containsClass("gone");
        assertThat(node("objects/vppirna1")).containsClass("alive");
        assertThat(page.locator(".zone.armed")).hasCount(1);
    }

    @Test
    void aChangeDropsThoseOfTheAbandonedFuture() {
        open(PROWLER);
        debug();
        labelled("ExecuteRunAway").selectOption("running");
        settle();
        labelled("Timeline").fill("5");
        enter("Courage", "0.9");
        assertThat(page.locator(".said").first()).containsText("Courage");
        labelled("Timeline").fill("2");
        enter("SightRange", "3");
        assertThat(page.locator(".said")).containsText(new String[] {"SightRange", "ExecuteRunAway"});
        assertThat(page.locator(".said")).hasCount(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whatEachTickShowedIsWhatTheSavedScenarioRuns(int seed) {
        Random random = new Random(seed);
        List<String> boxes = List.of("QueryTargetDistance Distance", "QueryLifeRate Life", "SightRange", "Courage");
        List<String> values = List.of("0.1", "1", "2", "8", "30");
        open(PROWLER);
        debug();
        labelled("Load a scenario").selectOption("Prowler.scenario.yml");
        settle();
        // The last is the present tick's.
        List<List<String>> shown = new ArrayList<>();
        for (int move = 0; move < 24 || shown.size() < 3; move++) {
            int choice = random.nextInt(10);
            if (choice < 3) {
                enter(boxes.get(random.nextInt(boxes.size())), values.get(random.nextInt(values.size())));
                settle();
            } else if (choice < 5 && shown.size() > 1) {
                labelled("Step back").click();
                shown.remove(shown.size() - 1);
            } else {
                labelled("Step").click();
                assertThat(labelled("Tick")).hasText("Tick " + shown.size());
                shown.add(page.locator(".events button").allTextContents());
            }
        }
        List<Event> run = new ArrayList<>();
        Ganglion.create()
                .run(
                        temp.resolve(PROWLER).toString(),
                        RunOptions.defaults().withScenario(saveScenario("ainb/Prowler")),
                        run::add)
                .orThrow();
        assertThat(IntStream.range(0, shown.size())
                        .mapToObj(tick -> run.stream()
                                .filter(event -> event.tick() == tick)
                                .map(Timeline::describe)
                                .filter(text -> !text.isEmpty())
                                .toList()))
                .isEqualTo(shown);
    }
}
