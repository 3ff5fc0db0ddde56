package dev.ganglion.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Yaz0;
import dev.ganglion.archive.Yaz0Encoder;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.text.Text;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.names.NameLists;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;

/** What one warm thread does in a second. One operation is a pass over all the corpus's files of a format. */
@State(org.openjdk.jmh.annotations.Scope.Thread)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-Xms1g"})
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 8, time = 1)
public class Rates {
    @Param({
        "aamp read",
        "aamp read by 1.0",
        "aamp events",
        "aamp write",
        "aamp to text",
        "aamp from text",
        "ainb read",
        "ainb write",
        "ainb to text",
        "asb read",
        "asb write",
        "byml read",
        "byml write",
        "byml to text",
        "byml from text",
        "byml events",
        "yaz0 decode",
        "yaz0 encode"
    })
    public String work = "";

    private List<Supplier<Object>> steps = List.of();

    /** The binaries of a format; for Yaz0, decompressed. */
    private static List<byte[]> binaries(String format) {
        return switch (format) {
            case "aamp" ->
                Corpus.files("aamp/files", "").stream().map(Corpus::bytes).toList();
            case "ainb" ->
                Corpus.files("ainb/found", ".ainb").stream()
                        .filter(file -> !file.toString().contains("Bublin_Senior_3"))
                        .map(Corpus::bytes)
                        .toList();
            case "byml" ->
                Corpus.files("byml/files", "").stream()
                        .map(file -> Item.of(file, new ZstdDictionaries(List.of(Corpus.path("containers/totk/romfs"))))
                                .content())
                        .toList();
            case "asb" ->
                Corpus.files("asb", ".asb").stream().map(Corpus::bytes).toList();
            default ->
                Corpus.files("containers/yaz0", "").stream()
                        .map(Corpus::bytes)
                        .map(Yaz0::decode)
                        .toList();
        };
    }

    @Setup
    public void load() {
        String[] words = work.split(" ", 2);
        KeyNames names = NameLists.dictionary(null, List.of(Corpus.path("aamp-names")));
        steps = switch (work) {
            case "yaz0 decode" ->
                Corpus.files("containers/yaz0", "").stream()
                        .map(Corpus::bytes)
                        .<Supplier<Object>>map(stored -> () -> Yaz0.decode(stored))
                        .toList();
            case "aamp read by 1.0" ->
                binaries("aamp").stream().map(releasedReader()).toList();
            case "yaz0 encode" ->
                binaries("yaz0").stream()
                        .<Supplier<Object>>map(content -> () -> Yaz0Encoder.encode(content, 0, 0))
                        .toList();
            default ->
                binaries(words[0]).stream()
                        .map(binary -> step(Formats.named(words[0]).orElseThrow(), words[1], binary, names))
                        .toList();
        };
    }

    /** The reader of the release, from its own jars. */
    private static Function<byte[], Supplier<Object>> releasedReader() {
        try {
            List<URL> jars = new ArrayList<>();
            for (Path jar : Disk.list(Path.of(System.getProperty("release.jars")))) {
                jars.add(jar.toUri().toURL());
            }
            jars.add(Rates.class.getProtectionDomain().getCodeSource().getLocation());
            Method read = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                    .loadClass("dev.ganglion.formats.aamp.Aamp")
                    .getMethod("fromBinary", byte[].class);
            return binary -> () -> {
                try {
                    return read.invoke(null, binary);
                } catch (ReflectiveOperationException e) {
                    throw new LinkageError("the release cannot read", e);
                }
            };
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("the release cannot be loaded", e);
        }
    }

    private static <M> Supplier<Object> step(Format<M> format, String verb, byte[] binary, KeyNames names) {
        if (verb.equals("read")) {
            return () -> format.read(binary, Context.create());
        }
        M model = format.read(binary, Context.create());
        if (verb.equals("events")) {
            String text = new String(format.toText(model, Context.create().withNames(names)), UTF_8);
            Parse parser = new Parse(
                    LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build());
            return () -> StreamSupport.stream(parser.parseString(text).spliterator(), false)
                    .count();
        }
        if (verb.equals("from text")) {
            byte[] text = format.toText(model, Context.create().withNames(names));
            return () -> format.fromText(Text.decode(text), Context.create());
        }
        return verb.equals("write")
                ? () -> format.write(model, Context.create())
                : () -> format.toText(model, Context.create().withNames(names));
    }

    @Benchmark
    public void pass(Blackhole results) {
        for (Supplier<Object> step : steps) {
            results.consume(step.get());
        }
    }

    static void report() throws RunnerException {
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include(Rates.class.getName())
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run()) {
            String work = result.getParams().getParam("work");
            double megabytes = binaries(work.split(" ")[0]).stream()
                            .mapToLong(binary -> binary.length)
                            .sum()
                    / 1e6;
            All.row(
                    "%s | %.1f MB/s | from %.1f to %.1f",
                    work,
                    megabytes * result.getPrimaryResult().getStatistics().getPercentile(50),
                    megabytes * result.getPrimaryResult().getStatistics().getMin(),
                    megabytes * result.getPrimaryResult().getStatistics().getMax());
        }
    }
}
