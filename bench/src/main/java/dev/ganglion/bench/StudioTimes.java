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

/** From the click on a large file to its graph on the screen, and from an edit to its sketch and its layout, timed in the page. */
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
                List<List<Double>> edits = edits(page);
                All.row(
                        "%s | opens in %.0f ms | edit shows in %.0f ms | is laid out in %.0f ms, the first in %.0f ms",
                        name,
                        open,
                        median(edits, 0),
                        median(edits, 1),
                        edits.get(0).get(1));
            } finally {
                studio.destroy();
                studio.waitFor();
            }
        }
    }

    private static double median(List<List<Double>> edits, int stage) {
        return All.median(edits.stream().map(times -> times.get(stage)).toList());
    }

    private static List<List<Double>> edits(Page page) {
        List<List<Double>> edits = new ArrayList<>();
        page.locator(".react-flow__node").last().dispatchEvent("click");
        for (int i = 0; i < 9; i++) {
            page.waitForSelector(".text[aria-busy=false]");
            page.waitForTimeout(1000);
            String chosen = page.locator(CHOSEN).getAttribute("data-id");
            String laidOut = CHOSEN + ":not([data-id='" + chosen + "'])";
            edits.add(millis(page, "[aria-label=Duplicate]", ".pending, " + laidOut, laidOut));
        }
        return edits;
    }

    private static List<Double> millis(Page page, String click, String... stages) {
        return ((List<?>) requireNonNull(page.evaluate(TIMED, List.of(click, List.of(stages)))))
                .stream().map(time -> ((Number) time).doubleValue()).toList();
    }
}
