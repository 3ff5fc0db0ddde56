package dev.ganglion.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Browser;
import dev.ganglion.testkit.Corpus;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** From the click on a large file to its graph on the screen, from an edit to its drawing, and the frames of a drag; timed in the page. */
final class StudioTimes {
    private static final String CHOSEN = ".react-flow__node.selected";
    private static final String TIMED = """
            async ([act, stages]) => {
              const start = performance.now();
              const times = [];
              document.querySelector(act).click();
              for (const stage of stages) {
                while (!document.querySelector(stage)) {
                  if (performance.now() - start > 20000) throw new Error(stage + " never showed");
                  await new Promise(requestAnimationFrame);
                }
                await new Promise(requestAnimationFrame);
                times.push(performance.now() - start);
              }
              return times;
            }""";

    private static final String DRAG = """
            async () => {
              const node = document.querySelector(".react-flow__node");
              const before = node.style.transform;
              const {x, y} = node.getBoundingClientRect();
              const send = (to, type, by) => to.dispatchEvent(
                  new MouseEvent(type, {bubbles: true, view: window, buttons: 1, clientX: x + by, clientY: y + by}));
              send(node, "mousedown", 1);
              let start;
              for (let frame = -10; frame < 120; frame++) {
                start = frame === 0 ? performance.now() : start;
                send(window, "mousemove", 30 + frame);
                await new Promise(requestAnimationFrame);
              }
              const rate = 120000 / (performance.now() - start);
              if (node.style.transform === before) throw new Error("the node did not move");
              send(window, "mouseup", 150);
              return rate;
            }""";

    private StudioTimes() {}

    static void report() throws IOException, InterruptedException {
        Path folder = All.scratch("studio");
        for (String file : List.of(Growth.LARGEST_AINB, Growth.LARGEST_ASB)) {
            String name = Disk.nameOf(Corpus.path(file));
            Disk.write(folder.resolve(name), Corpus.bytes(Corpus.path(file)));
            Process studio = new ProcessBuilder(
                            Corpus.project("ganglion").toString(),
                            "studio",
                            folder.toString(),
                            "--no-browser",
                            "--quiet")
                    .start();
            try (BufferedReader out = studio.inputReader(UTF_8);
                    Browser browser = new Browser()) {
                Page page = browser.newPage();
                page.navigate(out.readLine());
                page.waitForSelector("a.row");
                page.waitForTimeout(2000);
                double open =
                        millis(page, "a.row[title^='" + name + "']", ".card").get(0);
                List<Double> edits = edits(page);
                All.row(
                        "%s | opens in %.0f ms | an edit is drawn in %.0f ms, the first in %.0f ms | %s",
                        name, open, All.median(edits), edits.get(0), drag(page));
            } finally {
                studio.destroy();
                studio.waitFor();
            }
        }
    }

    private static List<Double> edits(Page page) {
        List<Double> edits = new ArrayList<>();
        page.locator(".react-flow__node").last().dispatchEvent("click");
        for (int i = 0; i < 9; i++) {
            page.waitForSelector(".text[aria-busy=false]");
            page.waitForTimeout(500);
            String chosen = page.locator(CHOSEN).getAttribute("data-id");
            edits.add(millis(page, "[aria-label=Duplicate]", CHOSEN + ":not([data-id='" + chosen + "'])")
                    .get(0));
        }
        return edits;
    }

    /** Unfolds the graph, zooms out until 300 nodes are drawn, and moves one in each frame. */
    private static String drag(Page page) {
        page.getByLabel("Entry point").selectOption("");
        page.waitForSelector(".canvas[aria-busy=false]");
        page.getByTitle("Unfold everything").click();
        page.waitForTimeout(500);
        page.waitForSelector(".canvas[aria-busy=false]");
        for (int i = 0; i < 20 && page.locator(".card").count() < 300; i++) {
            page.getByLabel("Zoom out").click();
            page.waitForTimeout(300);
        }
        // The graph is a tall column, of which the least zoom shows only so much.
        for (int height = 1100; page.locator(".card").count() < 300; height += 100) {
            if (height > 4000) {
                throw new IllegalStateException("300 nodes never came in sight");
            }
            page.setViewportSize(1700, height);
            page.waitForTimeout(300);
        }
        page.waitForTimeout(1000);
        return String.format(
                Locale.ROOT,
                "a drag among %d nodes has %.0f frames a second",
                page.locator(".card").count(),
                ((Number) requireNonNull(page.evaluate(DRAG))).doubleValue());
    }

    private static List<Double> millis(Page page, String click, String... stages) {
        return ((List<?>) requireNonNull(page.evaluate(TIMED, List.of(click, List.of(stages)))))
                .stream().map(time -> ((Number) time).doubleValue()).toList();
    }
}
