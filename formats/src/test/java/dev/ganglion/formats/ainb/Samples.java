package dev.ganglion.formats.ainb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.named.Named;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;

/** Reads the files that the tests use. */
final class Samples {
    static final AinbFormat FORMAT = AinbFormat.INSTANCE;
    static final Ainb EVERYTHING = Ainb.fromText(resource("Everything.named.yml"));
    static final String UNREADABLE = "found/Enemy_Bublin_Senior_3.actionseq.root.ainb";

    /** A binary of the corpus, with what its manifest says. */
    record Sample(String path, String origin, boolean followsTheRules) {
        byte[] bytes() {
            return Corpus.bytes(Corpus.path("ainb/" + path));
        }

        Ainb model() {
            return Ainb.fromBinary(bytes());
        }

        /** A context that finds the files in the same folder. */
        Context context() {
            Path folder = Corpus.path("ainb/" + path).getParent();
            return Samples.context(
                    false,
                    name -> Optional.of(folder.resolve(name))
                            .filter(Files::exists)
                            .map(Corpus::bytes));
        }

        boolean isGameWritten() {
            return origin.contains("game-");
        }

        /** The reference tool's JSON, if it could read the file. */
        Optional<String> json() {
            String stem = "ainb/" + path.substring(0, path.length() - ".ainb".length()) + ".json";
            if (Files.exists(Corpus.path(stem + ".gz"))) {
                try (InputStream in = new GZIPInputStream(Files.newInputStream(Corpus.path(stem + ".gz")))) {
                    return Optional.of(new String(in.readAllBytes(), UTF_8));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return Optional.of(Corpus.path(stem)).filter(Files::exists).map(Samples::text);
        }
    }

    private Samples() {}

    /** Every binary of the corpus that can be read. */
    static List<Sample> corpus() {
        return Corpus.manifest("ainb").stream()
                .filter(row ->
                        row.get("path").endsWith(".ainb") && !row.get("path").equals(UNREADABLE))
                .map(row -> new Sample(
                        row.get("path"),
                        row.get("origin"),
                        row.get("spec_rules_rewrite_identically").equals("yes")))
                .toList();
    }

    static byte[] corpusFile(String path) {
        return Corpus.bytes(Corpus.path("ainb/" + path));
    }

    static String text(Path file) {
        return new String(Corpus.bytes(file), UTF_8);
    }

    static String plainJson(Ainb file) {
        return new String(FORMAT.toText(file, Context.create().withPlain(true)), UTF_8);
    }

    static List<String> messages(Context context) {
        return context.findings().stream().map(Finding::message).toList();
    }

    static Named named(Ainb file, boolean plain) {
        return FORMAT.named().orElseThrow().toNamed(file, Context.create().withPlain(plain));
    }

    static String resource(String name) {
        return text(Corpus.project("formats/src/test/resources/ainb/" + name));
    }

    static Ainb prowler() {
        return Ainb.fromBinary(Corpus.bytes(Corpus.project("examples/ainb/Prowler.root.ainb")));
    }

    /** A named file from its keys after the name, which is on line 3. */
    static String yaml(String body) {
        return "format: ainb\nnamed: 1\nname: Test\n" + body;
    }

    static Ainb file(String body) {
        return Ainb.fromText(yaml(body));
    }

    /** The text with the first occurrence of a part, which must be there, replaced. */
    static String edit(String text, String part, String replacement) {
        int at = text.indexOf(part);
        assertThat(at).as("the place of %s", part).isNotNegative();
        return text.substring(0, at) + replacement + text.substring(at + part.length());
    }

    /** A context whose neighbours are these files, by their paths from the game's root. */
    static Context context(boolean seesGame, Map<String, Ainb> files) {
        return context(seesGame, path -> Optional.ofNullable(files.get(path)).map(Ainb::toBinary));
    }

    static Context context(boolean seesGame, Function<String, Optional<byte[]>> files) {
        return Context.create().forFile("", new Neighbours(seesGame, files));
    }

    private record Neighbours(boolean seesGame, Function<String, Optional<byte[]>> files) implements Resolver {
        @Override
        public Optional<Resource> beside(String path) {
            return files.apply(path).map(bytes -> new Neighbour(path, Bytes.of(bytes), this));
        }

        @Override
        public Optional<Resource> find(String path) {
            return beside(path);
        }
    }

    private record Neighbour(String location, Bytes content, Resolver neighbours) implements Resolver.Resource {
        @Override
        public byte[] bytes() {
            return content.toArray();
        }
    }

    /** Where two long texts part, or nothing if they are equal. */
    static String firstDifference(String ours, String theirs) {
        int at = Arrays.mismatch(ours.toCharArray(), theirs.toCharArray());
        int from = Math.max(0, at - 200);
        return at < 0
                ? ""
                : ours.substring(from, Math.min(ours.length(), at + 80)) + "\n-- against --\n"
                        + theirs.substring(from, Math.min(theirs.length(), at + 80));
    }
}
