package dev.ganglion.formats.ainb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.named.Named;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** Reads the files that the tests use. */
final class Samples {
    static final AinbFormat FORMAT = AinbFormat.INSTANCE;
    static final String UNREADABLE = "found/Enemy_Bublin_Senior_3.actionseq.root.ainb";

    /** A binary of the corpus, with what its manifest says. */
    record Sample(String path, String origin, boolean followsTheRules) {
        byte[] bytes() {
            return Corpus.bytes(Corpus.path("ainb/" + path));
        }

        Ainb model() {
            return Ainb.fromBinary(bytes());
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
}
