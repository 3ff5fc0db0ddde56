package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Fence;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import java.util.List;
import java.util.function.Consumer;

/** A mission as a tree. The text and the named form share all of it but their first keys and the script's source. */
public final class MissionTree {
    /** The source code that a form holds. */
    public interface SourceReader {
        /** All of it, as one text. */
        String text();

        void addTo(ScriptCompiler compiler);
    }

    private MissionTree() {}

    /** Adds the mission's keys; {@code source} adds those that hold the listing. */
    public static Mapping write(
            Mission mission, Listing listing, Mapping.Builder out, Consumer<Mapping.Builder> source, Hints hints) {
        List<Fence> objects = mission.objects().stream()
                .map(object -> new Fence(object, List.of()))
                .toList();
        out.put("world", WorldText.write(mission.world()))
                .put("terrain", WorldText.write(mission.terrain()))
                .putUnlessEmpty("objects", new ObjectText("objects", hints).write(objects));
        ScriptText.write(mission.script(), listing, out, hints);
        source.accept(out);
        out.putUnlessEmpty("fences", new ObjectText("fences", hints).write(mission.fences()))
                .putUnlessEmpty("roads", RoadText.write(mission.roads(), hints));
        ChunkText.write(mission.container(), out, hints);
        return out.build();
    }

    /** Reads the mission. The form's own keys must have been asked for, since any other is refused. */
    public static Mission read(Fields root, SourceReader source, Hints hints, Context context) {
        root.ignore("world", "terrain", "objects", "entities", "paths", "clips", "actions");
        root.ignore("fences", "roads", "chunks", "trailing").refuseOthers();
        return new Mission(
                WorldText.world(section(root, "world"), context),
                WorldText.terrain(section(root, "terrain"), context),
                RoadText.read(root.table("roads"), hints),
                new ObjectText("objects", hints)
                        .read(root.table("objects"), context).stream()
                                .map(Fence::object)
                                .toList(),
                new ObjectText("fences", hints).read(root.table("fences"), context),
                ScriptText.read(root, source, hints, context),
                ChunkText.read(root, hints, context));
    }

    private static TextNode section(Fields root, String key) {
        return root.optional(key).filter(node -> !node.isNull()).orElse(Mapping.EMPTY);
    }
}
