package dev.ganglion.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.SelectOption;
import dev.ganglion.archive.Disk;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.run.Timeline;
import dev.ganglion.toolkit.run.TraceJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After any stepping, going back and changing of answers, each tick showed what {@code run --json} says of the saved scenario. */
class DebuggerPropertyTest extends InBrowser {
    private static final List<String> NUMBERS = List.of("0", "1", "2", "8", "30");

    /** What is on screen at one tick. {@code cards} says of each node whether it is lit as active. */
    private record Shown(
            List<String> events,
            Map<String, Boolean> cards,
            String result,
            List<String> clips,
            Map<String, String> variables) {}

    @ParameterizedTest
    @CsvSource({
        "ainb/Prowler.root.ainb, Prowler, 11",
        "ainb/Prowler.root.ainb, Prowler, 12",
        "asb/Hero.root.asb, Hero, 3",
        "aamp/Sentry.baiprog, Sentry, 4",
        "aamp/Sentry_Move.bas, Sentry_Move, 5",
        "btree/guard.debt, guard, 6",
        "i76/convoy.msn.yml, convoy, 7"
    })
    void whatEachTickShowedIsWhatTheSavedScenarioRuns(String file, String name, int seed) {
        Random random = new Random(seed);
        open("work/" + file);
        debug();
        labelled("Load a scenario").selectOption(name + ".scenario.yml");
        settle();
        // The last is the present tick's.
        List<Shown> shown = new ArrayList<>();
        for (int move = 0; move < 24 || shown.size() < 3; move++) {
            int choice = random.nextInt(10);
            if (choice < 3) {
                changeAnAnswer(random);
            } else if ((choice < 5 && shown.size() > 1)
                    || page.locator(".debug .verdict").isVisible()) {
                labelled("Step back").click();
                shown.remove(shown.size() - 1);
            } else {
                labelled("Step").click();
                assertThat(labelled("Tick")).hasText("Tick " + shown.size());
                shown.add(onScreen());
            }
        }
        List<Event> run = new ArrayList<>();
        Path scenario = saveScenario(file.substring(0, file.indexOf('/') + 1) + name);
        Ganglion.create()
                .run(
                        temp.resolve("work/" + file).toString(),
                        RunOptions.defaults().withScenario(scenario),
                        run::add)
                .orThrow();
        for (int tick = 0; tick < shown.size(); tick++) {
            int now = tick;
            assertShows(
                    shown.get(tick),
                    run.stream()
                            .filter(event -> event.tick() == now && !(event instanceof Event.End))
                            .toList(),
                    "tick " + tick + " of " + Text.decode(Disk.read(scenario)).content());
        }
    }

    /** The seed and the clips' lengths are left alone, since they change the past too. */
    private void changeAnAnswer(Random random) {
        Locator boxes = page.locator(
                ".world :is(input, select):not([aria-label=Seed], [aria-label=Filter], [aria-label$=' frames'], [aria-label$=' loops'])");
        Locator box = boxes.nth(random.nextInt(boxes.count()));
        int choices = box.locator("option").count();
        if (choices > 0) {
            box.selectOption(new SelectOption().setIndex(random.nextInt(choices)));
        } else if ("checkbox".equals(box.getAttribute("type"))) {
            box.click();
        } else {
            box.fill(NUMBERS.get(random.nextInt(NUMBERS.size())));
            box.press("Enter");
        }
        settle();
    }

    @SuppressWarnings("unchecked")
    private Shown onScreen() {
        assertThat(page.locator(".canvas[aria-busy=false]")).isVisible();
        return new Shown(
                (List<String>) page.locator(".events button")
                        .evaluateAll(
                                "all => all.map(each => [each.className, each.title, each.textContent].join('|'))"),
                (Map<String, Boolean>)
                        page.locator(".react-flow__node-card")
                                .evaluateAll(
                                        "all => Object.fromEntries(all.map(each => [each.dataset.id, each.classList.contains('active')]))"),
                String.join("", page.locator(".badge.result").allTextContents()),
                page.locator(".lane.clip span").allTextContents().stream()
                        .filter(lane -> lane.contains("%"))
                        .toList(),
                (Map<String, String>)
                        page.locator(".world :is(input, output)")
                                .evaluateAll(
                                        "all => Object.fromEntries(all.map(each => [each.ariaLabel, each.type === 'checkbox' ? `${each.checked}` : each.value]))"));
    }

    private static void assertShows(Shown shown, List<Event> events, String why) {
        Mapping state = TraceJson.of(
                events.stream().filter(Event.Tick.class::isInstance).findFirst().orElseThrow());
        assertThat(shown.events)
                .as(why)
                .isEqualTo(events.stream()
                        .filter(event -> !Timeline.describe(event).isEmpty())
                        .map(event -> String.join(
                                "|",
                                Trees.text(TraceJson.of(event), "event"),
                                Trees.text(TraceJson.of(event), "node"),
                                Timeline.describe(event)))
                        .toList());
        Fields line = Fields.of(state, "a tick");
        // A trace has a called file's nodes after their caller, which in a tree is the subtree "patrol".
        Set<String> active = line.list("active", TextNode::asString).stream()
                .flatMap(id -> Stream.of(id.split(">|(?<=^patrol)\\.")))
                .collect(Collectors.toSet());
        assertThat(shown.cards)
                .as(why)
                .isNotEmpty()
                .allSatisfy(
                        (id, lit) -> assertThat(lit).as(id + " in " + active).isEqualTo(active.contains(id)));
        assertThat(shown.result).as(why).isEqualTo(line.string("result", ""));
        assertThat(shown.clips).as(why).hasSize((int) line.list("playing", clip -> Trees.text(clip, "name")).stream()
                .distinct()
                .count());
        for (TextNode clip : line.list("playing")) {
            long percent = Math.round(100 * Double.parseDouble(Trees.text(clip, "weight")));
            assertThat(shown.clips)
                    .as(why)
                    .anyMatch(lane ->
                            lane.startsWith(Trees.text(clip, "name") + " ") && lane.contains(" " + percent + "%"));
        }
        Map<String, Value> set = new HashMap<>();
        events.stream()
                .filter(Event.Set.class::isInstance)
                .map(Event.Set.class::cast)
                .forEach(event -> set.put(event.name(), event.value()));
        set.forEach((name, value) -> assertThat(shown.variables.get(name))
                .as(name + " in " + why)
                .isEqualTo(value.toNode().toString().replaceFirst("\\.0$", "")));
    }
}
