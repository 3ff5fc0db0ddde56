package dev.ganglion.formats.byml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.GanglionException;
import dev.ganglion.testkit.Corpus;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BymlTest {
    private static final byte[] LOOT = Corpus.bytes(Corpus.project("examples/byml/Loot.bgyml"));

    private static BymlNode value(String yaml) {
        return Byml.fromText("V: " + yaml).root().get("V");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 big-endian", "2 little-endian", "3 big-endian", "4 little-endian", "7 little-endian"})
    void everyVersionAndOrderComesBack(String layout) {
        byte[] binary = Byml.fromText("# ganglion: byml " + layout
                        + "\n{A: [1, 2.5, text, true, null], B: {C: !u 0xffffffff}, 敵: ''}")
                .toBinary();
        assertThat(BymlFormat.INSTANCE.identify(binary)).contains(layout);
        assertThat(Byml.fromText(Byml.fromBinary(binary).toText()).toBinary()).isEqualTo(binary);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "!u 0x10|!u32 16",
                "!l -5|!s64 -5",
                "!ul 16|!u64 0x0000000000000010",
                "!f64 1.5|!d 1.5",
                "16|0x10",
                "1.0e+10|1e+10",
                ".inf|inf.0",
                "!h {1: a}|!h32 {1: a}",
                "!!file AAEC|!!file {Alignment: 4096, Data: !!binary AAEC}",
                "2.0|!f32 2",
                "\"yes\"|yes"
            })
    void thePeersSpellingsMeanTheSame(String ours, String theirs) {
        assertThat(value(theirs)).isEqualTo(value(ours));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"true", "null", "12", "1.5", "0x10", "1e+10", "", " a", "!Parameters", "a: b", "#", "two\nlines"
            })
    void aStringStaysOne(String text) {
        Byml file = new Byml(new BymlNode.Array(List.of(new BymlNode.Str(text))), List.of());
        assertThat(Byml.fromText(file.toText()).root()).isEqualTo(file.root());
    }

    @Test
    void theExampleIsItsText() {
        assertThat(BymlFormat.INSTANCE.sameMeaning(
                        Byml.fromText(new String(Corpus.bytes(Corpus.project("examples/byml/Loot.bgyml.yml")), UTF_8)),
                        Byml.fromBinary(LOOT)))
                .isTrue();
    }

    @Test
    void aFileThatIsCutShortIsRefused() {
        for (int length = 0; length < LOOT.length; length++) {
            byte[] part = Arrays.copyOf(LOOT, length);
            assertThatThrownBy(() -> Byml.fromBinary(part), "at %d", length).isInstanceOf(GanglionException.class);
        }
    }

    /** Arrays of two arrays each, which are all the one at {@code step} bytes further on. */
    private static byte[] nested(int depth, int step) {
        ByteBuffer out = ByteBuffer.allocate(20 + 16 * depth)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("YB".getBytes(UTF_8))
                .putShort((short) 2)
                .putLong(0)
                .putInt(16);
        for (int i = 0; i < depth; i++) {
            int next = out.position() + step;
            out.putInt(0x2C0).putInt(0xC0C0).putInt(next).putInt(next);
        }
        return out.putInt(0xC0).array();
    }

    @Test
    void aCycleIsRefusedAndSharingHasALimit() {
        assertThat(Byml.fromBinary(nested(3, 16)).root().values()).hasSize(2);
        assertThatThrownBy(() -> Byml.fromBinary(nested(1, 0)))
                .isInstanceOf(GanglionException.class)
                .hasMessageContaining("itself");
        assertThatThrownBy(() -> Byml.fromBinary(nested(60, 16)).toText())
                .isInstanceOf(GanglionException.class)
                .hasMessageContaining("limit");
    }
}
