package dev.ganglion.core.named;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.List;

/**
 * A file in the named form. Its first two keys are {@code format}, the format's name, and {@code named}, the version of
 * the form. Nodes of a graph stand in the mapping {@link #NODES}, under their ids.
 *
 * @param hints what only a byte-exact file needs; written as comments, ignored by diff, and possibly stale
 */
public record Named(Mapping tree, List<String> hints) {
    public static final String FORMAT = "format";
    public static final String VERSION = "named";
    public static final String NODES = "nodes";

    /** The key of the table of variables, in a format that has one. */
    public static final String BLACKBOARD = "blackboard";

    public Named {
        hints = List.copyOf(hints);
    }

    /** Starts a tree with its two first keys. */
    public static Mapping.Builder start(String format, int version) {
        return Mapping.builder().put(FORMAT, format).put(VERSION, version);
    }

    /** Whether a text is the named form of some format. */
    public static boolean recognises(Text text) {
        return text.topKeys().contains(FORMAT) && text.topKeys().contains(VERSION);
    }

    public static Named parse(Text text) {
        return new Named(text.tree().asMapping(), text.hints());
    }

    /** The name of the format. */
    public String format() {
        return Fields.of(tree, "the named form").get(FORMAT).asString();
    }

    /** The version of the form. One above {@code newest} is refused. */
    public int version(int newest) {
        TextNode node = Fields.of(tree, "the named form").get(VERSION);
        int version = node.asInt(1, Integer.MAX_VALUE);
        if (version > newest) {
            throw GanglionException.unsupported(
                    node.place(),
                    "this is version " + version + " of the named form, and this Ganglion reads up to " + newest
                            + "; use a newer Ganglion");
        }
        return version;
    }

    /** The YAML document. */
    public String toYaml() {
        return YamlWriter.document(tree, hints);
    }
}
