package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.core.Limits;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.run.Timeline;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every size limit. This module's tests run with a heap of 256 MB. */
class LimitsTest {
    @TempDir
    Path temp;

    private Path file(String name, byte[] content) {
        Disk.write(temp.resolve(name), content);
        return temp.resolve(name);
    }

    private Path sparse(String name, String start, long length) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(Cli.write(temp.resolve(name), start).toFile(), "rw")) {
            file.setLength(length);
        }
        return temp.resolve(name);
    }

    private static String refusal(Path file) {
        return Cli.run("convert", file, "-o", "-").refused();
    }

    @Test
    void theHeapIsSmall() {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256L << 20);
    }

    @Test
    void filesThatAreTooLarge() throws IOException {
        assertThat(Cli.run("ls", sparse("big.sarc", "SARC", Limits.FILE + 1L)).refused())
                .contains("limit is 1,073,741,824 bytes");
        assertThat(refusal(sparse("big.ainb", "AIB ", Limits.BINARY + 1L))).contains("limit is 67,108,864 bytes");
        assertThat(refusal(sparse("big.ainb.json", "{" + " ".repeat(5000), Limits.TEXT + 1L)))
                .contains("limit is 268,435,456 bytes");
    }

    @Test
    void sizeFieldsThatLie() {
        for (String size : List.of("3fffffff", "ffffffff")) {
            String yaz0 = "59617a30" + size + "00".repeat(8) + "ff5341524300000000".repeat(600);
            assertThat(Cli.run("ls", file("a.szs", HexFormat.of().parseHex(yaz0)))
                            .refused())
                    .contains("offset 0x4");
        }
        assertThat(refusal(file(
                        "c.ainb.zs", HexFormat.of().parseHex("28b52ffd" + "a0" + "ffffff3f" + "210000" + "41494220"))))
                .contains("c.ainb.zs");
        for (String example : List.of("ainb/Prowler.root.ainb", "asb/Hero.root.asb")) {
            byte[] binary = Disk.read(Cli.example(example));
            ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).putInt(0x10, 0x7FFF_FFF0);
            assertThat(refusal(file("count", binary))).contains("offset 0x");
        }
    }

    /** A frame that states no size, and repeats one byte 128 KiB at a time. */
    private static byte[] zstdOfOneByte(int blocks) {
        return HexFormat.of().parseHex("28b52ffd0038" + "02001000".repeat(blocks - 1) + "03001000");
    }

    @Test
    void aCompressionBomb() {
        assertThat(Cli.run("ls", file("bomb.zs", zstdOfOneByte(9000))).refused())
                .contains("limit is 1,073,741,824 decompressed bytes");
    }

    @Test
    void archivesWithinArchives() {
        byte[] archive = new byte[1];
        for (int depth = 1; depth <= Limits.ARCHIVES + 1; depth++) {
            archive = SarcLayout.usual(false, 4).write(Map.of("in.sarc", archive));
            assertThat(Cli.run("ls", file("deep.sarc", archive)).err().contains("limit is 8 archives"))
                    .isEqualTo(depth > Limits.ARCHIVES);
        }
    }

    @Test
    void membersThatShareTheirBytes() {
        assertThat(Cli.run("verify", file("many.sarc", shared(1, 4))).refused()).contains("1,000,000 members");
        assertThat(Cli.run("verify", file("large.sarc", shared(1 << 20, 2))).refused())
                .contains("4 GiB");
    }

    /** Archives within archives, each with 100 members that are the same bytes. */
    private static byte[] shared(int size, int levels) {
        byte[] archive = new byte[size];
        for (int depth = 0; depth < levels; depth++) {
            Map<String, byte[]> members = new HashMap<>(Map.of("0x00000000", archive));
            IntStream.range(1, 100).forEach(i -> members.put(String.format(Locale.ROOT, "0x%08x", i), new byte[0]));
            archive = SarcLayout.usual(false, 4).write(members);
            for (int entry = 1; entry < 100; entry++) {
                System.arraycopy(archive, 0x28, archive, 0x28 + 16 * entry, 8);
            }
        }
        return archive;
    }

    @Test
    void deepNesting() {
        assertThat(refusal(Cli.write(temp.resolve("a.ainb.json"), "{\"Nodes\": " + "[".repeat(100_000))))
                .contains("limit is 256 levels");
        assertThat(refusal(Cli.write(temp.resolve("a.bxml.yml"), "!io\nversion: " + "[".repeat(100_000))))
                .contains("limit is 256 levels");
        assertThat(refusal(Cli.write(
                        temp.resolve("a.debt"),
                        "<behaviorTree>" + "<sequence>".repeat(9000) + "</sequence>".repeat(9000) + "</behaviorTree>")))
                .contains("256");
    }

    @Test
    void yamlAliases() {
        String levels = IntStream.range(1, 40)
                .mapToObj(i -> "    l" + i + ": &l" + i + " !list {objects: {}, lists: {a: *l" + (i - 1) + ", b: *l"
                        + (i - 1) + "}}\n")
                .collect(Collectors.joining());
        String yaml =
                "!io\nversion: 0\ntype: xml\nparam_root: !list\n  objects: {}\n  lists:\n    l0: &l0 !list {objects: {}, lists: {}}\n"
                        + levels;
        assertThat(refusal(Cli.write(temp.resolve("a.bxml.yml"), yaml))).contains("1,000,000", "aliases");
    }

    @Test
    void subtreesThatDouble() {
        for (int i = 0; i < 30; i++) {
            String rules = i == 29 ? "<success/>" : ("<subtree>t" + (i + 1) + ".debt</subtree>").repeat(2);
            Cli.write(
                    temp.resolve("t" + i + ".debt"), "<behaviorTree><sequence>" + rules + "</sequence></behaviorTree>");
        }
        assertThat(Cli.run("run", temp.resolve("t0.debt")).refused()).containsPattern("1,?000,?000");
    }

    @Test
    void sharedRecords() {
        ByteWriter out = ByteWriter.littleEndian(2048)
                .utf8("AAMP")
                .s32(2)
                .s32(3)
                .s32(0x34 + 12 * 81)
                .s32(0)
                .s32(4)
                .s32(81)
                .zeros(20)
                .string("xml");
        out.s32(0xA4F6CB6C).u16(3, "").u16(2, "").s32(0);
        for (int list = 0; list < 80; list++) {
            out.s32(list)
                    .u16(list % 2 == 0 ? 6 : 3, "")
                    .u16(list < 78 ? 2 : 0, "")
                    .s32(0);
        }
        assertThat(refusal(file("shared.bxml", out.toArray()))).containsPattern("limit|shar");
    }

    @Test
    void aTickThatNeverEndsIsAFault() {
        String yaml = new String(Disk.read(Cli.example("i76/duel.msn.named.yml")), UTF_8)
                .replace("when isDead(rival): end", "when true: -> starting");
        Cli run = Cli.run("run", Cli.write(temp.resolve("loop.msn.named.yml"), yaml));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("FAULT");
    }

    @Test
    void aGraphThatDoublesRunsEachNodeOnce() {
        String nodes = IntStream.range(0, 40)
                .mapToObj(i -> "  n" + i + ": {kind: Simultaneous, children: [n" + (i + 1) + ", n" + (i + 1) + "]}\n")
                .collect(Collectors.joining());
        Cli run = Cli.run(
                "run",
                Cli.write(temp.resolve("a.named.yml"), ainb("Doubling", nodes + "  n40: {kind: Simultaneous}\n")));
        assertThat(run.ok()).contains("Outcome: success");
    }

    private static String ainb(String name, String nodes) {
        return "format: ainb\nnamed: 1\nname: " + name + "\ncategory: AI\ncommands: {Root: n0}\nnodes:\n" + nodes;
    }

    @Test
    void subtreesAndModulesThatNestTooDeep() {
        for (int i = 0; i <= 300; i++) {
            String rule = i == 300 ? "<success/>" : "<subtree>t" + (i + 1) + ".debt</subtree>";
            Cli.write(
                    temp.resolve("t" + i + ".debt"), "<behaviorTree><sequence>" + rule + "</sequence></behaviorTree>");
            String node = i == 300 ? "{class: ExecuteLast}" : "{module: M" + (i + 1) + ".module}";
            Cli.write(
                    temp.resolve("M" + i + ".module.ainb.named.yml"),
                    ainb("M" + i + ".module", "  n0: " + node + "\n"));
        }
        assertThat(Cli.run("run", temp.resolve("t0.debt")).refused()).contains("256");
        Cli run = Cli.run("run", temp.resolve("M0.module.ainb.named.yml"));
        assertThat(run.exit()).isNotZero();
        assertThat(run.out() + run.err()).contains("256").doesNotContain("went wrong");
    }

    @Test
    void aChainOf30000NodesIsOrdinary() {
        String nodes = IntStream.range(0, 30_000)
                .mapToObj(i -> "  n" + i + ": {kind: Sequential, children: [n" + (i + 1) + "]}\n")
                .collect(Collectors.joining());
        String yaml = ainb("Chain", nodes + "  n30000: {class: ExecuteLast}\n");
        Path chain = temp.resolve("Chain.ainb");
        Cli.run("convert", Cli.write(temp.resolve("a.named.yml"), yaml), "-o", chain)
                .ok();
        Cli.run(
                        "convert",
                        Cli.write(temp.resolve("a.named.yml"), yaml.replace("name: Chain", "name: Other")),
                        "-o",
                        temp.resolve("Other.ainb"))
                .ok();
        assertThat(Cli.run("show", chain).ok()).contains("ExecuteLast");
        assertThat(Cli.run("why", chain, "ExecuteLast").ok()).contains("ExecuteLast");
        assertThat(Cli.run("diff", chain, temp.resolve("Other.ainb")).out()).hasLineCount(2);
        Cli.run("check", chain).ok();
        Cli.run("graph", chain, "-o", temp.resolve("chain.svg")).ok();
        Cli.run("run", chain, "--ticks", 2).ok();
    }

    @Test
    void aMillionTicksRunInConstantMemory() {
        assertThat(Ganglion.create()
                        .run(
                                Cli.example("debtree/merchant.debt").toString(),
                                RunOptions.defaults().withTicks(1_000_000),
                                new Timeline(line -> {}))
                        .orThrow()
                        .get(0)
                        .ticks())
                .isEqualTo(1_000_000);
    }

    @Test
    void honestInputThatNeedsMoreHeapSaysHowToGetIt() throws Exception {
        Path big = file("big.sarc", SarcLayout.usual(false, 4).write(Map.of("zeros", new byte[30 << 20])));
        Process process = new ProcessBuilder(Cli.inOwnProcess("-Xmx24m", "ls", big)).start();
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .contains("out of memory", "-Xmx")
                .doesNotContain("\tat ");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @Test
    void aFileThatNeedsMoreHeapIsNamedAndTheRestGoOn() {
        file("large.zs", zstdOfOneByte(4000));
        file("small.ainb", Disk.read(Cli.example("ainb/Prowler.root.ainb")));
        assertThat(Cli.run("convert", temp).refused()).contains("large.zs: out of memory", "JAVA_OPTS");
        assertThat(temp.resolve("small.ainb.json")).exists();
    }
}
