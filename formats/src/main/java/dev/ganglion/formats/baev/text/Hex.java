package dev.ganglion.formats.baev.text;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import java.util.HexFormat;

/** Hashes and flags as the texts of BAEV and ASB spell them. */
public final class Hex {
    public static final Codec<Integer> CODEC = Codec.leaf(LeafType.ANY, Hex::bits, bits -> Scalar.plain(of(bits)), 0);

    private Hex() {}

    /** Writes {@code 0x} and eight hex digits. */
    public static String of(int bits) {
        return "0x" + HexFormat.of().toHexDigits(bits);
    }

    /** Reads 32 bits from a number, or from text that holds one. */
    public static int bits(TextNode node) {
        return node instanceof Scalar scalar
                ? new Scalar(scalar.text(), false, "", node.line(), node.column()).asBits32()
                : node.asBits32();
    }
}
