package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.KeyboardModifier;
import com.microsoft.playwright.options.MouseButton;
import dev.ganglion.archive.Disk;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Moving, copying and the keyboard. */
class CanvasTest extends InBrowser {
    private static final String PROWLER = "work/ainb/Prowler.root.ainb";

    private String place(String id) {
        return (String) node(id).first().evaluate("node => node.style.transform");
    }

    @Test
    void aMovedNodeStaysThroughEditsAndAReloadAndTheFileDoesNotChange() {
        open(PROWLER);
        choose("ExecuteRunAway");
        String tidy = place("ExecuteRunAway");
        page.waitForResponse("**/api/place*", () -> dragBy(node("ExecuteRunAway"), 30, 300));
        List<String> places = List.of(place("ExecuteRunAway"), place("F32Selector"));
        assertThat(places).doesNotContain(tidy);
        assertThat(page.locator(".unsaved")).hasCount(0);
        page.reload();
        choose("ExecuteBite");
        press("Delete");
        assertThat(node("ExecuteBite")).hasCount(0);
        assertThat(List.of(place("ExecuteRunAway"), place("F32Selector"))).isEqualTo(places);
        press("t");
        page.waitForCondition(() -> place("ExecuteRunAway").equals(tidy));
    }

    @Test
    void pinsThatDoNotFitAreDimmedAndRefused() {
        open(PROWLER);
        labelled("Fit").click();
        pin("QueryLifeRate", "Life").hover();
        page.mouse().down();
        pin("BoolSelector", "Input").hover();
        assertThat(pin("BoolSelector", "Input")).containsClass("dim");
        assertThat(pin("F32Selector", "Input")).not().containsClass("dim");
        page.mouse().up();
        assertThat(page.locator(".notice.bad")).containsText("no pin that this wire fits");
    }

    @Test
    void nodesAreCopiedToAnotherFileWithTheirLinks() {
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        open(PROWLER);
        labelled("Fit").click();
        node("RandomSelector").locator(".title").click();
        for (String id : List.of("ExecuteBite", "ExecutePounce")) {
            node(id).click(new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.CONTROL)));
        }
        press("Control+c");
        assertThat(page.locator(".notice")).containsText("Copied 3 nodes");
        open("work/ainb/Prowler.Chase.module.ainb");
        labelled("Graph")
                .click(new Locator.ClickOptions().setButton(MouseButton.RIGHT).setPosition(40, 600));
        click("Paste");
        assertThat(card("ExecutePounce")).containsText("unreached");
        save();
        assertThat(outline(temp.resolve("work/ainb/Prowler.Chase.module.ainb")))
                .containsPattern("weight 3. ExecuteBite");
    }

    @Test
    void aVariableIsAddedAndRenamedWithItsUses() {
        open(PROWLER);
        click("Variables");
        labelled("New variable").fill("Angry");
        labelled("Its type").selectOption("bool");
        click("Add variable");
        assertThat(labelled("Name of Angry")).isVisible();
        enter("Name of SightRange", "Eyesight");
        assertThat(card("F32Selector")).containsText("Eyesight");
        assertThat(page.locator(".canvas")).not().containsText("SightRange");
    }

    @Test
    void theKeyboardAloneReachesANodeAndItsFields() {
        open(PROWLER);
        for (int region = 0; region < 3; region++) {
            press("F6");
        }
        assertThat(labelled("Graph")).isFocused();
        press("ArrowRight");
        assertThat(page.locator(".inspector .fields")).isVisible();
        press("Enter");
        assertThat(page.locator(".fields :focus")).isVisible();
        press("F6");
        assertThat(labelled("Text")).isFocused();
        press("Tab");
        assertThat(labelled("Text")).not().isFocused();
    }

    @Test
    void thingsOnTheMapAreDraggedAndRemovedWithUndo() {
        open("work/i76/convoy.msn.yml");
        click("Map");
        Path file = temp.resolve("work/i76/convoy.msn.yml");
        dragBy(node("objects/wreck"), 30, 30);
        assertThat(page.locator(".unsaved")).isVisible();
        dragBy(page.locator(".rim[data-id*=SqNav]"), 25, 0);
        assertThat(page.locator(".rim[data-id*='SqNav/70']")).hasCount(0);
        node("objects/sign").click();
        press("Delete");
        assertThat(node("objects/sign")).hasCount(0);
        labelled("Undo").click();
        assertThat(node("objects/sign")).hasCount(1);
        save();
        assertThat(file)
                .content()
                .contains("wreck:", "sign:", "# how many of them are dead")
                .doesNotContain("[4040, 39830]", "tanker, 70)", "player, 70)");
    }

    @Test
    void aPathPointIsDraggedAndTheMapNeedsNoPointer() {
        open("work/i76/convoy.msn.yml");
        click("Map");
        Path file = temp.resolve("work/i76/convoy.msn.yml");
        Function<String, String> stored =
                path -> Trees.get(Text.decode(Disk.read(file)).tree(), List.of(path.split("/")))
                        .orElseThrow()
                        .toString();
        String point = "paths/route/1";
        String before = stored.apply(point);
        dragBy(node(point), 20, 20);
        assertThat(page.locator(".unsaved")).isVisible();

        assertThat(page.locator(".map[aria-busy=false]")).isVisible();
        String was = place("objects/wreck");
        labelled("Thing on the map").selectOption("objects/wreck");
        for (int i = 0; i < 10; i++) {
            labelled("Map of the mission").press("Shift+ArrowRight");
        }
        page.waitForCondition(() -> !place("objects/wreck").equals(was));
        labelled("Thing on the map")
                .selectOption(page.locator(".zone[data-id*='SqNav/70']").getAttribute("data-id"));
        assertThat(page.locator(".map[aria-busy=false]")).isVisible();
        labelled("Map of the mission").press("+");
        assertThat(page.locator(".zone.chosen[data-id*='SqNav/80']")).isVisible();
        press("ArrowLeft");
        assertThat(page.locator(".zone.chosen[data-id*='SqNav/80']")).hasCount(0);
        press("m");
        assertThat(page.locator(".menu")).containsText("Remove");
        press("Escape");
        save();
        assertThat(stored.apply(point)).isNotEqualTo(before);
        assertThat(stored.apply("objects/wreck/at")).isEqualTo("[4140, 39830]");
    }

    @Test
    void aNodeThatWasFoundIsCopiedAndFedByKeyboard() {
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        open(PROWLER);
        choose("F32Selector");
        assertThat(labelled("Graph")).isFocused();
        press("Control+c");
        assertThat(page.locator(".notice")).containsText("Copied 1 node");
        press("m");
        click("Feed Input from…");
        enter("Words of a node", "QueryLifeRate_");
        assertThat(card("F32Selector")).containsText("Life");
    }

    @Test
    void theEntryPointCanBeChosenAfterAFold() {
        open("work/asb/Hero.root.asb");
        choose("StringSelector");
        press("c");
        assertThat(card("Punch")).hasCount(0);
        labelled("Entry point").selectOption("Jump");
        assertThat(card("StringSelector")).hasCount(0);
        assertThat(labelled("Entry point")).hasValue("Jump");
    }

    @Test
    void theFocusOutlastsWhatHadIt() {
        open(PROWLER);
        choose("ExecuteBite");
        labelled("Remove properties").press("Enter");
        assertThat(card("ExecuteBite")).not().containsText("Damage");
        assertThat(page.locator(".details :focus")).isVisible();
        labelled("Graph").press("g");
        assertThat(labelled("Comment")).isFocused();
    }

    @Test
    void aHalfTypedValueThatCameBackIsSaved() {
        open(PROWLER);
        choose("ExecuteRunAway");
        page.waitForResponse("**/api/place*", () -> labelled("float Speed").fill("9"));
        page.reload();
        assertThat(labelled("float Speed")).isFocused();
        press("Control+s");
        assertThat(page.locator(".notice")).containsText("Saved");
        assertThat(page.locator(".notice")).not().containsText("half typed");
        assertThat(outline(temp.resolve(PROWLER))).contains("Speed = 9");
    }
}
