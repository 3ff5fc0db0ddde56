package dev.ganglion.formats.asb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsbBinaryTest {
    private static final AsbFormat FORMAT = AsbFormat.INSTANCE;
    private static final Asb EVERYTHING = Asb.fromText(Samples.resource("everything-v1.named.yml"));
    private static final byte[] BINARY = EVERYTHING.toBinary();

    private static int nodeRecord(byte[] binary, int index) {
        return 0x6C + 0x30 * Samples.word(binary, 0x0C) + 0x24 * index;
    }

    private static void assertKept(byte[] binary) {
        Context context = Context.create();
        Asb model = FORMAT.read(binary, context);
        assertThat(context.findings()).isEmpty();
        assertThat(Asb.fromText(model.toText()).toBinary()).isEqualTo(binary);
        assertThat(Asb.fromText(Samples.named(FORMAT, model, false)).toBinary()).isEqualTo(binary);
    }

    @Test
    void theSampleHasEveryNodeType() {
        assertThat(EVERYTHING.nodes().stream().map(Node::type)).contains(NodeType.values());
        assertKept(BINARY);
    }

    @Test
    void everyTruncationIsRefusedWithAnOffset() {
        for (int length = 0; length < BINARY.length; length++) {
            byte[] cut = Arrays.copyOf(BINARY, length);
            assertThatThrownBy(() -> Asb.fromBinary(cut))
                    .isInstanceOfSatisfying(
                            GanglionException.class,
                            e -> assertThat(e.place().offset()).isNotNegative());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0x304,Ring Fit",
        "0x3FB,Game Builder Garage",
        "0x407,Animal Crossing",
        "0x41A,Playtest",
        "0x41B,Tomodachi",
        "0x500,unknown game"
    })
    void otherVersionsAreNamedAndRefused(int version, String game) {
        byte[] binary = Samples.with(BINARY, 4, version);
        assertThat(FORMAT.identify(binary).orElseThrow()).startsWith("0x").contains(game);
        assertThatThrownBy(() -> Asb.fromBinary(binary))
                .hasMessageContaining(game)
                .isInstanceOfSatisfying(
                        GanglionException.class,
                        e -> assertThat(e.kind()).isEqualTo(GanglionException.Kind.UNSUPPORTED));
    }

    @ParameterizedTest
    @ValueSource(
            ints = {0x0C, 0x10, 0x14, 0x18, 0x1C, 0x20, 0x24, 0x28, 0x2C, 0x30, 0x38, 0x40, 0x4C, 0x50, 0x54, 0x58, 0x60
            })
    void aCountOrOffsetThatLiesIsRefused(int field) {
        for (int lie : new int[] {0x7FFF_FFF0, -16}) {
            assertThatThrownBy(() -> Asb.fromBinary(Samples.with(BINARY, field, lie)))
                    .hasMessageContaining("offset 0x");
        }
    }

    @Test
    void anEarlyVersionIsUnverifiedAndMustAccountForEveryByte() {
        Asb model = Asb.fromText("""
                {format: asb, named: 1, name: Old.root, version: 0x40F, commands: {Go: A},
                 nodes: {A: {type: SkeletalAnimation, frame-controls: [B]}, B: {type: FrameController}}}""");
        byte[] binary = model.toBinary();
        int second = 0x68 + 0x2C + 0x24;
        assertThat(Samples.word(binary, 0x3C) - Samples.word(binary, second + 8))
                .isEqualTo(0x70 + 12);
        assertThat(FORMAT.identify(binary)).contains("0x40F (Nintendo Switch Sports; unverified)");
        Context context = Context.create();
        FORMAT.read(binary, context);
        assertThat(Samples.rules(context)).containsExactly("unverified-version");
        byte[] retyped = Samples.with(binary, second, 0x0100_0000 | NodeType.INITIAL_FRAME.code());
        assertThatThrownBy(() -> Asb.fromBinary(retyped)).hasMessageContaining("expected the links of node 1");
        assertThatThrownBy(() -> Asb.fromBinary(Arrays.copyOf(binary, binary.length + 1)))
                .hasMessageContaining("does not fit");
    }

    @Test
    void whatAVersionLacksIsAnError() {
        Asb model = Asb.fromText(
                "{format: asb, named: 1, name: A, version: 0x410, nodes: {M: {type: MaterialAnimation, blend: {name: B}}}}");
        assertThatThrownBy(model::toBinary)
                .hasMessageContainingAll("MaterialAnimation_", "0x410 has no room for 'blend'");
    }

    @Test
    void tooManyLinksOrSyncDataOrNodesNameTheNode() {
        Node leaf = Node.of(new UUID(0xABCDL << 48, 0), new Body.Simultaneous(0), LinkBlock.NONE);
        Node wide = leaf.withLinks(LinkBlock.of(Collections.nCopies(256, new Child.Plain(0))));
        Node synced = new Node(
                leaf.guid(),
                leaf.body(),
                leaf.links(),
                List.of(),
                Collections.nCopies(256, new SyncData.Tolerant(leaf.guid())),
                null,
                1);
        for (List<Node> nodes : List.of(List.of(wide), List.of(synced), Collections.nCopies(0x10001, leaf))) {
            assertThatThrownBy(() -> EVERYTHING.withNodes(nodes).toBinary())
                    .hasMessageStartingWith("Simultaneous_abcd");
        }
    }

    @Test
    void sharedAndUnusedRecordsAndTheHeaderCountAreKept() {
        int indices = Samples.word(BINARY, 0x3C);
        assertKept(Samples.with(BINARY, indices + 4, 0));
        assertKept(Samples.with(Samples.with(BINARY, indices, 2), indices + 8, 0));
        assertKept(Samples.with(BINARY, 0x44, 9));
        int mix = Samples.word(BINARY, nodeRecord(BINARY, 9) + 8);
        assertKept(Samples.with(BINARY, mix, 0xC000_0001));
        assertKept(Samples.with(BINARY, nodeRecord(BINARY, 12) + 0x0C, 0));
    }

    @Test
    void theBitsOfANanAreKept() {
        assertKept(Samples.with(BINARY, 0x6C + 0x0C, 0xFFC0_1234));
    }

    @Test
    void anEnumPatchMovesWithItsField() {
        List<Command> more = new ArrayList<>(EVERYTHING.commands());
        more.add(Command.of("More", new UUID(1, 1), 0));
        byte[] binary = Asb.fromBinary(BINARY).withCommands(more).toBinary();
        int target = Samples.word(binary, Samples.word(binary, 0x28) + 4);
        assertThat(target).isEqualTo(Samples.word(BINARY, Samples.word(BINARY, 0x28) + 4) + 0x30);
        assertThat(Samples.word(binary, target)).isEqualTo(3);
    }

    @Test
    void faultsThatLeaveTheFileReadableAreReported() {
        Context context = Context.create();
        Asb model = FORMAT.read(Samples.with(BINARY, Samples.word(BINARY, 0x3C), 77), context);
        assertThat(model.nodes().get(9).syncData()).hasSize(2);
        FORMAT.read(Arrays.copyOf(BINARY, BINARY.length + 3), context);
        assertThat(Samples.rules(context)).containsExactly("asb.record-index", "asb.file-size");
    }

    @Test
    void sharingBeyondTheLimitIsRefused() {
        List<String> tags = Collections.nCopies(2000, "Tag");
        Node node = new Node(new UUID(0, 0), new Body.Simultaneous(0), LinkBlock.NONE, tags, List.of(), null, 1);
        byte[] binary = EVERYTHING.withNodes(Collections.nCopies(1000, node)).toBinary();
        assertThatThrownBy(() -> Asb.fromBinary(binary)).hasMessageContaining("shared records");
    }

    @Test
    void theSizeFollowsTheFormula() {
        byte[] hero = Samples.example("Hero.root.asb");
        assertThat(FORMAT.resourceSize("Hero.root.asb", hero, ResourceSize.Platform.TOTK))
                .contains(new ResourceSize(ResourceSize.rounded(hero.length) + 552 + 40 * 23, true));
        // Its expressions call two functions.
        assertThat(FORMAT.resourceSize("A.asb", BINARY, ResourceSize.Platform.TOTK))
                .contains(new ResourceSize(ResourceSize.rounded(BINARY.length) + 552 + 40 * 26 + 16 + 8, true));
        assertThat(FORMAT.resourceSize("A.asb", hero, ResourceSize.Platform.BOTW_SWITCH))
                .isEmpty();
    }
}
