package dev.ganglion.formats.i76.text;

import static dev.ganglion.core.declare.Codec.INT;
import static dev.ganglion.core.declare.Codec.SOURCE;
import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.hints.HintLines;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    private static Codec<Mission> codec(@Nullable Listing listing, HintLines hints, Context context) {
        return Codec.struct("a mission", d -> {
            d.required(KEY, INT, any -> VERSION, "The version of the text");
            return MissionTree.declare(d, listing, hints, context, own -> {
                TextNode script = own.optional(
                        "script",
                        Codec.raw(SOURCE::schema),
                        any -> Scalar.of(requireNonNull(listing).text()),
                        Scalar.of(""),
                        "Its source code");
                return new Block(script.isNull() ? "" : script.asString(), script.place());
            });
        });
    }

    public static String write(Mission mission, Context context) {
        HintLines hints = new HintLines(List.of());
        Mapping tree = codec(Listing.of(mission.script()), hints, Context.create())
                .write(mission)
                .asMapping();
        return YamlWriter.document(tree, context.plain() ? List.of() : hints.lines());
    }

    public static Mission read(Text text, Context context) {
        TextNode version = Fields.of(text.tree(), "a mission").get(KEY);
        if (version.asInt(1, Integer.MAX_VALUE) > VERSION) {
            throw GanglionException.unsupported(
                    version.place(),
                    "this is version " + version.asString() + " of a mission's text, and this Ganglion reads up to "
                            + VERSION + "; use a newer Ganglion");
        }
        return codec(null, new HintLines(text.hints()), context).read(text.tree());
    }
}
