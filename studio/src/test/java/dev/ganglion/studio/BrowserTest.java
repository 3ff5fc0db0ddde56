package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.SelectOption;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.core.Links;
import dev.ganglion.testkit.Browser;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.results.Tested;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page in real Chromium. */
class BrowserTest {
    private static final String MEMBER = "//AI/Prowler.root.ainb";
    private static Browser browser;

    @TempDir
    Path temp;

    private final List<String> complaints = new ArrayList<>();
    private Studio studio;
    private Page page;
    private Path pack;

    @BeforeAll
    static void launch() {
        if (!Studio.hasPage()) {
            Corpus.skip("The browser tests need the page, which is built with Node.js");
        }
        browser = new Browser();
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void start() {
        Path examples = Corpus.project("examples");
        Disk.filesBelow(examples)
                .forEach(file -> Disk.write(temp.resolve("work").resolve(examples.relativize(file)), Disk.read(file)));
        pack = temp.resolve("work/Prowler.pack");
        Disk.write(
                pack,
                SarcLayout.usual(false, 8)
                        .write(Stream.of("Prowler.root.ainb", "Prowler.Chase.module.ainb")
                                .collect(Collectors.toMap(
                                        name -> "AI/" + name, name -> Disk.read(examples.resolve("ainb/" + name))))));
        Disk.write(temp.resolve("game/Pack/Actor/Prowler.pack"), Disk.read(pack));
        studio = Studio.start(
                new Settings(temp.resolve("game"), null, List.of(), Links.STRICT, Set.of()),
                temp.resolve("work").toString(),
                null,
                0);
        page = browser.newPage();
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> Stream.of(message.text())
                .filter(text -> text.contains("Content Security Policy"))
                .forEach(complaints::add));
        page.onRequest(request -> Stream.of(request.url())
                .filter(url -> !url.startsWith("http://127.0.0.1:") && !url.startsWith("data:"))
                .forEach(complaints::add));
    }

    @AfterEach
    void stop() {
        page.close();
        studio.close();
        assertThat(complaints).isEmpty();
    }

    private void open(String path) {
        page.navigate(studio.url() + "#path=" + path);
        assertThat(page.locator(".text[aria-busy=false]")).isVisible();
    }

    private Locator labelled(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    private void click(String text) {
        page.getByText(text, new Page.GetByTextOptions().setExact(true)).first().click();
    }

    private Locator node(String id) {
        return page.locator(".react-flow__node[data-id^='" + id + "']");
    }

    private void enter(String label, String text) {
        labelled(label).fill(text);
        labelled(label).press("Enter");
    }

    private void choose(String id) {
        labelled("Find a node").fill(id);
        page.locator(".popup button").first().click();
        assertThat(page.locator(".inspector h3")).containsText(id);
    }

    private static String outline(Object location) {
        return String.join("", Ganglion.create().show(location.toString(), null).orThrow());
    }

    @Test
    void addsAndConnectsANodeInAPackAndSavesIt() {
        byte[] original = Disk.read(pack);
        page.navigate(studio.url());
        Stream.of("Prowler.pack", "AI", "Prowler.root.ainb").forEach(this::click);
        labelled("Add node").click();
        labelled("Kind or class").fill("ExecuteMoveTo");
        page.locator(".palette button").first().click();
        assertThat(node("ExecuteMoveToTarget")).isVisible();
        labelled("Fit").click();
        node("Sequential").hover();
        node("Sequential").locator(".source").dragTo(node("ExecuteMoveToTarget"));
        Locator link = page.locator(".react-flow__edge[data-id*=Sequential][data-id*=ExecuteMoveToTarget]");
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
        Locator nodes = page.locator(".react-flow__node");
        int before = nodes.count();
        labelled("Find a node").fill(parent);
        page.locator(".popup button").first().click();
        labelled("Add node").click();
        labelled("Kind or class").fill(kind);
        page.locator(".palette button").first().click();
        assertThat(nodes).hasCount(before + 1);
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
        enter("Search all files", "Prowler.Chase");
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
    void theGamesFileGoesToTheModFolder() {
        open("game/Pack/Actor/Prowler.pack" + MEMBER);
        choose("ExecuteRunAway");
        enter("float Speed", "9");
        click("Save");
        click("Save to the mod folder");
        assertThat(page.locator(".notice")).containsText("Saved");
        assertThat(temp.resolve("game/Pack/Actor/Prowler.pack")).hasSameBinaryContentAs(pack);
        assertThat(outline(temp.resolve("work/Pack/Actor/Prowler.pack") + MEMBER))
                .contains("Speed = 9");
        labelled("Compare").selectOption("game");
        assertThat(node("ExecuteRunAway")).containsClass("changed");
    }

    @Test
    void aChangeOnDiskAndUnsavedWorkAreNoticed() {
        open("work/aamp/Sentry.bdrop");
        page.locator(".sheet input.float").first().fill("12");
        page.keyboard().press("Enter");
        assertThat(page.locator(".unsaved")).isVisible();
        Disk.write(temp.resolve("work/aamp/Sentry.bdrop"), Disk.read(temp.resolve("work/aamp/Sentry.bxml")));
        click("Save");
        assertThat(page.locator("dialog")).containsText("has changed on disk");
        assertThat(page.evaluate("() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))"))
                .isEqualTo(true);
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
}
