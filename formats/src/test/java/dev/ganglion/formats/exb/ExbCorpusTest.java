package dev.ganglion.formats.exb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.binary.ExbReader;
import dev.ganglion.formats.exb.binary.ExbWriter;
import dev.ganglion.formats.exb.text.AsbExbJson;
import dev.ganglion.formats.exb.text.ExbJson;
import dev.ganglion.formats.exb.text.OldExpressions;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ExbCorpusTest {
    @Test
    void everyBlockIsWrittenAsItWas() {
        List<HostFile> files = HostFile.withExpressions();
        assertThat(files).hasSizeGreaterThan(60);
        for (HostFile file : files) {
            Context context = Context.create();
            ByteReader block = file.block();
            assertThat(ExbWriter.write(ExbReader.read(block, context)))
                    .as("%s", file)
                    .isEqualTo(block.bytesAt(0, block.size()).toArray());
            assertThat(context.findings()).isEmpty();
        }
    }

    private static byte[] json(HostFile file, Exb exb, Context context) {
        JsonWriter json = new JsonWriter(2, 0);
        if (file.isAinb()) {
            ExbJson.write(json, exb, exb.instanceCount(), context);
        } else {
            AsbExbJson.write(json, exb, exb.instanceCount(), context);
        }
        return json.toBytes();
    }

    @Test
    void plainJsonIsThePeers() {
        int compared = 0;
        for (HostFile file : HostFile.withExpressions()) {
            if (file.json().isPresent()) {
                // The reference tool prints DEC as INC.
                String ours = new String(json(file, file.exb(), Context.create().withPlain(true)), UTF_8);
                assertThat(Text.of(ours.replace(" DEC ", " INC ")).tree())
                        .as("%s", file)
                        .isEqualTo(file.json().get().get("Expressions").orElseThrow());
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(55);
    }

    @Test
    void everyBlockComesBackFromBothDialects() {
        for (HostFile file : HostFile.withExpressions()) {
            Exb exb = file.exb();
            Context context = Context.create();
            JsonWriter ainb = new JsonWriter(2, 0);
            ExbJson.write(ainb, exb, 7, context);
            JsonWriter asb = new JsonWriter(4, 0);
            AsbExbJson.write(asb, exb, 7, context);
            assertThat(ExbJson.read(Text.decode(ainb.toBytes()).tree(), 7, context))
                    .as("%s", file)
                    .isEqualTo(exb);
            assertThat(AsbExbJson.read(Text.decode(asb.toBytes()).tree(), 7, context))
                    .as("%s", file)
                    .isEqualTo(exb);
            assertThat(context.findings()).isEmpty();
        }
    }

    @Test
    void theOldToolsExpressionsAreThoseOfTheBinary() {
        List<HostFile> binaries = HostFile.withExpressions();
        int compared = 0;
        for (Path old : Corpus.files("ainb/legacy-json", ".json")) {
            String name = old.getFileName().toString().replace(".json", ".ainb");
            Deque<TextNode> open =
                    new ArrayDeque<>(List.of(Text.decode(Corpus.bytes(old)).tree()));
            while (!open.isEmpty()) {
                TextNode node = open.pop();
                if (node instanceof Sequence list) {
                    open.addAll(list.items());
                } else if (node instanceof Mapping mapping) {
                    mapping.entries().forEach(entry -> open.add(entry.value()));
                    Optional<TextNode> inline = mapping.get("Function").or(() -> mapping.get("Expression"));
                    if (inline.isPresent()) {
                        int index = mapping.get("EXB Index")
                                .or(() -> mapping.get("Expression Index"))
                                .orElseThrow()
                                .asInt();
                        Expression stored = binaries.stream()
                                .filter(file -> file.path().endsWith(name))
                                .findFirst()
                                .orElseThrow()
                                .exb()
                                .expressions()
                                .get(index);
                        Context context = Context.create();
                        assertThat(OldExpressions.read(inline.get(), index, context)
                                        .withMemory(stored.memory()))
                                .as("%s", old)
                                .isEqualTo(stored);
                        assertThat(context.findings()).isEmpty();
                        compared++;
                    }
                }
            }
        }
        assertThat(compared).isEqualTo(14);
    }
}
