package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions;
import dev.ganglion.testkit.Corpus;
import java.io.BufferedReader;
import org.junit.jupiter.api.Test;

/** The studio against the demo game, which runs as a process of its own. */
class AttachTest extends InBrowser {
    @Test
    void watchesPausesReloadsAndRecordsAnAgent() throws Exception {
        String home = System.setProperty("user.home", temp.toString());
        Process game = launchJava(
                Corpus.project("examples/btree/LiveDemo.java").toString(),
                temp.resolve("work/btree/guard.debt").toString());
        try (BufferedReader said = game.inputReader(UTF_8)) {
            assertThat(said.readLine()).startsWith("Running");
            page.navigate(studio.url());
            labelled("Attach to a running game").click();
            assertThat(page.locator(".choices button")).hasCount(3);
            click("Bo");
            assertThat(page.locator(".badge.live")).hasText("live");
            assertThat(page.locator(".inside")).hasText("in patrol.debt");
            labelled("Find a node").click();
            enter("Words of a node", "chase.warn");
            assertThat(node("chase.warn")).containsClass("selected");
            press("b");
            assertThat(page.locator(".badge.stop"))
                    .containsText("chase.warn", new LocatorAssertions.ContainsTextOptions().setTimeout(30_000));
            assertThat(page.locator(".badge.live")).hasText("paused");
            click("World");
            assertThat(labelled("timer.breath")).isVisible();
            labelled("Step back").click();
            assertThat(page.locator(".events")).not().containsText("shout");
            labelled("Step").click();
            assertThat(page.locator(".events")).containsText("shout");
            assertThat(saveScenario("btree/guard")).content().contains("calls: shout");

            click("Node");
            node("chase.warn").click();
            enter("words", "Halt!");
            press("Control+s");
            assertThat(page.locator(".notice")).containsText("The wall has reloaded the tree");
            labelled("Play").click();
            assertThat(said.lines().limit(200).anyMatch("Bo: Halt!"::equals)).isTrue();
        } finally {
            game.destroyForcibly().waitFor();
            System.setProperty("user.home", home);
        }
        assertThat(page.locator(".badge.live")).containsText("ended");
    }
}
