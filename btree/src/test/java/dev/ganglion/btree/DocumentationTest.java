package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.testkit.Corpus;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the example and the guide's snippets, against the engine's classes alone. */
class DocumentationTest {
    @TempDir
    static Path classes;

    @BeforeAll
    static void compile() throws Exception {
        List<String> snippets = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Corpus.project("docs/btree.md")))
                .results()
                .map(match -> match.group(1))
                // That one needs another artifact, and is what its demo game does.
                .filter(snippet -> !snippet.contains("Live.open"))
                .toList();
        String examples = Corpus.project("examples").toString().replace('\\', '/');
        String body = String.join("\n", snippets.subList(1, snippets.size()))
                .replace("Path.of(\"examples", "Path.of(\"" + examples);
        Path guide = Files.writeString(
                classes.resolve("Guide.java"),
                snippets.get(0) + "public class Guide extends GuardDemo {\npublic static void main(String[] args) {\n"
                        + "try {\n" + body + "System.out.print(foundItsPlace && keptItsPlace);\n"
                        + "} catch (java.io.IOException e) { throw new AssertionError(e); } } }");
        URL engine = BehaviorTree.class.getProtectionDomain().getCodeSource().getLocation();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = {
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-cp",
            Path.of(engine.toURI()).toString(),
            "-d",
            classes.toString(),
            guide.toString(),
            Corpus.project("examples/btree/GuardDemo.java").toString()
        };
        int exit = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);
        assertThat(exit).as(errors.toString(UTF_8)).isZero();
    }

    private static String run(String name, String... arguments) throws Exception {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        URL[] path = {classes.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, BehaviorTree.class.getClassLoader())) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) arguments);
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8);
    }

    @Test
    void theGuideRuns() throws Exception {
        assertThat(run("Guide")).endsWith("true");
    }

    @Test
    void theGuardGivesUpAfterBeingRestoredInMidChase() throws Exception {
        assertThat(run("GuardDemo", Corpus.project("examples/btree/guard.debt").toString()))
                .containsSubsequence(
                        "patrol.toGate",
                        "patrol.toTower",
                        "Stop, thief!",
                        "chase.run",
                        "saved and loaded, with 2.0 s",
                        "chase.run",
                        "out of breath",
                        "the wind",
                        "giveUp.rest",
                        "patrol.toGate")
                .containsOnlyOnce("Stop, thief!");
    }
}
