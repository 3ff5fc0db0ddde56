package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the docs show is tried. */
class DocsTest {
    @TempDir
    Path temp;

    private static List<Path> pages() {
        return Stream.concat(
                        Stream.of(Corpus.project("README.md")), Corpus.below(Corpus.project("docs"), ".md").stream())
                .toList();
    }

    private static List<String> matches(Path page, String pattern) {
        return Pattern.compile(pattern)
                .matcher(new String(Disk.read(page), UTF_8))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void everyLinkLeadsSomewhere() {
        for (Path page : pages()) {
            matches(page, "\\]\\((?!https?:)([\\w./-]+)[#)]")
                    .forEach(link -> assertThat(page.resolveSibling(link))
                            .as(page.toString())
                            .exists());
        }
    }

    @Test
    void theLibrarysSnippetsCompile() {
        String imports = Stream.of(
                        "java.util", "dev.ganglion.toolkit", "dev.ganglion.core.sim", "dev.ganglion.formats.ainb")
                .map(name -> "import " + name + ".*;\n")
                .collect(Collectors.joining());
        String body = String.join("\n", matches(Corpus.project("docs/library.md"), "(?s)```java\n(.*?)```"));
        Path source =
                Cli.write(temp.resolve("Snippets.java"), imports + "class Snippets { void all() {\n" + body + "} }");
        assertThat(body).contains("Ganglion.create()");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
    }

    @Test
    void theNamedFormsExampleIsSound() {
        Path file = Cli.write(
                temp.resolve("Coward.root.ainb.named.yml"),
                matches(Corpus.project("docs/named-form.md"), "(?s)```yaml\n(.*?)```")
                        .get(0));
        assertThat(Cli.run("check", file).ok()).contains("0 errors, 0 warnings");
        assertThat(Cli.run("why", file, "ExecuteRunAway").ok()).contains("Life < Courage");
    }
}
