package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.ganglion.archive.Disk;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.tree.Schemas;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The files that are made from the code. Run with {@code -Dupdate} to write them again. */
class GeneratedFilesTest {
    private static void assertCurrent(String path, String content) {
        if (System.getProperty("update") != null) {
            Cli.write(Corpus.project(path), content);
        }
        assertThat(Corpus.project(path))
                .as("run 'mvn verify -Dupdate' to write it again")
                .content(UTF_8)
                .isEqualTo(content);
    }

    @Test
    void theDocsListEveryRule() {
        String page = new String(Disk.read(Corpus.project("docs/checks.md")), UTF_8);
        String header = "| Rule | Severity | Fault | Fix |\n| --- | --- | --- | --- |\n";
        String rows = Ganglion.rules().stream()
                .map(rule -> Stream.of("`" + rule.id() + "`", rule.severity().toString(), rule.summary(), rule.fix())
                        .map(cell -> cell.replace("|", "\\|").replace("<", "&lt;"))
                        .collect(Collectors.joining(" | ", "| ", " |\n")))
                .collect(Collectors.joining());
        assertCurrent("docs/checks.md", page.substring(0, page.indexOf(header)) + header + rows);
        assertThat(Ganglion.rules()).extracting(Rule::id).doesNotHaveDuplicates();
    }

    @Test
    void theSchemasAreCurrent() {
        Schemas.names()
                .forEach(name -> assertCurrent(
                        "schemas/" + name + ".schema.json",
                        Cli.run("schema", name).ok()));
    }

    @Test
    void theSchemasTakeTheExamplesAndRefuseAMisspeltKey() {
        for (Path file : Corpus.below(Cli.example(""), "")) {
            String name = Disk.nameOf(file);
            if (name.matches(".*\\.(ainb|asb|baev|baiprog|bas|baslist|bdrop|debt|msn|named\\.yml|scenario\\.yml)")) {
                Mapping tree = Text.of(
                                name.endsWith(".yml")
                                        ? new String(Disk.read(file), UTF_8)
                                        : Cli.run("convert", file, "--to", "named", "-o", "-")
                                                .ok())
                        .tree()
                        .asMapping();
                JsonSchema schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                        .getSchema(Ganglion.schema(
                                tree.get("format").map(TextNode::asString).orElse("scenario")));
                assertThat(schema.validate(JsonWriter.line(tree), InputFormat.JSON))
                        .as(name)
                        .isEmpty();
                assertThat(schema.validate(JsonWriter.line(tree.with("nodse", Scalar.NULL)), InputFormat.JSON))
                        .as(name)
                        .isNotEmpty();
            }
        }
    }
}
