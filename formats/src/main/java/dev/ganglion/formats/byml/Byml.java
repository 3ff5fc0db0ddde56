package dev.ganglion.formats.byml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.text.Text;
import java.util.List;

/**
 * A BYML file.
 *
 * <pre>{@code
 * Byml life = Byml.fromBinary(Files.readAllBytes(path));
 * byte[] tougher = life.withRoot(((BymlNode.Dictionary) life.root()).with("MaxLife", new BymlNode.S32(200))).toBinary();
 * }</pre>
 *
 * @param root an array or a map, or {@link BymlNode#NULL} for an empty file
 * @param hints the version, the byte order and the layout; advisory, and harmless when stale
 * @since 1.1
 */
public record Byml(BymlNode root, List<String> hints) {
    public Byml {
        hints = List.copyOf(hints);
    }

    public static Byml fromBinary(byte[] binary) {
        return BymlFormat.INSTANCE.read(binary, Context.create());
    }

    /** Reads the YAML of oead, roead, TotkBits or BymlLibrary, or the named form. */
    public static Byml fromText(String text) {
        return Reading.of(BymlFormat.INSTANCE, Text.of(text), Context.create()).model();
    }

    public byte[] toBinary() {
        return BymlFormat.INSTANCE.write(this, Context.create());
    }

    /** The YAML of oead, with hints that make the way back exact. */
    public String toText() {
        return new String(BymlFormat.INSTANCE.toText(this, Context.create()), UTF_8);
    }

    public Byml withRoot(BymlNode other) {
        return new Byml(other, hints);
    }
}
