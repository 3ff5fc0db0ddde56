package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import java.util.List;

/** A mission's text: one YAML file, with the script as source code in a block. */
public final class MissionText {
    /** The first key, whose value is the version of the text. */
    public static final String KEY = "i76-mission";

    private static final int VERSION = 1;

    private record Block(String text, Place origin) implements MissionTree.SourceReader {
        @Override
        public void addTo(ScriptCompiler compiler) {
            compiler.add(text, origin);
        }
    }

    private MissionText() {}

    public static String write(Mission mission, Context context) {
        Hints hints = new Hints();
        Listing listing = Listing.of(mission.script());
        Mapping tree = MissionTree.write(
                mission,
                listing,
                Mapping.builder().put(KEY, VERSION),
                out -> out.putUnlessEmpty("script", Scalar.of(listing.text())),
                hints);
        return YamlWriter.document(tree, context.plain() ? List.of() : hints.lines());
    }

    public static Mission read(Text text, Context context) {
        Fields root = Fields.of(text.tree(), "a mission");
        TextNode version = root.get(KEY);
        if (version.asInt(1, Integer.MAX_VALUE) > VERSION) {
            throw GanglionException.unsupported(
                    version.place(),
                    "this is version " + version.asString() + " of a mission's text, and this Ganglion reads up to "
                            + VERSION + "; use a newer Ganglion");
        }
        TextNode script = root.optional("script").filter(node -> !node.isNull()).orElse(Scalar.of(""));
        return MissionTree.read(root, new Block(script.asString(), script.place()), Hints.parse(text.hints()), context);
    }
}
