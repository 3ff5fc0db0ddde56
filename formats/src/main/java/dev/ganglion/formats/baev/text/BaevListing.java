package dev.ganglion.formats.baev.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.baev.Baev;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The events of an archive as an outline. */
public final class BaevListing {
    private BaevListing() {}

    /** Lists every key, or the one that a hash, a clip's name or a GUID gives. */
    public static String of(Baev model, @Nullable String entry) {
        StringBuilder out = new StringBuilder();
        LayoutHints.indicesByHash(model, Context.create()).forEach((hash, indices) -> {
            boolean byName = entry != null && Baev.hash(entry) == hash;
            if (entry == null || byName || entry.equalsIgnoreCase(Hex.of(hash))) {
                out.append(Hex.of(hash)).append(byName ? " (" + entry + ")\n" : "\n");
                indices.forEach(index -> group(model.groups().get(index), out));
            }
        });
        if (entry != null && out.isEmpty()) {
            throw GanglionException.usage(
                    "this file has no key for '" + entry + "', whose hash is " + Hex.of(Baev.hash(entry)));
        }
        return out.toString();
    }

    private static void group(Baev.Group group, StringBuilder out) {
        out.append("  group ").append(Hex.of(group.hash()));
        out.append(", length ").append(Integer.toUnsignedString(group.length())).append('\n');
        for (Baev.Event event : group.events()) {
            event.triggers()
                    .forEach(mark -> out.append("    ")
                            .append(line(event.name(), mark, false))
                            .append('\n'));
            event.holds()
                    .forEach(mark -> out.append("    ")
                            .append(line(event.name(), mark, true))
                            .append('\n'));
        }
    }

    /** One mark in words, such as {@code AtCollision(1, 3) from 8 to 14}. */
    public static String line(String name, Baev.Mark mark, boolean hold) {
        return call(name, mark.values()) + when(mark.start(), mark.end(), hold);
    }

    public static String call(String name, List<Value> values) {
        return values.isEmpty()
                ? name
                : values.stream()
                        .map(value -> value.toNode().toString())
                        .collect(Collectors.joining(", ", name + "(", ")"));
    }

    public static String when(float start, float end, boolean hold) {
        if (!hold) {
            return " at " + Numbers.brief(start);
        }
        return " from " + Numbers.brief(start) + (end < 0 ? " on" : " to " + Numbers.brief(end));
    }
}
