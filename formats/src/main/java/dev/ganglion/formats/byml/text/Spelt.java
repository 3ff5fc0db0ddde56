package dev.ganglion.formats.byml.text;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.byml.BymlNode;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;

/** How scalars are spelt, in the text and in the named form alike. */
public final class Spelt {
    static final int USUAL_ALIGNMENT = 4096;

    private Spelt() {}

    public static String typeName(BymlNode node) {
        return node instanceof BymlNode.Str
                ? "string"
                : node instanceof BymlNode.F32
                        ? "f32"
                        : node instanceof BymlNode.Dictionary
                                ? "map"
                                : node.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** The tag of a container. */
    public static String tag(BymlNode container) {
        return container instanceof BymlNode.HashTable table ? (table.wide() ? "!h64" : "!h") : "";
    }

    /** Any value but a container. */
    public static TextNode of(BymlNode node) {
        if (node instanceof BymlNode.Str string) {
            return Scalar.of(string.text());
        } else if (node instanceof BymlNode.F32 real) {
            int bits = Float.floatToRawIntBits(real.value());
            return bits == Float.floatToIntBits(real.value())
                    ? Scalar.of(real.value())
                    : tagged("!nan", "0x" + Integer.toHexString(bits));
        } else if (node instanceof BymlNode.S32 number) {
            return Scalar.of(number.value());
        } else if (node instanceof BymlNode.Bool truth) {
            return Scalar.of(truth.value());
        } else if (node instanceof BymlNode.U32 number) {
            return tagged("!u", "0x" + HexFormat.of().toHexDigits(number.bits()));
        } else if (node instanceof BymlNode.U64 number) {
            return tagged("!ul", Long.toUnsignedString(number.bits()));
        } else if (node instanceof BymlNode.S64 number) {
            return tagged("!l", Long.toString(number.value()));
        } else if (node instanceof BymlNode.F64 real) {
            return tagged(
                    "!f64",
                    Double.isFinite(real.value()) ? Numbers.python(real.value()) : Numbers.yaml((float) real.value()));
        }
        return node instanceof BymlNode.Binary binary ? of(binary) : Scalar.NULL;
    }

    private static TextNode of(BymlNode.Binary binary) {
        Scalar data = Scalar.of(
                        Base64.getEncoder().encodeToString(binary.content().toArray()))
                .withTag("!!binary");
        return binary.alignment() == 0
                ? data
                : binary.alignment() == USUAL_ALIGNMENT
                        ? data.withTag("!!file")
                        : Mapping.builder()
                                .put("Alignment", binary.alignment())
                                .put("Data", data)
                                .build()
                                .withTag("!!file");
    }

    private static Scalar tagged(String tag, String text) {
        return new Scalar(text, false, tag, 0, 0);
    }
}
