package dev.ganglion.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Tells the encodings that editors save in, and decodes them strictly. */
final class Encodings {
    private Encodings() {}

    static Charset detect(byte[] bytes) {
        if (bytes.length < 4) {
            return UTF_8;
        }
        int first = ByteBuffer.wrap(bytes).getInt();
        if (first == 0xFFFE0000 || first == 0x0000FEFF) {
            return Charset.forName(first == 0x0000FEFF ? "UTF-32BE" : "UTF-32LE");
        }
        // With no mark, UTF-16 shows by the zero halves of its first two characters.
        if (first >>> 16 == 0xFFFE || (first & 0x00FF00FF) == 0) {
            return StandardCharsets.UTF_16LE;
        }
        return first >>> 16 == 0xFEFF || (first & 0xFF00FF00) == 0 ? StandardCharsets.UTF_16BE : UTF_8;
    }

    static boolean looksLikeText(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 256), detect(bytes));
        for (int i = 0; i < head.length(); i++) {
            char c = head.charAt(i);
            if (c < ' ' && c != '\t' && c != '\n' && c != '\r') {
                return false;
            }
        }
        return bytes.length > 0;
    }

    static String decode(byte[] bytes) {
        Charset charset = detect(bytes);
        String text = new String(bytes, charset);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        CharBuffer good = CharBuffer.allocate(bytes.length);
        if (!charset.newDecoder().decode(ByteBuffer.wrap(bytes), good, true).isError()) {
            return text;
        }
        throw GanglionException.invalid(
                TextSniffer.placeOf(text, good.position()),
                "this is not " + charset + " text; it may be ANSI or Shift-JIS. Save the file as UTF-8");
    }
}
