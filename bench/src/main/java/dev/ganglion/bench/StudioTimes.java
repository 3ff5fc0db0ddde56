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

/** From the click on a large file to its graph on the screen, and from an edit to its showing there, timed in the page. */
final class StudioTimes {
    private static final String TIMED = """
            async ([act, done]) => {
              const start = performance.now();
              document.querySelector(act).click();
              while (!document.querySelector(done)) await new Promise(requestAnimationFrame);
              await new Promise(requestAnimationFrame);
              return performance.now() - start;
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
                double open = millis(page, "a.row[title^='" + name + "']", ".card");
                List<Double> edits = edits(page);
                All.row(
                        "%s | opens in %.0f ms | first edit %.0f ms, median of %d %.0f ms",
                        name, open, edits.get(0), edits.size(), All.median(edits));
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
            page.waitForTimeout(1000);
            int nodes = page.locator(".react-flow__node").count();
            edits.add(millis(page, "[aria-label=Duplicate]", ".react-flow__node:nth-child(" + (nodes + 1) + ")"));
        }
        return edits;
    }

    private static double millis(Page page, String click, String shown) {
        return ((Number) requireNonNull(page.evaluate(TIMED, List.of(click, shown)))).doubleValue();
    }
}
