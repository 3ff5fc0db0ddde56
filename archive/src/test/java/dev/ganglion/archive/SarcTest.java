package dev.ganglion.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.GanglionException;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SarcTest {
    private static final ZstdDictionaries NONE = CompressionTest.NONE;

    private static Map<String, byte[]> membersOf(Sarc sarc) {
        Map<String, byte[]> members = new LinkedHashMap<>();
        sarc.members().forEach(member -> members.put(member.name(), sarc.bytes(member)));
        return members;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void readsWhatItWrites(boolean bigEndian) {
        // "Aq" and "B\f" share a hash, so the collision counter is needed.
        Map<String, byte[]> members = Map.of(
                "Aq", new byte[] {1}, "B\f", new byte[] {2, 3}, "/敵.ainb", new byte[0], "0x0000002a", new byte[9]);
        byte[] bytes = SarcLayout.usual(bigEndian, 8).write(members);
        Sarc sarc = Sarc.read(bytes);
        assertThat(membersOf(sarc)).hasSameSizeAs(members).containsAllEntriesOf(members);
        assertThat(sarc.members()).allMatch(member -> member.start() % 8 == 0);
        assertThat(sarc.member("0x0000002a").orElseThrow().storedName()).isNull();
        assertThat(List.of(sarc.reader().s32At(0x34) >>> 24, sarc.reader().s32At(0x44) >>> 24))
                .containsExactly(1, 2);
        for (int length = 0; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThatThrownBy(() -> Sarc.read(cut))
                    .isInstanceOf(GanglionException.class)
                    .hasMessageContaining("offset");
        }
    }

    @Test
    void theLayoutRebuildsEveryCorpusArchive() {
        int archives = 0;
        for (Path file : Corpus.files("containers", "")) {
            Item item = Item.of(file, NONE);
            if (item.isArchive()) {
                archives++;
                byte[] rebuilt = SarcLayout.of(item.sarc()).write(membersOf(item.sarc()));
                assertThat(Arrays.mismatch(rebuilt, item.content()))
                        .as(file.toString())
                        .isEqualTo(-1);
            }
        }
        assertThat(archives).isEqualTo(23);
    }

    @Test
    void aGrownMemberLeavesTheOthersAligned() {
        Item item = Item.of(Corpus.path("containers/sarc/test.sarc"), NONE);
        Sarc.Member first = item.sarc().members().get(0);
        Sarc edited = Sarc.read(item.contentWith(Map.of(first.name(), new byte[first.size() + 5]), Set.of()));
        assertThat(edited.members())
                .filteredOn(member -> member.name().endsWith(".bflim"))
                .isNotEmpty()
                .allSatisfy(member -> assertThat(
                                member.start() % MemberAlignment.needed(member.name(), edited.bytes(member), true))
                        .isZero());
    }

    @Test
    void writesIntoNestedArchivesAndKeepsTheRest(@TempDir Path folder) {
        byte[] inner = Yaz0Encoder.encode(
                SarcLayout.usual(true, 4).write(Map.of("/a", new byte[] {1}, "b", new byte[] {2})), 0x100, 0);
        Path pack = folder.resolve("outer.pack");
        Disk.write(pack, SarcLayout.usual(true, 4).write(Map.of("in/x.sbactorpack", inner, "other", new byte[] {7})));
        Location a = Location.parse(pack + "//in/x.sbactorpack///a");

        assertThat(Storing.write(a, new byte[] {1}, NONE)).isFalse();
        assertThat(Storing.write(a, new byte[] {4, 5}, NONE)).isTrue();

        assertThat(Item.open(a, NONE).content()).containsExactly(4, 5);
        assertThat(Item.open(a.archive().member("B"), NONE).content()).containsExactly(2);
        assertThat(Item.open(a.archive(), NONE).compression()).isEqualTo(new Compression.WithYaz0(0x100, 0));
        assertThat(Item.open(Location.parse(pack + "/other"), NONE).content()).containsExactly(7);
        assertThatThrownBy(() -> Item.open(Location.parse(pack + "//othre"), NONE))
                .hasMessageContaining("did you mean 'other'");
        assertThat(Disk.filesBelow(folder)).containsExactly(pack);
    }

    @Property(seed = "3", tries = 300)
    void portableNamesStayInsideAndComeBack(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pieces =
                List.of("a", "A", "/", "..", ".", " ", "\\", "CON", "%2F", ":", "é", ".git", "%_2_", "\n");
        PortableNames names = new PortableNames();
        Set<String> paths = new HashSet<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < 30; i++) {
            String name = random.ints(random.nextInt(5), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            if (seen.add(name)) {
                String path = names.next(name);
                assertThat(PortableNames.restore(path)).isEqualTo(name);
                assertThat(paths.add(path.toLowerCase(Locale.ROOT))).isTrue();
                assertThat(path.split("/", -1)).noneMatch(part -> part.matches("(?s)|.*[. ]|.*[\\\\:\n].*|CON|\\.git"));
            }
        }
        assertThat(paths).noneMatch(path -> paths.stream().anyMatch(other -> other.startsWith(path + "/")));
    }
}
