package dev.ganglion.formats.blackboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.Blackboard.FileReference;
import dev.ganglion.formats.blackboard.Blackboard.Inherit;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.binary.BlackboardReader;
import dev.ganglion.formats.blackboard.binary.BlackboardWriter;
import dev.ganglion.formats.blackboard.binary.Murmur3;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlackboardTest {
    private static final String YAML = """
            Mood: calm
            Lives: -3
            Slot: {value: 0, enum-class: game::Slots, enum-value: Main}
            Mask: {type: uint, value: 4000000000}
            Speed: 1.5
            Speed#2: {value: .nan, inherit: parent, notes: メモ}
            Other#2: {name: Other#2, value: 0.0}
            IsHurt: {value: true, file: Work/Hero.table.gyml}
            Home: [1.0, 2.0, 3.0]
            Target: {type: pointer, file: Work/Enemy.gyml}
            """;
    private static final BlackboardLayout LAYOUT = BlackboardLayout.AINB_WITH_UINT;

    private final Context context = Context.create();

    private BlackboardNames named(String yaml, BlackboardLayout layout) {
        return NamedBlackboard.fromTree(Text.of(yaml).tree(), layout, null, context);
    }

    /** With everything that only a hint can carry. */
    private Blackboard odd() {
        return Blackboard.of(named(YAML, LAYOUT).blackboard().entries().stream()
                        .map(entry -> entry.type() == BlackboardType.BOOL ? entry.withValue(Value.of(2)) : entry)
                        .map(entry -> entry.notes().isEmpty()
                                ? entry
                                : entry.withValue(Value.of(Float.intBitsToFloat(0xFFC0_0001))))
                        .toList())
                .withFiles(List.of(
                        new FileReference("Work/Enemy.gyml", 1, 2, 3), FileReference.of("Work/Hero.table.gyml")));
    }

    private record Written(Bytes section, Bytes pool, Map<Integer, EnumPatch> patches) {}

    private static Written write(Blackboard blackboard, BlackboardLayout layout) {
        ByteWriter out = ByteWriter.littleEndian(0);
        StringPool strings = new StringPool();
        Map<Integer, EnumPatch> patches = new HashMap<>();
        BlackboardWriter.write(blackboard, layout, out, strings, (patch, at) -> patches.put(at, patch));
        ByteWriter pool = ByteWriter.littleEndian(0);
        strings.writeTo(pool);
        return new Written(Bytes.of(out.toArray()), Bytes.of(pool.toArray()), patches);
    }

    private Blackboard read(byte[] section, Written written, BlackboardLayout layout) {
        StringTable strings =
                new StringTable(ByteReader.littleEndian(written.pool().toArray()));
        return BlackboardReader.read(
                ByteReader.littleEndian(section), strings, layout, written.patches()::get, context);
    }

    private static String json(Blackboard blackboard, BlackboardJson dialect, Context context) {
        JsonWriter json = new JsonWriter(2, 0);
        dialect.write(json, blackboard, context);
        return new String(json.toBytes(), UTF_8);
    }

    @Test
    void hashesAreThoseOfTheGames() {
        assertThat(Stream.of("", "AI", "その他").map(Murmur3::hash)).containsExactly(0, 0x3374793B, 0xC1FCADFA);
        assertThat(FileReference.of("Work/AI.gyml"))
                .isEqualTo(new FileReference("Work/AI.gyml", Murmur3.hash("Work/AI.gyml"), 0x3374793B, 0x0B68A737));
    }

    @Test
    void anAsbsEntriesAreFourBytes() {
        Written written = write(named("On: true\nN: 7", BlackboardLayout.ASB).blackboard(), BlackboardLayout.ASB);
        assertThat(written.section()).hasToString("""
                0000000000000000 0100000000000000 0000010004000000 0100010004000000 0000020008000000 0000020008000000
                00000000 02000000 07000000 01000000""".replaceAll("\\s", ""));
    }

    @Test
    void theNamedFormIsShortAndComesBack() {
        Blackboard blackboard = named(YAML, LAYOUT).blackboard();
        assertThat(blackboard.entries(BlackboardType.FLOAT))
                .extracting(BlackboardEntry::name)
                .containsExactly("Speed", "Speed", "Other#2");
        assertThat(blackboard.entries(BlackboardType.BOOL).get(0).inherit()).isEqualTo(Inherit.FROM_ROOT);
        assertThat(NamedBlackboard.toTree(BlackboardNames.of(blackboard), LAYOUT))
                .isEqualTo(Text.of(YAML).tree());
        assertThat(NamedBlackboard.hint(BlackboardNames.of(blackboard))).isEqualTo(Mapping.EMPTY);
    }

    @Test
    void namesAreTheTreesOwnWhateverItsOrder() {
        BlackboardNames names = named("A#2: 1.0\nB: 1\nA: 2.0", LAYOUT);
        assertThat(names.resolve(Scalar.of("A"), BlackboardType.FLOAT)).isEqualTo(1);
        assertThatThrownBy(() -> names.resolve(Scalar.of("B"), BlackboardType.FLOAT))
                .hasMessageContaining("with a point");
        assertThatThrownBy(() -> named(YAML, LAYOUT).resolve(Scalar.of("Live")))
                .hasMessageContaining("did you mean 'Lives'?");
    }

    @Test
    void everyFormKeepsAnOddBlackboard() {
        Written written = write(odd(), LAYOUT);
        assertThat(written.patches()).hasSize(1);
        assertThat(write(read(written.section().toArray(), written, LAYOUT), LAYOUT))
                .isEqualTo(written);
        assertThat(write(
                        BlackboardJson.AINB.read(
                                Text.of(json(odd(), BlackboardJson.AINB, context))
                                        .tree(),
                                LAYOUT,
                                context),
                        LAYOUT))
                .isEqualTo(written);
        BlackboardNames names = BlackboardNames.of(odd());
        assertThat(write(
                        NamedBlackboard.fromTree(
                                        NamedBlackboard.toTree(names, LAYOUT),
                                        LAYOUT,
                                        NamedBlackboard.hint(names),
                                        context)
                                .blackboard(),
                        LAYOUT))
                .isEqualTo(written);
        assertThat(context.findings()).isEmpty();
    }

    @Test
    void versionOneOfTheHintsStillOpens() {
        Path sample = Corpus.project("formats/src/test/resources/blackboard/hints-v1.json");
        assertThat(write(
                        BlackboardJson.AINB.read(
                                Text.decode(Corpus.bytes(sample)).tree(), LAYOUT, context),
                        LAYOUT))
                .isEqualTo(write(odd(), LAYOUT));
    }

    @Test
    void anEditedValueOutlivesItsHint() {
        String edited =
                json(odd(), BlackboardJson.AINB, context).replace("NaN", "4").replace("true", "false");
        Blackboard blackboard = BlackboardJson.AINB.read(Text.of(edited).tree(), LAYOUT, context);
        assertThat(blackboard.entries(BlackboardType.FLOAT).get(1).value()).isEqualTo(Value.of(4f));
        assertThat(blackboard.entries(BlackboardType.BOOL).get(0).value()).isEqualTo(Value.of(false));
    }

    @Test
    void plainJsonSaysThatItLosesAnEnum() {
        assertThat(json(odd(), BlackboardJson.AINB, context.withPlain(true))).doesNotContain("Ganglion");
        assertThat(context.findings()).extracting(Finding::rule).containsExactly(Rule.LOST_CONTENT);
    }

    @Test
    void asbJsonHasUnsignedIntsAndKeepsTheUnusedBits() {
        Blackboard blackboard =
                named("N: {value: -1, inherit: none}", BlackboardLayout.ASB).blackboard();
        String json = json(blackboard, BlackboardJson.ASB, context);
        assertThat(json).contains("4294967295");
        assertThat(BlackboardJson.ASB.read(Text.of(json).tree(), BlackboardLayout.ASB, context))
                .isEqualTo(blackboard);
    }

    @Test
    void earlierReleasesGaveTheModeAsANumber() {
        TextNode json = Text.of("{\"F32\": [{\"Name\": \"A\", \"Flags\": 1, \"Default Value\": 5}]}")
                .tree();
        assertThat(BlackboardJson.AINB.read(json, LAYOUT, context).entries())
                .containsExactly(BlackboardEntry.of(BlackboardType.FLOAT, "A", Value.of(5f), Inherit.FROM_PARENT));
        assertThat(context.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '$', textBlock = """
            A: => a value that shows the entry's type
            A: 3000000000 => a whole number from
            A: {type: uint} => has no uint entries
            A: {type: flaot} => did you mean 'float'?
            A: {value: 1, notes: x} => unknown key 'notes'
            A: {value: 1, enum-class: E} => needs the key 'enum-value'
            A: {type: pointer, value: 1} => no value for a pointer
            """)
    void mistakesInTheNamedFormAreAtTheirLine(String yaml, String problem) {
        assertThatThrownBy(() -> named("B: 1\n" + yaml, BlackboardLayout.ASB))
                .hasMessageContaining(problem)
                .hasMessageStartingWith("line 2");
    }

    @Test
    void whatDoesNotFitIsRefused() {
        assertThatThrownBy(() -> write(odd(), BlackboardLayout.AINB)).hasMessageContaining("'Mask' is a uint");
        String files = IntStream.range(0, 129)
                .mapToObj(i -> "E" + i + ": {value: 0, file: f" + i + "}\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> write(named(files, LAYOUT).blackboard(), LAYOUT))
                .hasMessageContaining("room for only 128");
    }

    @Property(seed = "21", tries = 1000)
    void aDamagedBlackboardIsRefusedOrGoesThroughEveryForm(@ForAll long seed) {
        Random random = new Random(seed);
        Written written = write(odd(), LAYOUT);
        byte[] section = written.section().toArray();
        section[random.nextInt(section.length)] = (byte) random.nextInt();
        Blackboard blackboard;
        try {
            blackboard = read(section, written, LAYOUT);
        } catch (GanglionException e) {
            assertThat(e.place().offset()).isNotNegative();
            return;
        }
        Written again = write(blackboard, LAYOUT);
        assertThat(write(
                        BlackboardJson.AINB.read(
                                Text.of(json(blackboard, BlackboardJson.AINB, context))
                                        .tree(),
                                LAYOUT,
                                context),
                        LAYOUT))
                .isEqualTo(again);
        BlackboardNames names = BlackboardNames.of(blackboard);
        TextNode tree = Text.of(new Named(NamedBlackboard.toTree(names, LAYOUT), List.of()).toYaml())
                .tree();
        assertThat(write(
                        NamedBlackboard.fromTree(tree, LAYOUT, NamedBlackboard.hint(names), context)
                                .blackboard(),
                        LAYOUT))
                .isEqualTo(again);
    }
}
