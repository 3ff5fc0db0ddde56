package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import dev.ganglion.archive.Disk;
import dev.ganglion.core.KeyNames;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.results.Tested;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Browsing, editing and debugging in the page. */
class BrowserTest extends InBrowser {
    @Test
    void addsAndConnectsANodeInAPackAndSavesIt() {
        byte[] original = Disk.read(pack);
        page.navigate(studio.url());
        Stream.of("Prowler.pack", "AI", "Prowler.root.ainb").forEach(this::click);
        assertThat(node("Sequential")).isAttached();
        add("ExecuteMoveToTarget");
        labelled("Fit").click();
        drag(pin("Sequential", "further"), node("ExecuteMoveToTarget"));
        Locator link =
                page.locator(".react-flow__edge[aria-label*='from Sequential'][aria-label*='to ExecuteMoveToTarget']");
        assertThat(link).hasCount(1);
        labelled("Undo").click();
        assertThat(link).hasCount(0);
        page.keyboard().press("Control+y");
        assertThat(link).hasCount(1);
        labelled("Compare").selectOption("saved");
        assertThat(page.locator(".react-flow__node.added")).containsText("ExecuteMoveToTarget");
        click("Save");
        assertThat(page.locator(".notice")).containsText("Saved");

        assertThat(outline(pack + MEMBER)).containsPattern("step 3. ExecuteMoveToTarget");
        assertThat(temp.resolve("work/.ganglion/backups/Prowler.pack")).hasBinaryContent(original);
    }

    @Test
    void stopsAtABreakpointStepsBackAndTakesAnotherBranch() {
        open("work/Prowler.pack" + MEMBER);
        choose("ExecuteRunAway");
        labelled("Breakpoint").click();
        labelled("Debug").click();
        enter("QueryLifeRate Life", "1");
        enter("QueryTargetDistance Distance", "30");
        labelled("ExecuteWander").selectOption("running");
        assertThat(page.locator(".debug[aria-busy=false]")).isVisible();
        labelled("Timeline").fill("4");
        assertThat(node("ExecuteWander")).containsClass("active");
        enter("QueryLifeRate Life", "0.1");
        enter("QueryTargetDistance Distance", "5");
        labelled("Play").click();
        assertThat(page.locator(".badge.stop")).containsText("ExecuteRunAway");
        assertThat(labelled("Tick")).hasText("Tick 5");

        labelled("Step back").click();
        assertThat(node("ExecuteWander")).containsClass("active");
        enter("QueryLifeRate Life", "0.9");
        labelled("Step").click();
        assertThat(node("Simultaneous")).containsClass("active");
        assertThat(node("ExecuteRunAway")).containsClass("idle");

        click("Save as scenario");
        click("Save scenario");
        assertThat(page.locator(".notice")).containsText("Prowler-test.scenario.yml");
        assertThat(Ganglion.create()
                        .test(temp.resolve("work/Prowler-test.scenario.yml"))
                        .orThrow()
                        .get(0))
                .matches(tested ->
                        tested instanceof Tested.Verdict verdict && verdict.passed() && verdict.expectations() == 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ainb/Arena.root.ainb",
                "asb/Hero.root.asb",
                "aamp/Sentry.baiprog",
                "aamp/Sentry_Move.bas",
                "btree/guard.debt",
                "i76/convoy.msn.yml"
            })
    void eachFamilyOpensAndSteps(String example) {
        open("work/" + example);
        labelled("Debug").click();
        labelled("Load a scenario").selectOption(new SelectOption().setIndex(1));
        labelled("Step").click();
        labelled("Step").click();
        assertThat(labelled("Tick")).hasText("Tick 1");
        assertThat(page.locator(".react-flow__node.active").first()).isAttached();
        labelled("Step back").click();
        assertThat(labelled("Tick")).hasText("Tick 0");
    }

    @ParameterizedTest
    @CsvSource({
        "asb/Hero.root.asb, Sequential, Dummy",
        "aamp/Sentry.baiprog, Patrol, MoveAway",
        "aamp/Sentry_Move.bas, Blender, NoAnm",
        "debtree/merchant.debt, choice, yield"
    })
    void eachFamilyAddsDuplicatesAndDeletes(String example, String parent, String kind) {
        open("work/" + example);
        Locator nodes = page.locator(".card");
        int before = nodes.count();
        labelled("Find a node").click();
        enter("Words of a node", parent);
        assertThat(page.locator(".inspector h3")).isVisible();
        add(kind);
        labelled("Duplicate").click();
        assertThat(nodes).hasCount(before + 2);
        labelled("Delete").click();
        assertThat(nodes).hasCount(before + 1);
        click("Save");
        assertThat(page.locator(".notice")).containsText("Saved");
        assertThat(Ganglion.create()
                        .graph(temp.resolve("work/" + example).toString(), null)
                        .orThrow()
                        .get(0)
                        .nodes())
                .hasSize(before + 1);
    }

    @Test
    void textAndGraphFollowEachOtherAndShowProblems() {
        open("work/Prowler.pack" + MEMBER);
        choose("ExecuteRunAway");
        assertThat(page.locator(".cm-activeLine")).containsText("ExecuteRunAway");
        enter("float Speed", "fast");
        assertThat(page.locator(".notice.bad")).containsText("expected a number");
        enter("float Speed", "9");
        assertThat(page.locator(".cm-content")).containsText("Speed: 9.0");
        page.locator(".cm-line", new Page.LocatorOptions().setHasText("class: ExecuteRunAway"))
                .click();
        page.keyboard().press("End");
        page.keyboard().type("Fast");
        assertThat(node("ExecuteRunAwayFast")).isAttached();
        page.keyboard().type(": [");
        assertThat(page.locator(".text .callout")).containsText("Line");
        page.keyboard().press("Control+z");
        assertThat(page.locator(".text .callout")).hasCount(0);

        choose("Prowler.Chase.module");
        enter("module", "Gone.module");
        assertThat(node("Gone.module").locator(".flag.error")).isAttached();
        assertThat(page.locator(".findings")).containsText("Gone.module");
        choose("Gone.module");
        assertThat(page.locator(".cm-lint-marker-error").first()).isAttached();
    }

    @Test
    void aSearchHitAndAModuleOpenAndTheBackButtonReturns() {
        open("work/Prowler.pack" + MEMBER);
        enter("Filter or search", "Prowler.Chase");
        page.locator(".hits a[href*='Prowler.pack'][href*='node=Prowler']")
                .first()
                .click();
        page.locator(".inspector")
                .getByLabel("Open AI/Prowler.Chase.module.ainb")
                .click();
        assertThat(node("ExecuteMoveToTarget")).isVisible();
        page.goBack();
        assertThat(page.locator(".inspector h3")).containsText("Prowler.Chase.module");
    }

    @Test
    void markupInANameIsShownAsText() {
        Disk.write(
                temp.resolve("work/x.debt"),
                "<behaviorTree><action name='&lt;img onerror=alert(1) src=x&gt;'/></behaviorTree>".getBytes(UTF_8));
        open("work/x.debt");
        page.locator(".card").click();
        assertThat(page.locator(".card .title")).hasText("<img onerror=alert(1) src=x>");
        assertThat(page.locator(".why")).containsText("<img onerror");
        assertThat(page.locator("main img[onerror]")).hasCount(0);
    }

    @Test
    void aMissionHasAMapAndADamagedFileSaysWhere() {
        open("work/i76/convoy.msn");
        click("Map");
        assertThat(page.locator(".map img")).hasJSProperty("complete", true);
        Disk.write(
                temp.resolve("work/Bad.ainb"),
                Arrays.copyOf(Disk.read(temp.resolve("work/ainb/Arena.root.ainb")), 200));
        page.navigate(studio.url() + "#path=work/Bad.ainb");
        assertThat(page.locator(".empty.bad")).containsText("At offset 0x");
    }

    @Test
    void breakpointsFollowTheirNodesAndOutlastAVisitToAnotherFile() {
        write(
                "x.debt",
                "<behaviorTree><sequence><action name='a'/><action name='b'/><action name='c'/></sequence></behaviorTree>");
        open("work/x.debt");
        card("b").click();
        labelled("Breakpoint").click();
        card("a").click();
        labelled("Delete").click();
        assertThat(card("a")).hasCount(0);
        assertThat(card("b").locator(".breakpoint")).isAttached();
        assertThat(page.locator(".breakpoint")).hasCount(1);

        labelled("Debug").click();
        assertThat(page.locator(".debug[aria-busy=false]")).isVisible();
        labelled("Step").click();
        open("work/btree/guard.debt");
        page.goBack();
        assertThat(labelled("Tick")).hasText("Tick 0");
        assertThat(card("b").locator(".breakpoint")).isAttached();
    }

    @Test
    void playGoesPastTheFirstRecording() {
        open("work/debtree/merchant.debt");
        labelled("Debug").click();
        assertThat(page.locator(".debug[aria-busy=false]")).isVisible();
        labelled("Timeline").fill("197");
        labelled("Play").click();
        assertThat(labelled("Tick")).hasText(Pattern.compile("Tick 2[1-9]\\d"));
    }

    @Test
    void aScenarioOfAFinishedTickExpectsItsResultAndCalls() {
        write("x.debt", "<behaviorTree><action name='wave'/></behaviorTree>");
        write("x-test.scenario.yml", "");
        open("work/x.debt");
        labelled("Debug").click();
        labelled("wave").selectOption("success");
        assertThat(page.locator(".debug[aria-busy=false]")).isVisible();
        labelled("Step").click();
        click("Save as scenario");
        click("Save scenario");
        click("Replace it");
        assertThat(page.locator(".notice")).containsText("x-test.scenario.yml");
        assertThat(temp.resolve("work/x-test.scenario.yml")).content().contains("result: success", "calls: wave");
        assertThat(Ganglion.create()
                        .test(temp.resolve("work/x-test.scenario.yml"))
                        .orThrow()
                        .get(0))
                .matches(tested -> tested instanceof Tested.Verdict verdict && verdict.passed());
    }

    @Test
    void aSearchHitOutsideAnyNodeShowsItsLine() {
        page.navigate(studio.url());
        enter("Filter or search", "RepeatNumMax");
        page.locator(".hits a[href*='Sentry.bdrop&']").first().click();
        assertThat(page.locator(".cm-activeLine"))
                .containsText(Integer.toUnsignedString(KeyNames.hash("RepeatNumMax")) + ": 2");
    }
}
