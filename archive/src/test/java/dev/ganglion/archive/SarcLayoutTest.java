package dev.ganglion.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where members lie. A misplaced one crashes the game. */
class SarcLayoutTest {
    private static final Map<String, byte[]> MEMBERS =
            Map.of("a", new byte[5], "bb", new byte[70], "ccc", new byte[1], "0x00000007", new byte[9]);

    private static Item item(byte[] archive) {
        return Item.of(Location.of(Path.of("x")), archive, new ZstdDictionaries(List.of()));
    }

    private static int start(byte[] archive, String name) {
        return Sarc.read(archive).member(name).orElseThrow().start();
    }

    static Stream<SarcLayout> layouts() {
        return Stream.of(
                SarcLayout.usual(false, 4),
                SarcLayout.usual(true, 0x100),
                new SarcLayout(false, 101, 4, Map.of("a", 0x80, "bb", 0x2000), Map.of(), 0, 0),
                new SarcLayout(true, 31, 8, Map.of(), Map.of("a", new SarcLayout.Key("a", 5)), 12, 4));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void theLayoutIsFoundAgainAndOutlastsAGrownMember(SarcLayout layout) {
        byte[] archive = layout.write(MEMBERS);
        assertThat(archive[6]).isEqualTo((byte) (layout.bigEndian() ? 0xFE : 0xFF));
        // The game finds a member by halving.
        assertThat(Sarc.read(archive).members())
                .extracting(Sarc.Member::hash)
                .isSortedAccordingTo(Integer::compareUnsigned);
        assertThat(SarcLayout.of(Sarc.read(archive)).write(MEMBERS)).isEqualTo(archive);
        byte[] grown = item(archive).contentWith(Map.of("0x00000007", new byte[301]), Set.of());
        for (String name : MEMBERS.keySet()) {
            assertThat(start(grown, name) % layout.alignments().getOrDefault(name, layout.base()))
                    .as(name)
                    .isZero();
        }
    }

    @Test
    void oneAlignmentForAllIsFoundAsThat() {
        assertThat(SarcLayout.of(Sarc.read(SarcLayout.usual(true, 0x100).write(MEMBERS))))
                .isEqualTo(SarcLayout.usual(true, 0x100));
    }

    @ParameterizedTest
    @CsvSource({
        "x.bffnt, true, 8192",
        "x.bffnt, false, 4096",
        "x.baglenv, false, 8",
        "x.sharcb, true, 4096",
        "x.txt, false, 4"
    })
    void aNewMemberIsAlignedByItsType(String name, boolean bigEndian, int alignment) {
        assertThat(MemberAlignment.needed(name, new byte[64], bigEndian)).isEqualTo(alignment);
        byte[] added =
                item(SarcLayout.usual(bigEndian, 4).write(MEMBERS)).contentWith(Map.of(name, new byte[64]), Set.of());
        assertThat(start(added, name) % alignment).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNewMemberIsAlignedAsItsOwnHeaderOrFooterAsks(boolean bigEndian) {
        ByteBuffer headed = ByteBuffer.allocate(64)
                .order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                .putShort(0x0C, (short) 0xFEFF)
                .put(0x0E, (byte) 9)
                .putInt(0x1C, 64);
        assertThat(MemberAlignment.needed("x.bntx", headed.array(), false)).isEqualTo(512);
        assertThat(MemberAlignment.needed("x.bntx", headed.putInt(0x1C, 63).array(), false))
                .isEqualTo(4);
        ByteBuffer image = ByteBuffer.allocate(64).putInt(64 - 0x28, 0x464C494D).putShort(64 - 8, (short) 0x200);
        assertThat(MemberAlignment.needed("x.bflim", image.array(), bigEndian)).isEqualTo(bigEndian ? 0x200 : 4);
    }

    @Test
    void aNamesBytesAreSignedOnSwitchAlone() {
        assertThat(Sarc.hash("é", 101, ByteOrder.BIG_ENDIAN)).isEqualTo(0xC3 * 101 + 0xA9);
        assertThat(Sarc.hash("é", 101, ByteOrder.LITTLE_ENDIAN)).isEqualTo(-0x3D * 101 - 0x57);
    }

    @Test
    void tooManyMembersAreRefused() {
        Map<String, byte[]> many = IntStream.rangeClosed(0, Sarc.MOST_MEMBERS)
                .boxed()
                .collect(Collectors.toMap(i -> "m" + i, i -> new byte[0]));
        assertThatThrownBy(() -> SarcLayout.usual(false, 4).write(many)).hasMessageContaining("members in one archive");
    }

    @ParameterizedTest
    @CsvSource({"0, SARC", "20, SFAT", "96, SFNT"})
    void aWrongSignatureIsRefused(int at, String signature) {
        byte[] archive = SarcLayout.usual(false, 4).write(MEMBERS);
        archive[at] = 'x';
        assertThatThrownBy(() -> Sarc.read(archive)).hasMessageContaining(signature);
    }
}
