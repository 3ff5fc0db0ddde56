package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import dev.ganglion.testkit.Corpus;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The searches, and what the debugger shows. */
class DebuggerTest extends InBrowser {
    private static final String PROWLER = "work/ainb/Prowler.root.ainb";
    private static final String HARD = """
        format: ainb
        named: 1
        name: x
        commands: {Root: choice}
        blackboard: {A: 0.0, B: 0.0}
        nodes:
          choice:
            kind: BoolSelector
            inputs: {Input: {expression: "A * A + B * B < -1.0"}}
            children: [late, early]
          late: {class: ExecuteLate}
          early: {class: ExecuteEarly}
        """;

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
        // The list of scenarios comes last, and takes room.
        assertThat(labelled("Load a scenario")).isVisible();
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

    @Test
    void inAnAiProgramTheViewFollowsTheActionAndNotItsBehavior() {
        page.setViewportSize(1280, 720);
        open("work/aamp/Sentry.baiprog");
        for (String behavior : List.of("CarryLantern", "DrawWeapon")) {
            choose(behavior);
            for (int i = 0; i < 50; i++) {
                labelled("Graph").press("Shift+ArrowDown");
            }
        }
        debug();
        labelled("Load a scenario").selectOption("Sentry.scenario.yml");
        settle();
        // The Behavior, which now stands far off, is active too.
        for (List<String> moment :
                List.of(List.of("10", "Walk", "CarryLantern"), List.of("30", "Chase", "DrawWeapon"))) {
            labelled("Timeline").fill(moment.get(0));
            Locator action = page.locator(".react-flow__node.active[data-id*='" + moment.get(1) + "']");
            Locator behavior = page.locator(".react-flow__node.active[data-id*='" + moment.get(2) + "']");
            assertThat(action).isInViewport();
            assertThat(behavior).isAttached();
            assertThat(behavior).not().isInViewport();
        }
    }

    @Test
    void aLongSearchShowsItsProgressAndIsCancelled() {
        // No values make the test true, and nothing proves that.
        write("x.ainb.named.yml", HARD);
        open("work/x.ainb.named.yml");
        choose("ExecuteLate");
        labelled("Make this run").click();
        click("Search longer");
        assertThat(page.locator(".searching progress")).isVisible();
        page.waitForResponse(
                answer -> answer.url().contains("/api/job")
                        && answer.request().postData().contains("cancel"),
                () -> click("Cancel"));
        assertThat(page.locator(".searching")).hasCount(0);
        page.waitForCondition(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("ganglion-search")));
        assertThat(page.locator(".verdict")).hasCount(0);
    }

    @Test
    void coveringAsksBeforeItSavesAnEdit() {
        open(PROWLER);
        choose("F32Selector");
        labelled("max").first().fill("2");
        press("Enter");
        assertThat(page.locator(".unsaved")).isVisible();
        click("Cover everything");
        assertThat(page.locator(".verdict")).containsText("unsaved edits");
        assertThat(temp.resolve(PROWLER)).hasSameBinaryContentAs(Corpus.project("examples/ainb/Prowler.root.ainb"));
        click("Save and cover");
        assertThat(node("ExecutePounce")).containsClass("covered");
        assertPasses(temp.resolve("work/ainb/tests"));
    }
}
