package dev.ganglion.formats.asb.schema;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.BaevFormat;
import dev.ganglion.formats.baev.text.LayoutHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The events of a graph's Event nodes: those of its BAEV file if there is one, otherwise those that it stores itself.
 */
public final class EventFile {
    private final @Nullable Map<Integer, List<Baev.Group>> groups;
    private final @Nullable Baev archive;
    private final String problem;

    /** A trigger or a hold, from either source. */
    public record Cue(String name, boolean hold, float start, float end, List<Parameter<?>> values) {}

    private EventFile(@Nullable Baev archive, String problem) {
        this.groups = archive == null ? null : archive.byHash();
        this.archive = archive;
        this.problem = problem;
    }

    /** Takes the merged events, or looks for the file beside the graph and then where the game does. */
    public static EventFile of(Asb model, Context context) {
        if (model.events() != null || model.name().isEmpty()) {
            return new EventFile(model.events(), "");
        }
        Resolver resolver = context.resolver();
        try {
            Baev archive = resolver.beside(model.name() + ".baev")
                    .or(() -> resolver.find(model.eventsPath()))
                    .map(resource -> Reading.neighbour(BaevFormat.INSTANCE, resource, context))
                    .orElse(null);
            if (archive != null) {
                LayoutHints.indicesByHash(
                        archive, Context.create()); // Refuses groups that are shared beyond the limit.
            }
            return new EventFile(archive, "");
        } catch (GanglionException e) {
            return new EventFile(null, String.valueOf(e.getMessage()));
        }
    }

    public @Nullable Baev archive() {
        return archive;
    }

    /** The keys of the BAEV file; empty if there is no such file. */
    public Optional<Set<Integer>> keys() {
        return Optional.ofNullable(groups).map(Map::keySet);
    }

    /** Why a BAEV file that was found could not be read; empty if it could, or there is none. */
    public String problem() {
        return problem;
    }

    /** The events of a node; none unless it is an Event node. */
    public List<Cue> cues(Node node) {
        List<Cue> cues = new ArrayList<>();
        if (!(node.body() instanceof Body.Event body)) {
            return cues;
        }
        if (groups == null) {
            body.events().triggers().forEach(e -> cues.add(new Cue(e.name(), false, e.start(), 0, e.values())));
            body.events().holds().forEach(e -> cues.add(new Cue(e.name(), true, e.start(), e.end(), e.values())));
            return cues;
        }
        for (Baev.Group group : groups.getOrDefault(MergedEvents.key(node), List.of())) {
            for (Baev.Event event : group.events()) {
                event.triggers().forEach(mark -> cues.add(cue(event.name(), false, mark)));
                event.holds().forEach(mark -> cues.add(cue(event.name(), true, mark)));
            }
        }
        return cues;
    }

    private static Cue cue(String name, boolean hold, Baev.Mark mark) {
        List<Parameter<?>> values = new ArrayList<>();
        for (Value value : mark.values()) {
            TextNode node = value.toNode();
            values.add(Parameter.of(ValueType.spelt(node).read(node)));
        }
        return new Cue(name, hold, mark.start(), mark.end(), values);
    }
}
