package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryTest {
    private static byte[] withWord(int offset, int value) {
        byte[] bytes = Samples.EVERYTHING.toBinary();
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value);
        return bytes;
    }

    private static GanglionException refusal(byte[] bytes) {
        return catchThrowableOfType(GanglionException.class, () -> Ainb.fromBinary(bytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"V404", "V407", "V408"})
    void everyVersionKeepsEverything(Version version) {
        Ainb.Builder builder = Samples.EVERYTHING.toBuilder().version(version);
        Ainb file = (version == Version.V404 ? builder.replacements(List.of()) : builder).build();
        assertThat(Ainb.fromBinary(file.toBinary())).isEqualTo(file);
        assertThat(Samples.FORMAT.identify(file.toBinary())).contains(version.toString());
    }

    @Test
    void everyTruncationIsALocatedError() {
        byte[] whole = Samples.EVERYTHING.toBinary();
        for (int length = 0; length < whole.length; length++) {
            assertThat(refusal(Arrays.copyOf(whole, length)).place().offset()).isNotNegative();
        }
    }

    @Test
    void aWrongMagicOrVersionIsNamed() {
        assertThat(refusal(withWord(0, 0))).hasMessageContaining("expected the magic 'AIB '");
        assertThat(refusal(withWord(4, 0x409))).hasMessageContainingAll("offset 0x4", "found 0x409");
        assertThat(refusal(withWord(4, 0x409)).kind()).isEqualTo(GanglionException.Kind.UNSUPPORTED);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                0x08, 0x0C, 0x10, 0x18, 0x20, 0x24, 0x28, 0x2C, 0x30, 0x34, 0x38, 0x3C, 0x40, 0x44, 0x48, 0x4C, 0x58,
                0x5C, 0x60, 0x68, 0x6C, 0x70
            })
    void anOffsetOrCountOutsideTheFileIsDamage(int field) {
        assertThat(refusal(withWord(field, 0x7FFF_FFF0)).kind()).isEqualTo(GanglionException.Kind.DAMAGED);
        assertThat(refusal(withWord(field, -1)).kind()).isEqualTo(GanglionException.Kind.DAMAGED);
    }

    @Test
    void aRecordThatPointsOutsideItsTableLoadsWithAnError() {
        int actions = ByteReader.littleEndian(Samples.EVERYTHING.toBinary()).s32At(0x68);
        Context context = Context.create();
        Ainb file = Samples.FORMAT.read(withWord(actions + 4, 99), context);
        assertThat(context.findings())
                .extracting(finding -> finding.rule().id())
                .contains("ainb.table-index");
        assertThat(file.nodes().get(3).actions()).containsExactly(new Node.ExternalAction("Sub", "Run"));
    }

    @Test
    void aValueThatDoesNotFitNamesItsNode() {
        Node crowded = Node.builder(NodeType.SIMULTANEOUS, "", new UUID(0, 0))
                .plugs(Collections.nCopies(256, new Plug.Child(0, "", Case.NONE)))
                .build();
        assertThatThrownBy(() -> Samples.prowler().withNode(0, crowded).toBinary())
                .hasMessageContainingAll("Simultaneous_0000", "is 256");
    }

    @Test
    void aSharedAttachmentIsSplitWhenOneUserChangesIt() {
        Attachment glow = new Attachment("Glow", 0, List.of(new Property("Rate", ParameterValue.of(1f))));
        Node user = Node.builder(NodeType.USER_DEFINED, "A", new UUID(0, 0))
                .attachments(List.of(glow))
                .layout(new NodeLayout(0, List.of(0), false))
                .build();
        Ainb file =
                Ainb.builder(Version.V407, "T", "AI").nodes(List.of(user, user)).build();
        assertThat(ByteReader.littleEndian(file.toBinary()).s32At(0x18)).isEqualTo(1);

        Attachment dim = new Attachment("Glow", 0, List.of());
        Ainb edited = Ainb.fromBinary(
                file.withNode(1, user.toBuilder().attachments(List.of(dim)).build())
                        .toBinary());
        assertThat(edited.nodes()).flatExtracting(Node::attachments).containsExactly(glow, dim);
    }

    @Test
    void sharedRecordsCannotMultiplyPastTheLimit() {
        Attachment big = new Attachment("Big", 0, Collections.nCopies(2000, new Property("A", ParameterValue.of(1))));
        Node user = Node.builder(NodeType.USER_DEFINED, "A", new UUID(0, 0))
                .attachments(Collections.nCopies(600, big))
                .layout(new NodeLayout(0, Collections.nCopies(600, 0), false))
                .build();
        byte[] small = Ainb.builder(Version.V407, "T", "AI")
                .nodes(List.of(user))
                .build()
                .toBinary();
        assertThat(refusal(small).kind()).isEqualTo(GanglionException.Kind.LIMIT);
    }

    @Test
    void theSizeTableValuePaysForTheFunctionsOfExpressions() {
        Function<Ainb, Long> overhead = file -> Samples.FORMAT
                        .resourceSize("A.ainb", file.toBinary(), ResourceSize.Platform.TOTK)
                        .orElseThrow()
                        .value()
                - ResourceSize.rounded(file.toBinary().length);
        assertThat(overhead.apply(Samples.file(""))).isEqualTo(392);
        String node = "nodes: {A: {class: A, properties: {float X: {expression: '%s'}}}}";
        assertThat(overhead.apply(Samples.file(node.replace("%s", "1.5")))).isEqualTo(392 + 16);
        assertThat(overhead.apply(Samples.file(node.replace("%s", "Abs(Sin(Cos(in)))"))))
                .isEqualTo(392 + 16 + 16);
    }

    @Test
    void aChainOfThirtyThousandNodesIsOrdinary() {
        int length = 30_000;
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            nodes.add(Node.builder(NodeType.SIMULTANEOUS, "", new UUID((long) i << 48, 0))
                    .flags(Node.Flags.RESIDENT)
                    .plugs(i + 1 < length ? List.of(new Plug.Child(i + 1, "", Case.NONE)) : List.of())
                    .build());
        }
        Ainb chain = Ainb.builder(Version.V407, "Chain", "AI")
                .commands(List.of(new Command("Root", new UUID(0, 0), 0, -1)))
                .nodes(nodes)
                .build();
        NamedForm<Ainb> form = Samples.FORMAT.named().orElseThrow();
        Ainb read = Ainb.fromBinary(chain.toBinary());
        assertThat(form.fromNamed(Samples.named(read, false), null, Context.create())
                        .equals(chain))
                .isTrue();
        assertThat(MutationTest.exercise(chain).edges()).hasSize(length - 1);
        Trial trial = new Trial(chain, World.SILENT, Context.create()).run(1);
        assertThat(trial.simulation.outcome()).isEqualTo("success");
        trial.simulation.request("Root");
        assertThat(trial.run(1).events(Event.Leave.class)).hasSize(length);
    }
}
