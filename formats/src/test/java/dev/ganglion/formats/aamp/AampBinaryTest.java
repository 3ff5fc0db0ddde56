package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static dev.ganglion.formats.aamp.Samples.holding;
import static dev.ganglion.formats.aamp.Samples.patched;
import static dev.ganglion.formats.aamp.Samples.wordAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AampBinaryTest {
    // In a file from Samples.holding: the root, its object and the first parameter.
    private static final int ROOT = 0x34;
    private static final int PARAMETER = 0x48;

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> Aamp.fromBinary(file))
                .isInstanceOf(GanglionException.class)
                .hasMessageContaining("offset 0x")
                .hasMessageContaining(message);
    }

    private static List<String> warningsOf(byte[] file) {
        Context context = Context.create();
        FORMAT.read(file, context);
        return Samples.rules(context);
    }

    private static byte[] throughText(byte[] file) {
        return Aamp.fromText(Aamp.fromBinary(file).toText()).toBinary();
    }

    @Test
    void examplesAgreeWithTheirText() {
        assertThat(Samples.exampleNames()).hasSize(7);
        for (String name : Samples.exampleNames()) {
            String text = Samples.exampleText(name + ".yml");
            assertThat(Aamp.fromText(text).toBinary()).as(name).isEqualTo(Samples.exampleBytes(name));
            assertThat(Samples.example(name).toText(Samples.exampleDictionary()))
                    .isEqualTo(text);
        }
    }

    @Test
    void everyTruncationIsRefused() {
        byte[] file = Samples.exampleBytes("Sentry.baslist");
        for (int length = 0; length < file.length; length++) {
            assertRefused(Arrays.copyOf(file, length), "");
        }
    }

    @Test
    void damageIsNamed() {
        byte[] file = holding(ParameterValue.of("abc")).toBinary();
        assertRefused(patched(file, 0, 0), "magic 'AAMP'");
        assertRefused(patched(file, 4, 3), "found version 3");
        assertRefused(patched(file, 4, 2 << 24), "big-endian");
        assertRefused(patched(file, 8, 2), "big-endian");
        assertRefused(patched(file, 8, 1), "not UTF-8");
        assertRefused(patched(file, 0x14, -4), "the root list");
        assertRefused(patched(file, 0x20, -1), "4294967295 parameters");
        assertRefused(patched(file, ROOT + 4, 1 << 16), "would hold itself");
        assertRefused(patched(file, ROOT + 8, 900 << 16 | 3), "900 records");
        assertRefused(patched(file, PARAMETER + 4, 21 << 24 | 2), "found 21");
        assertRefused(patched(file, PARAMETER + 4, 20 << 24 | 9), "past the end");
        assertRefused(patched(file, PARAMETER + 4, 4 << 24 | 2), "a value needs 12 bytes");
        assertRefused(patched(file, PARAMETER + 4, 13 << 24 | 3), "a buffer needs");
        assertRefused(patched(file, PARAMETER + 8, 0x61616161), "no NUL");
    }

    @Test
    void aHeaderThatDisagreesIsAWarning() {
        byte[] file = holding(ParameterValue.of(1)).toBinary();
        assertThat(warningsOf(patched(file, 0x1C, 2))).contains("aamp.header");
        assertThat(warningsOf(patched(file, 0x0C, file.length - 4))).contains("aamp.header");
        assertThat(throughText(patched(file, 0x1C, 2))).isEqualTo(file);
    }

    @Test
    void trailingBytesAreKept() {
        byte[] file = holding(ParameterValue.of(1)).toBinary();
        byte[] longer = Arrays.copyOf(file, file.length + 3);
        assertThat(warningsOf(longer)).containsExactly("aamp.trailing-bytes");
        assertThat(throughText(longer)).isEqualTo(longer);
    }

    @Test
    void whatCannotBeKeptIsAnOddity() {
        byte[] file = holding(ParameterValue.of(true)).toBinary();
        assertThat(warningsOf(patched(file, PARAMETER + 8, 2))).containsExactly("oddity");
        byte[] padded = patched(holding(ParameterValue.of("a")).toBinary(), PARAMETER + 8, 0x7F000061);
        assertThat(warningsOf(padded)).containsExactly("oddity");
    }

    private static int dataOffset(byte[] file, int parameter) {
        int record = PARAMETER + 8 * parameter;
        return record + 4 * (wordAt(file, record + 4) & 0xFFFFFF) - PARAMETER - 8 * wordAt(file, 0x20);
    }

    @Test
    void aValueGoesToTheFirstMatchEvenIfItsTwinCompletedThat() {
        ParameterValue zeros = ParameterValue.of(Vector3.ZERO);
        byte[] file = holding(ParameterValue.of(7), ParameterValue.of(false), zeros, zeros, ParameterValue.of(0f))
                .toBinary();
        assertThat(IntStream.range(0, 5).map(i -> dataOffset(file, i))).containsExactly(0, 4, 8, 4, 4);
    }

    @Test
    void equalBuffersAreSharedAndReadable() {
        ParameterValue buffer = ParameterValue.Buffer.of(ParameterType.BUFFER_INT, 5, 6);
        byte[] file = holding(buffer, buffer).toBinary();
        assertThat(List.of(dataOffset(file, 0), dataOffset(file, 1))).containsExactly(4, 4);
        assertThat(Aamp.fromBinary(file)).isEqualTo(holding(buffer, buffer));
    }

    @Test
    void whatDoesNotFitIsRefused() {
        List<ParameterObject> objects = IntStream.range(0, 33_000)
                .mapToObj(i -> new ParameterObject(i, List.of()))
                .toList();
        assertThatThrownBy(Aamp.of(objects, List.of())::toBinary).hasMessageContaining("16-bit offsets");
        ParameterValue[] many = new ParameterValue[65_536];
        Arrays.fill(many, ParameterValue.of(1));
        assertThatThrownBy(holding(many)::toBinary).hasMessageContaining("65535 parameters in one object");
        assertThatThrownBy(holding(new ParameterValue.Str(ParameterType.STRING32, "待".repeat(11)))::toBinary)
                .hasMessageContaining("at most 31 bytes");
    }

    /** Lists in a row, each of which has the next {@code width} as its children. */
    private static byte[] sharedLists(int count, int width) {
        ByteWriter out = ByteWriter.littleEndian(64).bytes(holding().toBinary(), 0, ROOT);
        for (int i = 0; i < count; i++) {
            out.s32(i).s32(Math.min(width, count - 1 - i) << 16 | 3).s32(0);
        }
        return out.s32At(0x0C, out.position()).toArray();
    }

    @Test
    void sharedRecordsAndNestingAreBounded() {
        assertRefused(sharedLists(60, 2), "shared records");
        assertRefused(sharedLists(300, 1), "levels of nesting");
        assertThat(FORMAT.keyHashes(Aamp.fromBinary(sharedLists(4, 2)))).hasSize(7);
    }

    @Test
    void hintsOfVersion1StillApply() throws IOException {
        String text = Samples.resource("hints-v1.yml");
        byte[] file = Aamp.fromText(text).toBinary();
        assertThat(warningsOf(file)).containsExactly("aamp.trailing-bytes");
        assertThat(Aamp.fromBinary(file).toText()).isEqualTo(text);
        assertThat(wordAt(file, 0x2C)).isEqualTo(1);
    }

    @Test
    void staleAndMalformedHintsDoNoHarm() {
        String text = Samples.exampleText("Sentry.baiprog.yml");
        for (String hint : List.of(
                "v1 interleave 0:9,4294967295 2:1 x",
                "v1 nans 1",
                "v1 order what",
                "v1 unknown-words 0",
                "v9 x y",
                "")) {
            byte[] file = Aamp.fromText(text + "# ganglion: " + hint + "\n").toBinary();
            assertThat(Aamp.fromBinary(file).root())
                    .isEqualTo(Samples.example("Sentry.baiprog").root());
        }
    }

    @Test
    void version1IsReadAsUnverified() {
        ByteWriter out = ByteWriter.littleEndian(128)
                .utf8("AAMP")
                .s32(1)
                .s32(3)
                .s32(0)
                .s32(0)
                .s32(4)
                .string("xml");
        out.s32(16 + 61).s32(KeyNames.hash("param_root")).s32(0).s32(1);
        out.s32(61).s32(3).s32(KeyNames.hash("Common")).s32(99);
        out.s32(13).s32(0).s32(KeyNames.hash("Value0")).put(1);
        out.s32(16).s32(1).s32(KeyNames.hash("Value1")).f32(1.5f);
        out.s32(16).s32(20).s32(KeyNames.hash("Value2")).string("abc");
        byte[] file = out.s32At(0x0C, out.position()).toArray();
        assertThat(warningsOf(file)).containsExactly("unverified-version");
        Aamp archive = Aamp.fromText(Aamp.fromBinary(file).toText());
        Context context = Context.create();
        assertThat(FORMAT.write(archive, context))
                .isEqualTo(holding(ParameterValue.of(true), ParameterValue.of(1.5f), ParameterValue.of("abc"))
                        .toBinary());
        assertThat(Samples.rules(context)).containsExactly("lost-content");
        assertRefused(patched(file, 0x1C, 400), "a list needs 400 bytes");
    }

    private static Aamp cloth(String name) {
        return new Aamp("phcl", 0, holding(ParameterValue.of(name)).root(), List.of());
    }

    private static byte[] phive(Aamp archive) {
        ByteWriter out = ByteWriter.littleEndian(256).utf8("Phive\0").zeros(42).repeat('c', 32);
        out.bytes(archive.toBinary()).align(16);
        return out.s32At(0x10, 80)
                .s32At(0x14, out.position())
                .s32At(0x1C, out.position() - 80)
                .toArray();
    }

    @Test
    void aClothFileKeepsItsCloth() {
        byte[] file = phive(cloth("a"));
        assertThat(FORMAT.identify(file)).isPresent();
        assertThat(FORMAT.identify(patched(file, 80, 0))).isEmpty();
        assertThat(warningsOf(file)).isEmpty();
        Context over = Context.create().replacing(file);
        assertThat(FORMAT.write(Aamp.fromBinary(file), over)).isEqualTo(file);
        assertThat(over.findings()).isEmpty();
        assertThat(FORMAT.write(cloth("b".repeat(40)), over)).isEqualTo(phive(cloth("b".repeat(40))));
        assertThatThrownBy(() -> FORMAT.write(holding(), over)).hasMessageContaining("type phcl");
        assertRefused(Arrays.copyOf(file, 120), "cut short");
    }

    @Test
    void otherClothIsADifferenceAndIsNeverDroppedSilently() {
        byte[] file = phive(cloth("a"));
        Aamp mod = Aamp.fromBinary(patched(file, 60, 1));
        NamedForm<Aamp> form = FORMAT.named().orElseThrow();
        Named named = form.toNamed(mod, Context.create().withPlain(true));
        assertThat(named.tree())
                .isNotEqualTo(
                        form.toNamed(Aamp.fromBinary(file), Context.create()).tree());
        Context over = Context.create().replacing(file);
        assertThat(FORMAT.write(Aamp.fromText(named.toYaml()), over)).isEqualTo(file);
        assertThat(Samples.rules(over)).containsExactly("lost-content");
    }

    @Test
    void aBareSectionDoesNotPassForAClothFile() {
        Context context = Context.create();
        FORMAT.write(cloth("a"), context);
        assertThat(Samples.rules(context)).containsExactly("aamp.bare-section");
        assertThat(FORMAT.binaryName("Cape.bphcl", cloth("a"))).isEqualTo("Cape.bphcl.aamp");
    }

    @ParameterizedTest
    @CsvSource({"X.baiprog,X.baiprog", "X.aiprog,X.baiprog", "X.physics,X.bphysics", "X,X.bas", "X.v2,X.v2.bas"})
    void binariesAreNamedAsThePeersNameThem(String stem, String name) {
        assertThat(FORMAT.binaryName(stem, Samples.example("Sentry_Wait.bas"))).isEqualTo(name);
    }

    private static long overhead(String name, ResourceSize.Platform platform) {
        byte[] file = Samples.exampleBytes(name);
        return FORMAT.resourceSize(name, file, platform).orElseThrow().value() - ResourceSize.rounded(file.length);
    }

    @Test
    void sizesFollowTheFormulas() {
        assertThat(overhead("Sentry.baiprog", ResourceSize.Platform.BOTW_SWITCH))
                .isEqualTo(1797 + 10 * 201 + 2 * 167 + 158 + 5 * 4 + 11 * 2 + 7 * 48 + 48 + 10 * 41);
        assertThat(overhead("Sentry_Attack.bas", ResourceSize.Platform.BOTW_WII_U))
                .isEqualTo(1228 + 3 * 140 + 2 * 24 + 3 * 56 + 68 + 84 + 2 * 43);
        assertThat(overhead("Sentry.baslist", ResourceSize.Platform.BOTW_WII_U))
                .isEqualTo(1072 + 3 * 72 + 100 + 214 + 2 * 63 + 24);
        assertThat(overhead("Sentry.bdrop", ResourceSize.Platform.BOTW_SWITCH)).isEqualTo(1100 + 2 * 88 + 9 * 36);
        assertThat(overhead("Sentry.bxml", ResourceSize.Platform.BOTW_SWITCH)).isEqualTo(2340 + 2 * 4);
        assertThat(FORMAT.resourceSize("X.bphhb", new byte[33], ResourceSize.Platform.TOTK))
                .contains(new ResourceSize(320, true));
        assertThat(FORMAT.resourceSize("X.bksky", holding().toBinary(), ResourceSize.Platform.BOTW_SWITCH))
                .isEmpty();
    }
}
