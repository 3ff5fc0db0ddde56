package dev.ganglion.formats.i76;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Vector3;
import dev.ganglion.testkit.Corpus;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContainerTest {
    private static final byte[] CONVOY = Corpus.bytes(Samples.example("convoy.msn"));

    private static int offsetOf(byte[] file, String tag) {
        return new String(file, ISO_8859_1).indexOf(tag);
    }

    private static byte[] withWord(byte[] file, int offset, int word) {
        byte[] copy = file.clone();
        ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, word);
        return copy;
    }

    @Test
    void theExampleAgreesWithItsText() {
        assertThat(Samples.read(Samples.example("convoy.msn.yml")).toBinary()).isEqualTo(CONVOY);
        assertThat(Mission.fromText(Mission.fromBinary(CONVOY).toText()).toBinary())
                .isEqualTo(CONVOY);
        assertThat(Samples.FORMAT.identify(CONVOY)).contains("revision 9");
    }

    @Test
    void everyTruncationIsALocatedError() {
        byte[] small = Samples.compile("routine r(): state s:\nstart r()").toBinary();
        for (int length = 0; length < small.length; length += length < 64 || length > small.length - 64 ? 1 : 4) {
            byte[] cut = Arrays.copyOf(small, length);
            GanglionException e = catchThrowableOfType(GanglionException.class, () -> Mission.fromBinary(cut));
            assertThat(e).as("%d bytes", length).isNotNull();
            assertThat(e.place().offset()).isBetween(0L, (long) length);
            assertThat(Samples.FORMAT.identify(cut).isPresent()).isEqualTo(length >= 4);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "WRLD, 4, 7, 'is 7, but it must be from 8'",
        "RSEG, 4, 900000, left in RDEF",
        "RSEG, 12, 100000, sections is 100000",
        "FSM, 8, -1, count of actions is 4294967295",
        "WDEF, 0, 0x46454456, this is no mission"
    })
    void aFieldThatLiesIsALocatedError(String tag, int offset, String word, String message) {
        int at = offsetOf(CONVOY, tag) + offset;
        GanglionException e = catchThrowableOfType(
                GanglionException.class, () -> Mission.fromBinary(withWord(CONVOY, at, Integer.decode(word))));
        assertThat(e).hasMessageContaining(message);
        assertThat(e.place().offset()).isEqualTo(at);
    }

    @Test
    void aVehicleFileIsNoMission() {
        assertThat(Samples.FORMAT.identify(withWord(CONVOY, 20, 0x46454456))).isEmpty();
    }

    @Test
    void changingTheRevisionUpgradesAnOldMap() {
        Mission gold = Mission.fromBinary(CONVOY);
        byte[] old = gold.withWorld(gold.world().withRevision(8)).toBinary();
        assertThat(old).hasSize(CONVOY.length - 13);
        String text = Mission.fromBinary(old).toText();
        assertThat(Mission.fromText(Samples.edit(text, "revision: 8", "revision: 9"))
                        .toBinary())
                .isEqualTo(CONVOY);
        assertThatThrownBy(() -> Mission.fromText(Samples.edit(text, "revision: 8", "revision: 8\n  horizon: a.hzd")))
                .hasMessageContaining("line 4")
                .hasMessageContaining("no room for a horizon");
        assertThatThrownBy(() -> Mission.fromBinary(withWord(old, offsetOf(old, "WREV") + 8, 9)))
                .hasMessageContaining("a WRLD of revision 9 needs 331 bytes");
    }

    @Test
    void unknownChunksStayWhereTheyWere() {
        String text = Samples.HEAD + """
                chunks:
                  - BWD2
                  - {tag: REV, bytes: '02000000'}
                  - {tag: WDEF, chunks: [{tag: WRLD, extra: '07'}, {tag: WRLD, bytes: '01'}]}
                  - {tag: ODEF, chunks: [{tag: OBJ, count: 1}, {tag: ODD, bytes: abcdef}, OBJ, EXIT]}
                  - {tag: ADEF, chunks: ['FSM ']}
                  - EXIT
                trailing: 1a
                """;
        Mission written = Mission.fromText(text);
        byte[] bytes = written.toBinary();
        assertThat(new String(bytes, ISO_8859_1))
                .containsSubsequence("WRLD", "WRLD", "ZMAP", "car", "ODD\0", "foe", "FSM ")
                .endsWith("\u001a");
        assertThat(Mission.fromText(Mission.fromBinary(bytes).toText()).toBinary())
                .isEqualTo(bytes);
        assertThat(Samples.FORMAT.sameMeaning(written, Mission.fromBinary(bytes)))
                .isTrue();
        assertThatThrownBy(() -> Mission.fromText(Samples.edit(text, "  - EXIT\n", "")))
                .hasMessageContaining("their only EXIT");
    }

    @Test
    void theTwoEmptyScriptsAreKeptApart() {
        Mission bare = Mission.fromText("i76-mission: 1");
        Mission counted = new Mission(
                bare.world(),
                bare.terrain(),
                List.of(),
                List.of(),
                List.of(),
                Script.EMPTY,
                new Container(Container.USUAL.chunks(), Bytes.EMPTY, true, Map.of()));
        assertThat(bare.toBinary()).hasSize(8 + 12 + 367 + 6467 + 52 + 28 + 28 + 36 + 8);
        assertThat(Mission.fromText(Samples.stored(counted).toText()).toBinary())
                .hasSize(bare.toBinary().length + 28);
        assertThat(Samples.FORMAT.sameMeaning(bare, counted)).isTrue();
    }

    @Test
    void aKeyMasksItsInstanceIntoTheTopBits() {
        ObjectKey key = ObjectKey.of("spawn", 15);
        assertThat(Long.reverseBytes(key.bits())).isEqualTo(0x7370_6177_EE80_8080L);
        assertThat(key).hasToString("spawn@15");
    }

    @Property(seed = "76", tries = 150)
    void anyKeyLabelAndFloatSurvive(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<String> label = () -> random.ints(random.nextInt(4), 0, 14)
                .mapToObj(i -> List.of(
                                "a", "#2", "@", "1", " ", "`", "\"", "\\", "\n", "\u00e9", "\u0085", "end", "null", ":")
                        .get(i))
                .collect(Collectors.joining());
        Supplier<Vector3> point = () -> new Vector3(
                Float.intBitsToFloat(random.nextInt()), Float.intBitsToFloat(random.nextInt() | 0x7F80_0000), -0f);
        Supplier<ObjectKey> key = () -> random.nextBoolean()
                ? new ObjectKey(random.nextLong() & 0xFFFF_FF80_FFFF_FFFFL)
                : ObjectKey.of(List.of("", "a#2", "a", "a@1", "12").get(random.nextInt(5)), random.nextInt(2));
        Supplier<Placement> object = () -> new Placement(
                key.get(),
                random.nextBoolean()
                        ? Axes.facing(random.nextDouble() * 720)
                        : new Axes(point.get(), point.get(), point.get()),
                point.get(),
                random.nextInt(14),
                random.nextInt(65_536),
                random.nextInt(9),
                Bytes.EMPTY,
                Bytes.EMPTY);
        Mission base = Samples.stored(Samples.compile(
                "routine r(a, b): state s: idle: goto(a, b, 1)\n  state t: idle: cbFrom(0, 1)\nstart r(player, road)"));
        Script old = base.script();
        Script script = new Script(
                old.actions(),
                Stream.generate(() -> new Script.Entity(label.get(), key.get()))
                        .limit(5)
                        .toList(),
                Stream.generate(label).limit(5).toList(),
                Stream.generate(() -> new Script.Path(label.get(), List.of(point.get())))
                        .limit(5)
                        .toList(),
                old.machines(),
                List.of(random.nextInt(6), random.nextInt(6)),
                old.code(),
                Optional.empty());
        Road road = new Road(
                random.nextInt(),
                List.of(new Road.Section(point.get().y(), 1, 2, point.get().x(), random.nextInt(), random.nextInt())),
                Bytes.EMPTY);
        Mission mission = new Mission(
                base.world(),
                base.terrain(),
                List.of(road, road),
                Stream.generate(object).limit(6).toList(),
                List.of(new Fence(object.get(), List.of(point.get()))),
                script,
                base.container());
        assertThat(Mission.fromText(mission.toText()).toBinary()).isEqualTo(mission.toBinary());
        assertThat(Samples.fromYaml(Samples.named(mission).toYaml()).toBinary()).isEqualTo(mission.toBinary());
    }
}
