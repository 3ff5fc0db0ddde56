package dev.ganglion.formats.asb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.testkit.Corpus;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the ASB and BAEV tests share. */
public final class Samples {
    private Samples() {}

    public static byte[] example(String name) {
        return Corpus.bytes(Corpus.project("examples/asb/" + name));
    }

    public static String resource(String name) {
        return new String(
                Corpus.bytes(Corpus.project("formats/src/test/resources/dev/ganglion/formats/asb/" + name)), UTF_8);
    }

    public static Asb corpus(String name) {
        return Asb.fromBinary(Corpus.bytes(Corpus.path("asb/" + name + ".root.asb")));
    }

    public static <M> String plain(Format<M> format, M model) {
        return new String(format.toText(model, Context.create().withPlain(true)), UTF_8);
    }

    public static <M> String named(Format<M> format, M model, boolean plain) {
        return format.named()
                .orElseThrow()
                .toNamed(model, Context.create().withPlain(plain))
                .toYaml();
    }

    public static List<String> rules(Context context) {
        return context.findings().stream().map(finding -> finding.rule().id()).toList();
    }

    /** A copy with 32 bits changed. */
    public static byte[] with(byte[] binary, int offset, int value) {
        byte[] changed = binary.clone();
        ByteBuffer.wrap(changed).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value);
        return changed;
    }

    public static int word(byte[] binary, int offset) {
        return ByteReader.littleEndian(binary).s32At(offset);
    }

    /** Replaces the first occurrence, which must be there. */
    public static String edit(String text, String from, String to) {
        assertThat(text).contains(from);
        return text.replaceFirst(Pattern.quote(from), Matcher.quoteReplacement(to));
    }
}
