package dev.ganglion.formats.aamp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Reading;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the AAMP tests share. */
final class Samples {
    static final AampFormat FORMAT = AampFormat.INSTANCE;

    private Samples() {}

    static byte[] exampleBytes(String name) {
        return Corpus.bytes(Corpus.project("examples/aamp/" + name));
    }

    static Aamp example(String name) {
        return Aamp.fromBinary(exampleBytes(name));
    }

    static String exampleText(String name) {
        return new String(exampleBytes(name), UTF_8);
    }

    static List<String> exampleNames() {
        return Corpus.below(Corpus.project("examples/aamp"), "").stream()
                .map(file -> file.getFileName().toString())
                .filter(FORMAT::claims)
                .toList();
    }

    static String resource(String name) throws IOException {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static KeyNames dictionary(Stream<String> names) {
        Map<Integer, String> byHash = new HashMap<>();
        names.forEach(name -> byHash.putIfAbsent(KeyNames.hash(name), name));
        return byHash::get;
    }

    static KeyNames exampleDictionary() {
        return dictionary(exampleText("names.txt").lines());
    }

    static List<Path> corpus() {
        return Stream.concat(Corpus.files("aamp/files", "").stream(), Corpus.files("aamp/made", "").stream())
                .toList();
    }

    static Aamp read(Path file) {
        return Reading.of(FORMAT, Corpus.bytes(file), Context.create()).model();
    }

    /** An archive with one object. */
    static Aamp holding(ParameterValue... values) {
        Parameter[] parameters = new Parameter[values.length];
        Arrays.setAll(parameters, i -> Parameter.of("Value" + i, values[i]));
        return Aamp.of(List.of(ParameterObject.of("Common", parameters)), List.of());
    }

    static List<String> rules(Context context) {
        return context.findings().stream().map(finding -> finding.rule().id()).toList();
    }

    static byte[] patched(byte[] file, int at, int word) {
        byte[] changed = file.clone();
        ByteBuffer.wrap(changed).order(ByteOrder.LITTLE_ENDIAN).putInt(at, word);
        return changed;
    }

    static int wordAt(byte[] file, int at) {
        return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(at);
    }
}
