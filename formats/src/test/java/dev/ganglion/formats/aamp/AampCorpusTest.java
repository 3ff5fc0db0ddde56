package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Reading;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.aamp.binary.Words;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AampCorpusTest {
    private static Path binaryOf(Path text, String folder) {
        String relative = Corpus.path("aamp/" + folder).relativize(text).toString();
        relative = relative.substring(0, relative.lastIndexOf('.'));
        return Corpus.path((relative.startsWith("made") ? "aamp/" : "aamp/files/") + relative);
    }

    @Test
    void everyFileComesBackIdenticalThroughText() {
        List<String> hinted = new ArrayList<>();
        for (Path file : Samples.corpus()) {
            Context context = Context.create();
            byte[] binary = Corpus.bytes(file);
            Aamp archive = FORMAT.read(binary, context);
            assertThat(context.findings()).as("%s", file).isEmpty();
            assertThat(Aamp.fromText(archive.toText()).toBinary())
                    .as("%s", file)
                    .isEqualTo(binary);
            archive.hints().forEach(hint -> hinted.add(file.getFileName() + " " + hint));
        }
        assertThat(hinted).containsExactly("Npc_TripMaster_00.mod.bphysics v1 order oead");
    }

    @Test
    void oeadsYamlGivesTheOriginalBytes() {
        for (Path text : Corpus.files("aamp/oead-yaml", ".yml")) {
            Path binary = binaryOf(text, "oead-yaml");
            assertThat(Samples.read(text).root())
                    .as("%s", text)
                    .isEqualTo(Samples.read(binary).root());
            if (!binary.endsWith("Npc_TripMaster_00.mod.bphysics")) {
                assertThat(Samples.read(text).toBinary()).as("%s", text).isEqualTo(Corpus.bytes(binary));
            }
        }
    }

    /** Compares the shape, and the values but for the digits that the other tools round away. */
    private static void assertAlike(Aamp actual, ParameterList expected) {
        UnaryOperator<ParameterValue> typeOnly =
                value -> ParameterValue.of(value.type().toString());
        assertThat(Trees.mapValues(actual.root(), typeOnly)).isEqualTo(Trees.mapValues(expected, typeOnly));
        Deque<ParameterValue> others = new ArrayDeque<>();
        Trees.forEachValue(expected, others::add);
        Trees.forEachValue(actual.root(), value -> {
            ParameterValue other = others.remove();
            if (value.equals(other)) {
                return;
            }
            assertThat(Words.isFloat(value.type(), 2))
                    .as("%s for %s", value, other)
                    .isTrue();
            int[] bits = Words.elements(value);
            for (int i = 0; i < bits.length; i++) {
                float wanted = Float.intBitsToFloat(Words.elements(other)[i]);
                assertThat(Math.abs(Float.intBitsToFloat(bits[i]) - wanted))
                        .isLessThanOrEqualTo(Math.abs(wanted) / 1e5f);
            }
        });
    }

    private static ParameterValue asAamptoolShows(ParameterValue value) {
        if (value instanceof ParameterValue.Str string) {
            return new ParameterValue.Str(string.type(), string.value().split(" ", -1)[0]);
        }
        return value instanceof ParameterValue.U32 number ? new ParameterValue.U32(number.value() & 0xFF) : value;
    }

    @Test
    void thePythonToolsYamlIsRead() {
        for (Path text : Corpus.files("aamp/python-yaml", ".yml")) {
            if (text.getParent().endsWith("published")) {
                Aamp archive = Samples.read(text);
                assertThat(Aamp.fromBinary(archive.toBinary())).isEqualTo(archive);
                assertThat(archive.toText()).doesNotContain("'1e-05'");
            } else {
                assertAlike(
                        Samples.read(text),
                        Samples.read(binaryOf(text, "python-yaml")).root());
            }
        }
    }

    @Test
    void aamptoolsXmlIsImportedWithAWarning() {
        for (Path text : Corpus.files("aamp/aamptool-xml", ".xml")) {
            Context context = Context.create();
            assertThat(FORMAT.recognises(Text.decode(Corpus.bytes(text)))).isTrue();
            Reading.of(FORMAT, Corpus.bytes(text), context);
            assertThat(Samples.rules(context)).containsOnly("lost-content");
            assertAlike(
                    Samples.read(text),
                    Trees.mapValues(
                            Samples.read(binaryOf(text, "aamptool-xml")).root(), AampCorpusTest::asAamptoolShows));
        }
    }

    private static Stream<String> lines(String name) {
        return new String(Corpus.bytes(Corpus.path("aamp-names/" + name)), UTF_8).lines();
    }

    @Test
    void thePublicListsNameNearlyEveryKey() {
        KeyNames names = Samples.dictionary(Stream.concat(
                lines("botw_hashed_names.txt"),
                lines("botw_numbered_names.txt")
                        .flatMap(pattern -> IntStream.range(0, 1000)
                                .mapToObj(i -> String.format(Locale.ROOT, pattern.replaceAll("(%\\d*)u", "$1d"), i)))));
        long keys = 0;
        long unnamed = 0;
        Pattern number = Pattern.compile(" +\\d+: .*");
        for (Path file : Corpus.files("aamp/files", "")) {
            Aamp archive = Samples.read(file);
            keys += FORMAT.keyHashes(archive).count();
            unnamed += archive.toText(names)
                    .lines()
                    .filter(number.asMatchPredicate())
                    .count();
        }
        assertThat(100.0 * unnamed / keys).isLessThan(1.0);
    }

    @Test
    void sequencesAndTheirListsNeedNoDictionary() {
        for (String extension : List.of("bas", "baslist")) {
            for (Path file : Corpus.files("aamp/files/" + extension, "")) {
                assertThat(Samples.read(file).toText()).as("%s", file).doesNotContainPattern("(?m)^ +\\d+: ");
            }
        }
    }

    @Test
    void kindsAreToldByContent() {
        for (Path file : Corpus.files("aamp/files", "")) {
            String extension = file.getParent().getFileName().toString();
            boolean logic = List.of("baiprog", "bas", "baslist", "bxml").contains(extension)
                    && !file.endsWith("DamageReactionTable.bxml");
            assertThat(FileKind.of(Samples.read(file)).extension())
                    .as("%s", file)
                    .isEqualTo(logic ? extension : "aamp");
        }
    }
}
