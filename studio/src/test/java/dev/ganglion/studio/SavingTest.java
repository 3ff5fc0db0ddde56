package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.ganglion.archive.Disk;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.files.Sums;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** What the user typed reaches the disk, and no work is lost on the way. */
class SavingTest extends InBrowser {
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
        byte[] theirs = Disk.read(temp.resolve("work/aamp/Sentry.bdrop"));
        click("Save mine over it");
        assertThat(page.locator(".notice")).containsText("Saved");
        assertThat(temp.resolve("work/.ganglion/backups/aamp/Sentry.bdrop")).hasBinaryContent(theirs);
    }

    @Test
    void theModsOwnVersionIsReplacedOnlyWhenAskedAndIsKept() {
        Path own = temp.resolve("work/Pack/Actor/Prowler.pack");
        for (String speed : List.of("9", "11")) {
            open("game/Pack/Actor/Prowler.pack" + MEMBER);
            choose("ExecuteRunAway");
            enter("float Speed", speed);
            click("Save");
            click(speed.equals("9") ? "Save to the mod folder" : "Replace the mod's");
            assertThat(page.locator("h2[title]")).hasAttribute("title", "work/Pack/Actor/Prowler.pack" + MEMBER);
            assertThat(outline(own + MEMBER)).contains("Speed = " + speed);
        }
        assertThat(outline(temp.resolve("work/.ganglion/backups/Pack/Actor/Prowler.pack") + MEMBER))
                .contains("Speed = 9");
    }

    @Test
    void unsavedWorkOnTheModsVersionOutlastsASaveFromTheGame() {
        Path own = temp.resolve("work/Pack/Actor/Prowler.pack");
        Disk.write(own, Disk.read(pack));
        open("work/Pack/Actor/Prowler.pack" + MEMBER);
        choose("ExecuteRunAway");
        enter("float Speed", "9");
        assertThat(page.locator(".unsaved")).isVisible();
        open("game/Pack/Actor/Prowler.pack" + MEMBER);
        choose("ExecuteRunAway");
        enter("float Speed", "11");
        click("Save");
        click("Save to the mod folder");
        assertThat(page.getByText("Changed on disk")).isVisible();
        assertThat(node("ExecuteRunAway")).containsText("Speed = 9");
        assertThat(outline(own + MEMBER)).contains("Speed = 11");
    }

    @Test
    void savingTakesTheFieldThatIsBeingTypedIn() {
        open("work/Prowler.pack" + MEMBER);
        choose("ExecuteRunAway");
        labelled("float Speed").fill("9");
        page.keyboard().press("Control+s");
        assertThat(page.locator(".notice")).containsText("Saved");
        assertThat(outline(pack + MEMBER)).contains("Speed = 9");
    }

    @Test
    void textWithAMistakeIsUnsavedWork() {
        open("work/debtree/merchant.debt");
        page.locator(".cm-line").first().click();
        page.keyboard().press("Control+Home");
        page.keyboard().type("<unfinished");
        assertThat(page.locator(".text .callout")).isVisible();
        open("work/btree/guard.debt");
        page.goBack();
        page.reload();
        assertThat(page.locator(".cm-content")).containsText("<unfinished");
        click("Save");
        assertThat(page.locator(".notice.bad")).containsText("the text has a mistake");
        labelled("Undo").click();
        assertThat(page.locator(".cm-content")).not().containsText("<unfinished");
        assertThat(page.locator(".unsaved")).hasCount(0);
    }

    @Test
    void aTextWithAMistakeOnDiskCanBeMended() {
        write("x.debt", "<behaviorTree><action name='wave'/>");
        page.navigate(studio.url() + "#path=work/x.debt");
        page.locator(".cm-line").click();
        page.keyboard().press("End");
        page.keyboard().insertText("</behavior>");
        click("Save");
        assertThat(page.locator(".callout")).containsText("behaviorTree");
        labelled("Text").press("End");
        page.keyboard().press("Backspace");
        page.keyboard().insertText("Tree>");
        click("Save");
        assertThat(page.locator(".card .title")).hasText("wave");
        assertThat(temp.resolve("work/.ganglion/backups/x.debt")).hasContent("<behaviorTree><action name='wave'/>");
    }

    /** The studio as a process of its own. */
    static class Server {
        public static void main(String[] args) throws InterruptedException {
            System.out.println(Studio.start(Settings.DEFAULTS, args[0], null, 0).url());
            new CountDownLatch(1).await();
        }
    }

    @Test
    void editsAndHalfTypedTextOutlastAKilledServer() throws Exception {
        Process server = launchJava(Server.class.getName(), temp.resolve("work").toString());
        try {
            page.navigate(server.inputReader(UTF_8).readLine() + "#path=work/Prowler.pack" + MEMBER);
            choose("ExecuteRunAway");
            enter("float Speed", "9");
            assertThat(node("ExecuteRunAway")).containsText("Speed = 9");
            choose("ExecuteWander");
            page.waitForResponse(
                    response -> response.url().contains("api/place")
                            && response.request().postData().contains("\"33.\""),
                    () -> labelled("float Radius").fill("33."));
        } finally {
            server.destroyForcibly().waitFor();
        }
        open("work/Prowler.pack" + MEMBER);
        choose("ExecuteWander");
        assertThat(labelled("float Radius")).hasValue("33.");
        save();
        assertThat(outline(pack + MEMBER)).contains("Speed = 9");
    }

    @Test
    void ofTwoPagesThatSaveOneFileTheSecondIsAsked() {
        try (Page other = newPage()) {
            Page first = page;
            for (Page each : List.of(other, first)) {
                page = each;
                open("work/Prowler.pack" + MEMBER);
                choose("ExecuteRunAway");
            }
            for (Page each : List.of(other, first)) {
                page = each;
                enter("float Speed", each.equals(first) ? "11" : "9");
                assertThat(page.locator(".unsaved").first()).isVisible();
            }
            save();
            other.keyboard().press("Control+s");
            assertThat(other.locator("dialog")).containsText("has changed on disk");
            assertThat(outline(pack + MEMBER)).contains("Speed = 11");
        }
    }

    @Test
    void aSaveOffersToChangeTheCopiesInOtherPacks() {
        Disk.write(temp.resolve("work/Twin.pack"), Disk.read(pack));
        open("work/Prowler.pack" + MEMBER);
        choose("ExecuteRunAway");
        enter("float Speed", "9");
        click("Save");
        click("Change them all");
        assertThat(page.locator(".notice")).containsText("Changed");
        assertThat(outline(temp.resolve("work/Twin.pack") + MEMBER)).contains("Speed = 9");
    }

    @Test
    void aDraftAndABoardOfVersionOneOpen() {
        write("x.debt", "<behaviorTree><action name='old'/></behaviorTree>");
        String name = "/" + Sums.of("work/x.debt".getBytes(UTF_8)).substring(0, 16) + ".json";
        write(".ganglion/drafts" + name, """
{"base": "", "form": "TEXT", "text": "<behaviorTree><action id='a' name='new'/></behaviorTree>", "typed": true,
 "version": 1, "path": "work/x.debt"}""");
        write(".ganglion/boards" + name, """
{"views": {"": {"nodes": {"a": {"x": 40, "y": 80}},
  "frames": [{"id": "frame 1", "text": "Mine", "x": 0, "y": 0, "width": 240, "height": 160}]}},
 "typing": {}, "version": 1, "path": "work/x.debt"}""");
        open("work/x.debt");
        assertThat(card("new")).hasCSS("transform", "matrix(1, 0, 0, 1, 40, 80)");
        assertThat(labelled("Comment")).hasValue("Mine");
    }
}
