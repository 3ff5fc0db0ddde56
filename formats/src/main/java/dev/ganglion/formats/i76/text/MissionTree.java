package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.hints.HintLines;
import dev.ganglion.formats.i76.Fence;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.WorldSettings;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares a mission's keys. The text and the named form share all but their first ones and the script's source. */
public final class MissionTree {
    /** The source code that a form holds. */
    public interface SourceReader {
        /** All of it, as one text. */
        String text();

        void addTo(ScriptCompiler compiler);
    }

    private MissionTree() {}

    /** {@code listing} is that of a mission that is written, and {@code source} declares the keys that hold it. */
    public static Mission declare(
            Declaration<Mission> d,
            @Nullable Listing listing,
            HintLines hints,
            Context context,
            Function<Declaration<Script>, SourceReader> source) {
        Codec<WorldSettings> worlds = Codec.struct("the world", own -> WorldText.world(own, context));
        WorldSettings world = d.nullable("world", worlds, Mission::world, "The world's settings");
        Codec<Terrain> terrains = Codec.struct("the terrain", own -> WorldText.terrain(own, context));
        Terrain terrain = d.nullable("terrain", terrains, Mission::terrain, "Which zone of the .ter file lies where");
        List<Fence> objects = new ObjectText(false, hints)
                .declare(
                        d,
                        own -> own.objects().stream()
                                .map(object -> new Fence(object, List.of()))
                                .toList(),
                        context);
        Script script = d.part(Mission::script, own -> ScriptText.declare(own, listing, source, hints, context));
        List<Fence> fences = new ObjectText(true, hints).declare(d, Mission::fences, context);
        return new Mission(
                world != null ? world : worlds.read(Mapping.EMPTY),
                terrain != null ? terrain : terrains.read(Mapping.EMPTY),
                RoadText.declare(d, hints),
                objects.stream().map(Fence::object).toList(),
                fences,
                script,
                d.part(Mission::container, own -> ChunkText.declare(own, hints, context)));
    }
}
