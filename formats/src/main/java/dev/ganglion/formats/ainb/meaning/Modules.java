package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.AinbFormat;
import dev.ganglion.formats.ainb.Node;
import java.util.HashMap;
import java.util.Map;

/** Finds the files that one file's nodes call. Each is read once. */
public final class Modules {
    private static final String ENDING = ".ainb";

    /** What became of looking for a module. */
    public sealed interface Lookup {}

    /** The module, with a context that finds its own modules. */
    public record Found(Ainb file, Context context) implements Lookup {}

    /** No such file was seen. */
    public record Absent() implements Lookup {}

    /** The file is there, but cannot be read. */
    public record Unreadable(String problem) implements Lookup {}

    private final Ainb file;
    private final Context context;
    private final Map<String, String> categories = new HashMap<>();
    private final Map<String, Lookup> known = new HashMap<>();

    public Modules(Ainb file, Context context) {
        this.file = file;
        this.context = context;
        file.modules().forEach(entry -> categories.putIfAbsent(entry.path(), entry.category()));
    }

    /** The path of the entry that a calling node needs. */
    public static String entryPath(Node caller) {
        return caller.name() + ENDING;
    }

    public boolean hasEntry(Node caller) {
        return categories.containsKey(entryPath(caller));
    }

    /** Where the game looks for the module, such as {@code AI/Eat.module.ainb}. */
    public String path(Node caller) {
        return categories.getOrDefault(entryPath(caller), file.category()) + "/" + entryPath(caller);
    }

    public Lookup find(Node caller) {
        return known.computeIfAbsent(path(caller), path -> {
            try {
                Resolver resolver = context.resolver();
                return resolver.beside(entryPath(caller))
                        .or(() -> resolver.find(path))
                        .<Lookup>map(resource -> new Found(
                                Reading.neighbour(AinbFormat.INSTANCE, resource, context), context.forFile(resource)))
                        .orElse(new Absent());
            } catch (GanglionException e) {
                return new Unreadable(e.problem());
            }
        });
    }
}
