package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.testkit.Browser;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.Settings;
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
                Settings.DEFAULTS.withGame(Game.NONE.withFolders(List.of(temp.resolve("game")))),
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

    void open(String path) {
        page.navigate(studio.url() + "#path=" + path);
        assertThat(page.locator(".file h2")).hasAttribute("title", path);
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
        labelled("Find a node").fill(id);
        page.locator(".popup button").first().click();
        assertThat(page.locator(".inspector h3")).containsText(id);
    }

    static String outline(Object location) {
        return String.join("", Ganglion.create().show(location.toString()).orThrow());
    }
}
