package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.MouseButton;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.sim.Event;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.files.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each family from nothing to a file that checks and runs, with the pointer and no YAML. */
class BuildingTest extends InBrowser {
    private Path create(String ending) {
        page.navigate(studio.url());
        labelled("New file").click();
        labelled("Kind of file").selectOption(ending);
        enter("Name, such as AI/Guard", "New");
        assertThat(page.locator("h2[title]")).hasAttribute("title", "work/New" + ending);
        return temp.resolve("work/New" + ending);
    }

    /** Drops a wire on empty space, and takes a node from those that are offered. */
    private void grow(Locator pin, int x, int y, String kind) {
        dragBy(pin, x, y);
        take(kind);
    }

    /** Saves, checks and runs. */
    private List<Event> judge(Path file, String... warnings) {
        save();
        assertThat(Ganglion.create().check(file.toString()).findings())
                .extracting(finding -> finding.rule().id())
                .isSubsetOf(List.of(warnings));
        List<Event> events = new ArrayList<>();
        Ganglion.create()
                .run(file.toString(), RunOptions.defaults().withTicks(40), events::add)
                .orThrow();
        return events;
    }

    private static List<String> calls(List<Event> events) {
        return events.stream()
                .filter(Event.Call.class::isInstance)
                .map(event -> ((Event.Call) event).name())
                .toList();
    }

    @Test
    void anAi() {
        Path file = create(".root.ainb");
        add("BoolSelector");
        labelled("Fit").click();
        grow(pin("BoolSelector", "False"), 80, 120, "ExecuteWander");
        grow(pin("BoolSelector", "True"), 80, -120, "ExecuteRunAway");
        grow(pin("BoolSelector", "Input"), -300, 100, "QueryMathLessF32");
        enter("float F32Base", ".5");
        press("Escape");
        page.locator(".react-flow__pane").click(new Locator.ClickOptions().setPosition(20, 20));
        add("QueryLifeRate");
        labelled("Fit").click();
        drag(pin("QueryLifeRate", "Life"), pin("QueryMathLessF32", "F32"));
        assertThat(page.locator(".react-flow__edge")).hasCount(4);
        assertThat(calls(judge(file)))
                .contains("QueryLifeRate", "ExecuteRunAway")
                .doesNotContain("ExecuteWander");
    }

    @Test
    void aBuiltInNodeShowsTheParametersThatItLeavesOut() {
        Path file = create(".root.ainb");
        add("Sequential");
        labelled("IsLoop").click();
        assertThat(labelled("IsLoop")).isChecked();
        save();
        assertThat(outline(file)).contains("IsLoop");
    }

    @Test
    void anAnimationGraph() {
        Path file = create(".root.asb");
        add("Sequential");
        grow(pin("Sequential", "further"), 120, 0, "SkeletalAnimation");
        assertThat(page.locator(".inspector")).containsText("names no clip");
        enter("clip", "Rise");
        assertThat(card("Rise")).isVisible();
        grow(pin("Sequential", "further"), 120, 140, "SkeletalAnimation");
        assertThat(labelled("clip")).hasValue("");
        enter("clip", "Fall");
        assertThat(card("Fall")).isVisible();
        assertThat(judge(file).toString()).containsSubsequence("Rise", "Fall");
    }

    @Test
    void aTree() {
        Path file = create(".debt");
        add("sequence");
        grow(pin("sequence", "further"), 120, 0, "shout");
        enter("words", "we are #1");
        labelled("Add to conditions").or(labelled("Open conditions")).first().click();
        labelled("Add to conditions").click();
        enter("New value", "angry");
        assertThat(page.locator(".cm-content")).containsText("angry");
        grow(pin("sequence", "further"), 120, 160, "walkTo");
        assertThat(calls(judge(file, "debtree.unsaveable"))).contains("angry");
        assertThat(file).content().containsSubsequence("we are #1", "<condition>angry<", "walkTo");
    }

    @Test
    void anAiProgram() {
        Path file = create(".baiprog");
        add("SentryBattle");
        grow(pin("SentryBattle", "further"), 120, 0, "SwingWeapon");
        assertThat(calls(judge(file, "aamp.unnamed-keys"))).contains("SwingWeapon");
    }

    @Test
    void anAnimationSequence() {
        Path file = create(".bas");
        add("SequencePlayContainer");
        grow(card("SequencePlayContainer").locator("[data-pin=further]"), 120, 0, "SkeltalAsset");
        enter("clip", "Wave");
        assertThat(card("Wave")).isVisible();
        assertThat(judge(file).toString()).contains("Wave");
    }

    @Test
    void aMissionWhoseScenarioPassesThoughItsBinaryHoldsNoNames() {
        Path file = create(".msn");
        click("Map");
        assertThat(node("objects/vppirna1")).isVisible();
        for (String sort : List.of("car", "trigger")) {
            int before = page.locator(".react-flow__node").count();
            page.locator(".map")
                    .click(new Locator.ClickOptions()
                            .setButton(MouseButton.RIGHT)
                            .setPosition(100 * before, 400));
            click("Add a " + sort + " here");
            assertThat(page.locator(".react-flow__node")).not().hasCount(before);
        }
        debug();
        labelled("Step").click();
        saveScenario("New");
        assertThat(calls(judge(file, "i76.terrain-file", "i76.off-terrain"))).contains("isWithinNav");
    }

    @Test
    void theWelcomePageLeadsToANewModWithASizeTable() {
        String table = "System/Resource/ResourceSizeTable.Product.121.rsizetable.zs";
        Storing.write(
                Location.of(temp.resolve("game/" + table)),
                SizeTable.empty(ResourceSize.Platform.TOTK)
                        .raised(Map.of("Other", 7L))
                        .write(),
                Game.NONE.dictionaries());
        studio.close();
        studio = start(null);
        page.navigate(studio.url());
        click("Create a mod…");
        labelled("Folder").fill(temp.toString());
        enter("Name of the mod", "Mine");
        assertThat(labelled("Files")).containsText("Mine");
        press("Control+p");
        enter("Words of its name", "Prowler.root");
        choose("ExecuteRunAway");
        enter("float Speed", "9");
        click("Save");
        click("Save to the mod folder");
        assertThat(page.locator(".notice")).containsText("Saved");
        assertThat(outline(temp.resolve("Mine/romfs/Pack/Actor/Prowler.pack") + MEMBER))
                .contains("Speed = 9");
        assertThat(temp.resolve("Mine/romfs/" + table)).isNotEmptyFile();
    }
}
