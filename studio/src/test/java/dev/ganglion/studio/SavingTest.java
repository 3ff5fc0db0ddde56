package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the user typed reaches the disk, and no work is lost on the way. */
class SavingTest extends InBrowser {
    private boolean warnsOnLeaving() {
        return page.evaluate("() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))")
                .equals(true);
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
        assertThat(warnsOnLeaving()).isTrue();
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
            assertThat(page.locator(".file h2")).hasAttribute("title", "work/Pack/Actor/Prowler.pack" + MEMBER);
            assertThat(outline(own + MEMBER)).contains("Speed = " + speed);
        }
        assertThat(outline(temp.resolve("work/.ganglion/backups/Pack/Actor/2.Prowler.pack") + MEMBER))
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
        assertThat(warnsOnLeaving()).isTrue();
        open("work/btree/guard.debt");
        page.goBack();
        assertThat(page.locator(".cm-content")).containsText("<unfinished");
        click("Save");
        assertThat(page.locator(".notice.bad")).containsText("the text has a mistake");
        labelled("Undo").click();
        assertThat(page.locator(".cm-content")).not().containsText("<unfinished");
        assertThat(warnsOnLeaving()).isFalse();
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
}
