package dev.ganglion.toolkit.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.notation.Markup;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Tested;
import java.nio.file.Path;

/** The results of {@code test} as the JUnit XML that build servers read. */
public final class JUnitReport {
    private JUnitReport() {}

    public static void write(Outcome<Tested> outcome, Path file) {
        StringBuilder cases = new StringBuilder();
        int tests = outcome.failures().size();
        int failed = 0;
        for (Tested tested : outcome.results()) {
            if (tested instanceof Tested.Verdict verdict) {
                tests++;
                failed += verdict.passed() ? 0 : 1;
                cases.append(
                        testCase(verdict.file(), verdict.scenario(), "failure", String.join("\n", verdict.failures())));
            }
        }
        outcome.failures()
                .forEach(error -> cases.append(
                        testCase("ganglion", error.place().location(), "error", String.valueOf(error.getMessage()))));
        String xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"ganglion\" tests=\"" + tests
                + "\" failures=\"" + failed + "\" errors=\""
                + outcome.failures().size() + "\">\n" + cases + "</testsuite>\n";
        Disk.write(file, xml.getBytes(UTF_8));
    }

    private static String testCase(String file, String scenario, String element, String problem) {
        String start = "  <testcase classname=\"" + Markup.escape(file) + "\" name=\"" + Markup.escape(scenario) + "\"";
        return problem.isEmpty()
                ? start + "/>\n"
                : start + ">\n    <" + element + " message=\""
                        + Markup.escape(problem.lines().findFirst().orElse("")) + "\">" + Markup.escape(problem) + "</"
                        + element + ">\n  </testcase>\n";
    }
}
