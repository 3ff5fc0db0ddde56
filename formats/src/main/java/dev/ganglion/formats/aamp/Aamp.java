package dev.ganglion.formats.aamp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Reading;
import dev.ganglion.core.text.Text;
import java.util.List;

/**
 * A parameter archive: a tree of typed values whose keys are the CRC-32 of their names.
 *
 * <pre>{@code
 * Aamp actor = Aamp.fromBinary(Files.readAllBytes(path));
 * ParameterObject general = actor.root().object("General").orElseThrow();
 * byte[] tougher = actor.withRoot(actor.root().with(general.with("Life", ParameterValue.of(200)))).toBinary();
 * }</pre>
 *
 * @param type the type string, {@code xml} in most files
 * @param dataVersion an unsigned number, 0 in most files
 * @param hints how the source was laid out, where that was unusual; advisory, and harmless when stale
 */
public record Aamp(String type, int dataVersion, ParameterList root, List<String> hints) {
    /** The name of the root list. */
    public static final String ROOT = "param_root";

    public Aamp {
        hints = List.copyOf(hints);
    }

    /** An archive of type {@code xml}. */
    public static Aamp of(List<ParameterObject> objects, List<ParameterList> lists) {
        return new Aamp("xml", 0, ParameterList.of(ROOT, objects, lists), List.of());
    }

    public static Aamp fromBinary(byte[] binary) {
        return AampFormat.INSTANCE.read(binary, Context.create());
    }

    /** Reads YAML, aamptool's XML or the named form. */
    public static Aamp fromText(String text) {
        return Reading.of(AampFormat.INSTANCE, Text.of(text), Context.create()).model();
    }

    public byte[] toBinary() {
        return AampFormat.INSTANCE.write(this, Context.create());
    }

    /** The YAML, with the built-in names. */
    public String toText() {
        return toText(KeyNames.NONE);
    }

    /** The YAML, with further names from a dictionary. */
    public String toText(KeyNames names) {
        return new String(AampFormat.INSTANCE.toText(this, Context.create().withNames(names)), UTF_8);
    }

    public Aamp withRoot(ParameterList other) {
        return new Aamp(type, dataVersion, other, hints);
    }
}
