package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.testkit.Browser;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.results.Tested;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A studio on a copy of the examples, with its page in real Chromium. */
abstract class InBrowser {
    static final String MEMBER = "//AI/Prowler.root.ainb";
    private static final int PATIENCE = Integer.getInteger("patience", 30_000);
    private static Browser browser;

    @TempDir
    Path temp;

    private final List<String> complaints = new ArrayList<>();
    Studio studio;
    Page page;
    Path pack;

    @BeforeAll
    static void launch() {
        if (!Studio.hasPage()) {
            Corpus.skip("The browser tests need the page, which is built with Node.js");
        }
        browser = new Browser();
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE);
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
        studio = start(temp.resolve("work").toString());
        page = newPage();
    }

    Studio start(String folder) {
        return Studio.start(
                Settings.DEFAULTS.withGame(
                        Game.NONE.withFolders(List.of(temp.resolve("game"))).withCache(temp.resolve("cache"))),
                folder,
                null,
                0);
    }

    Page newPage() {
        Page page = browser.newPage();
        page.setDefaultTimeout(PATIENCE);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> Stream.of(message.text())
                .filter(text -> text.contains("Content Security Policy"))
                .forEach(complaints::add));
        page.onRequest(request -> Stream.of(request.url())
                .filter(url -> !url.startsWith("http://127.0.0.1:") && !url.startsWith("data:"))
                .forEach(complaints::add));
        return page;
    }

    @AfterEach
    void stop() {
        page.close();
        studio.close();
        assertThat(complaints).isEmpty();
    }

    void open(String path) {
        page.navigate(studio.url() + "#path=" + path);
        assertThat(page.locator("h2[title]")).hasAttribute("title", path);
        assertThat(page.locator(".text[aria-busy=false]")).isVisible();
    }

    void write(String name, String text) {
        Disk.write(temp.resolve("work/" + name), text.getBytes(UTF_8));
    }

    Locator labelled(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    void click(String text) {
        page.getByText(text, new Page.GetByTextOptions().setExact(true)).first().click();
    }

    Locator node(String id) {
        return page.locator(".react-flow__node[data-id^='" + id + "']");
    }

    void enter(String label, String text) {
        labelled(label).fill(text);
        labelled(label).press("Enter");
    }

    void choose(String id) {
        labelled("Find a node").first().click();
        enter("Words of a node", id);
        assertThat(page.locator(".inspector h3")).containsText(id);
    }

    Locator card(String title) {
        return page.locator(".react-flow__node:has(.title:text-is('" + title + "'))");
    }

    Locator pin(String title, String name) {
        return card(title).locator("[data-pin='" + name + "']");
    }

    void press(String keys) {
        page.keyboard().press(keys);
    }

    /** With the pointer, in several moves, as a hand does. */
    void drag(Locator from, double x, double y) {
        from.hover();
        page.mouse().down();
        page.mouse().move(x, y, new Mouse.MoveOptions().setSteps(6));
        page.mouse().up();
    }

    void dragBy(Locator from, double x, double y) {
        from.hover();
        BoundingBox box = from.boundingBox();
        drag(from, box.x + box.width / 2 + x, box.y + box.height / 2 + y);
    }

    void drag(Locator from, Locator to) {
        to.hover();
        BoundingBox box = to.boundingBox();
        drag(from, box.x + box.width / 2, box.y + box.height / 2);
    }

    /** Chooses from the open list of nodes. */
    void take(String kind) {
        int before = page.locator(".card").count();
        enter("Kind or class", kind);
        assertThat(page.locator(".card")).hasCount(before + 1);
    }

    void add(String kind) {
        labelled("Add node").click();
        take(kind);
    }

    void save() {
        press("Control+s");
        assertThat(page.locator(".notice")).containsText("Saved");
        labelled("Dismiss").dispatchEvent("click");
    }

    void debug() {
        labelled("Debug").click();
        settle();
    }

    void settle() {
        assertThat(page.locator(".debug[aria-busy=false]")).isVisible();
    }

    /** Saves the run under the name that is offered, and has it tested. */
    Path saveScenario(String file) {
        click("Save as scenario");
        click("Save scenario");
        assertThat(page.locator(".notice")).containsText("'ganglion test' replays it");
        Path saved = temp.resolve("work/" + file + "-test.scenario.yml");
        assertPasses(saved);
        return saved;
    }

    static void assertPasses(Path scenarios) {
        assertThat(Ganglion.create().test(scenarios).orThrow())
                .isNotEmpty()
                .allMatch(tested -> !(tested instanceof Tested.Verdict verdict) || verdict.passed());
    }

    /** Starts a Java program on the tests' own classes. */
    Process launchJava(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + temp,
                "-cp",
                System.getProperty("java.class.path")
                        + File.pathSeparator
                        + System.getProperty("jdk.module.path", "")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    static String outline(Object location) {
        return String.join("", Ganglion.create().show(location.toString()).orThrow());
    }
}
