package dev.ganglion.formats.blackboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.binary.BlackboardWriter;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import dev.ganglion.formats.exb.HostFile;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlackboardCorpusTest {
    @Test
    void everyBlackboardIsWrittenAsItWas() {
        for (HostFile file : HostFile.all()) {
            Blackboard blackboard = file.blackboard();
            Bytes original =
                    file.in().bytesAt(file.blackboardOffset(), file.in().position() - file.blackboardOffset());
            StringPool pool = new StringPool();
            file.strings().all().forEach(pool::append);
            ByteWriter out = ByteWriter.littleEndian(0);
            BlackboardWriter.write(blackboard, file.layout(), out, pool, (patch, at) -> {});
            assertThat(Bytes.of(out.toArray())).as("%s", file).isEqualTo(original);
            assertThat(blackboard.files()).as("%s", file).isEmpty();
        }
    }

    @Test
    void jsonIsThePeersAndComesBack() {
        for (HostFile file : HostFile.all()) {
            BlackboardJson dialect = file.isAinb() ? BlackboardJson.AINB : BlackboardJson.ASB;
            Context context = Context.create();
            JsonWriter json = new JsonWriter(2, 0);
            dialect.write(json, file.blackboard(), context);
            TextNode ours = Text.decode(json.toBytes()).tree();
            assertThat(dialect.read(ours, file.layout(), context)).isEqualTo(file.blackboard());
            assertThat(context.findings()).isEmpty();
            // The reference tool has applied the enum patches of that file.
            if (!file.toString().contains("EnumPatches")) {
                file.json()
                        .ifPresent(theirs -> assertThat(ours)
                                .as("%s", file)
                                .isEqualTo(theirs.get("Blackboard").orElseThrow()));
            }
        }
    }

    @Test
    void theOldToolsEntriesAreThoseOfTheBinary() {
        List<HostFile> binaries = HostFile.all();
        for (Path old : Corpus.files("ainb/legacy-json", ".json")) {
            Mapping root = Text.decode(Corpus.bytes(old)).tree().asMapping();
            TextNode node = root.keys().stream()
                    .filter(key -> key.endsWith("Parameters"))
                    .findFirst()
                    .flatMap(root::get)
                    .orElse(Scalar.NULL);
            String name = old.getFileName().toString().replace(".json", ".ainb");
            Blackboard stored = binaries.stream()
                    .filter(file -> file.path().endsWith(name))
                    .findFirst()
                    .orElseThrow()
                    .blackboard();
            Context context = Context.create();
            assertThat(BlackboardJson.OLD_AINB
                            .read(node, BlackboardLayout.AINB, context)
                            .entries())
                    .as("%s", old)
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("inherit")
                    .isEqualTo(stored.entries());
            assertThat(context.findings()).isEmpty();
        }
    }
}
