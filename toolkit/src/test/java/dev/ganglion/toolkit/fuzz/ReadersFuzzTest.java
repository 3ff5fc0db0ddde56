package dev.ganglion.toolkit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.ganglion.archive.Compression;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.Yaz0Encoder;
import dev.ganglion.core.Context;
import dev.ganglion.core.Form;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.mod.Manifest;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.run.Running;
import dev.ganglion.toolkit.run.ScenarioReader;
import dev.ganglion.toolkit.run.TraceJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A target for each reader, starting from our own samples. An ordinary build replays the samples; with {@code
 * JAZZER_FUZZ=1} and one target chosen, it is fuzzed for five minutes. Jazzer saves an input that finds a fault among the
 * test resources, from where every build replays it.
 */
class ReadersFuzzTest {
    private static final String EXPRESSION_HOST = """
            format: ainb
            named: 1
            name: Host
            category: Logic
            blackboard: {Range: 12.0, Count: 3, Alert: true, Word: far, Home: [0.0, 1.0, 2.0]}
            nodes:
              Sum:
                kind: Expression
                inputs: {float Life: 1, int Hits: 2, vector At: [1, 2, 3]}
                outputs: {Scared: bool, Speed: float}
                expression:\s""";

    private static byte[] example(String path) {
        return Corpus.bytes(Corpus.project("examples/" + path));
    }

    private static Stream<byte[]> samples(String pattern) {
        return Stream.of("examples", "formats/src/test/resources")
                .flatMap(folder -> Corpus.below(Corpus.project(folder), "").stream())
                .filter(file -> file.getFileName().toString().matches(pattern))
                .map(Corpus::bytes);
    }

    static Stream<byte[]> ainb() {
        return samples(".*\\.ainb");
    }

    static Stream<byte[]> asb() {
        return Stream.concat(
                samples(".*\\.(asb|baev)"),
                samples("everything-v1\\.asb\\.json").map(ReadersFuzzTest::binaryOf));
    }

    private static Logic<?> read(byte[] file) {
        return Logic.read(
                Exercise.item(file), Recognition.of(Exercise.item(file)).orElseThrow(), Context.create());
    }

    private static byte[] binaryOf(byte[] text) {
        return read(text).binary(null);
    }

    static Stream<byte[]> aamp() {
        return Stream.concat(
                samples(".*\\.(baiprog|bas|baslist|bdrop|bxml)"),
                samples("hints-v1\\.yml").map(ReadersFuzzTest::binaryOf));
    }

    static Stream<byte[]> byml() {
        return samples(".*\\.bgyml");
    }

    static Stream<byte[]> bymlText() {
        return byml().map(binary ->
                Byml.fromBinary(binary).toText().replaceAll("(?m)^#.*\n", "").getBytes(UTF_8));
    }

    static Stream<byte[]> mission() {
        return Stream.of(binaryOf(example("i76/duel.msn.named.yml")), example("i76/convoy.msn"));
    }

    static Stream<byte[]> archives() {
        byte[] sarc = SarcLayout.usual(true, 8)
                .write(Map.of("a.bdrop", example("aamp/Sentry.bdrop"), "0x00000001", new byte[5]));
        byte[] yaz0 = Yaz0Encoder.encode(sarc, 0, 0);
        return Stream.concat(
                Stream.of(
                        sarc,
                        yaz0,
                        SarcLayout.usual(false, 4).write(Map.of("in.szs", yaz0)),
                        new Compression.WithZstd(0).compress(sarc, Exercise.WORKSPACE.dictionaries(), Path.of(""))),
                Stream.of(ResourceSize.Platform.values())
                        .map(platform -> SizeTable.empty(platform)
                                .raised(Map.of("a", 5L, "b", 6L))
                                .write()));
    }

    static Stream<byte[]> json() {
        return samples(".*\\.(ainb|asb|baev)\\.json");
    }

    static Stream<byte[]> yaml() {
        return samples("Sentry.*\\.b[a-z]+\\.yml|hints-v1\\.yml|old-tool\\.yml|.*\\.msn\\.yml");
    }

    static Stream<byte[]> named() {
        return samples(".*\\.named\\.yml");
    }

    static Stream<byte[]> xml() {
        String aamptool =
                "<param_root extra=\"3\" pointer=\"64\" children=\"1\"><Header address=\"64\" children=\"1\"><Count address=\"72\" type=\"int\">3</Count></Header></param_root>";
        return Stream.concat(samples(".*\\.debt"), Stream.of(aamptool.getBytes(UTF_8)));
    }

    static Stream<byte[]> gdx() {
        return samples(".*\\.tree");
    }

    static Stream<byte[]> script() {
        return Stream.of(
                        Hosts.MISSION.get("script").orElseThrow().asString(),
                        "assembly a: alloc 1; again: push 3; argslot -2; action inc; jz again; yield again; ret 0\nstart a()")
                .map(source -> source.getBytes(UTF_8));
    }

    static Stream<byte[]> expression() {
        return Stream.of(
                        "Scared = Life < Range and not Alert or Word == \"far\"",
                        "Speed = Min(1 + Life * 0.5, (At - Home).Length()); Scared = Hits % Count != 0")
                .map(source -> source.getBytes(UTF_8));
    }

    static Stream<byte[]> scenario() {
        return Stream.concat(
                samples(".*\\.scenario\\.yml"),
                Stream.of(Corpus.bytes(Corpus.project("toolkit/src/test/resources/version1/unpacked/ganglion.yml"))));
    }

    @MethodSource
    @FuzzTest
    void ainb(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void asb(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void aamp(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void byml(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void bymlText(byte[] input) {
        Exercise.file(("# ganglion: byml 7 little-endian\n" + new String(orEmpty(input), UTF_8)).getBytes(UTF_8));
    }

    @MethodSource
    @FuzzTest
    void mission(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void archives(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void json(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void yaml(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void named(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void xml(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void gdx(byte[] input) {
        Exercise.file(orEmpty(input));
    }

    @MethodSource
    @FuzzTest
    void script(byte[] input) {
        Exercise.file((Hosts.BEFORE_SCRIPT + Scalar.of(new String(orEmpty(input), UTF_8))).getBytes(UTF_8));
    }

    @MethodSource
    @FuzzTest
    void expression(byte[] input) {
        Exercise.file((EXPRESSION_HOST + Scalar.of(new String(orEmpty(input), UTF_8))).getBytes(UTF_8));
    }

    @MethodSource
    @FuzzTest
    void scenario(byte[] input) {
        Exercise.attempt(() -> Manifest.parse(orEmpty(input)));
        Exercise.attempt(() -> ScenarioReader.read("scenario", orEmpty(input)))
                .ifPresent(scenario -> Hosts.RUNNABLE.forEach(logic -> {
                    Exercise.attempt(() -> Running.check(logic.afresh(), scenario));
                    Exercise.attempt(() -> {
                        Run run = new Run(logic.afresh(), scenario, World.SILENT, TraceJson::of);
                        for (int tick = 0; tick < 12 && run.hasNext(); tick++) {
                            run.step();
                        }
                        return run.stop();
                    });
                }));
    }

    @Test
    void theHostsOfTheLanguagesTakeTheirSamples() {
        script().forEach(source -> assertThat(
                        read((Hosts.BEFORE_SCRIPT + Scalar.of(new String(source, UTF_8))).getBytes(UTF_8))
                                .graph()
                                .nodes())
                .isNotEmpty());
        expression()
                .forEach(source -> assertThat(
                                read((EXPRESSION_HOST + Scalar.of(new String(source, UTF_8))).getBytes(UTF_8))
                                        .graph()
                                        .nodes())
                        .hasSize(1));
    }

    private static byte[] orEmpty(byte[] input) {
        return input == null ? new byte[0] : input;
    }

    /** The files that the inputs of some targets are put into or run against. */
    private static final class Hosts {
        static final Mapping MISSION = Text.decode(
                        read(binaryOf(example("i76/duel.msn.named.yml"))).in(Form.TEXT, null))
                .tree()
                .asMapping();
        static final String BEFORE_SCRIPT = new Named(MISSION.without("script"), List.of()).toYaml() + "script: ";
        static final List<Logic<?>> RUNNABLE = Stream.of(
                        "ainb/Prowler.root.ainb",
                        "asb/Hero.root.asb",
                        "aamp/Sentry.baiprog",
                        "aamp/Sentry_Move.bas",
                        "debtree/merchant.debt",
                        "i76/convoy.msn")
                .<Logic<?>>map(path -> read(example(path)))
                .toList();
    }
}
