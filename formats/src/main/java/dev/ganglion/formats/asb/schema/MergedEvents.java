package dev.ganglion.formats.asb.schema;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.Hex;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the BAEV groups that a text gives at its Event nodes into an archive. */
public final class MergedEvents {
    private final Map<Integer, List<Baev.Group>> groups = new LinkedHashMap<>();

    /** The key of a node in the BAEV file. */
    public static int key(Node node) {
        return Baev.hash(node.guid().toString());
    }

    public void add(Node node, List<Baev.Group> own, TextNode where) {
        if (node.type() != NodeType.EVENT) {
            throw where.error("only an Event node can have BAEV events, and this is a " + node.type());
        }
        List<Baev.Group> earlier = groups.putIfAbsent(key(node), own);
        if (earlier != null && !earlier.equals(own)) {
            throw where.error("an earlier Event node has this GUID and other BAEV events; give this node a new GUID");
        }
    }

    /** The archive, with its groups in node order; null if no node had any. */
    public @Nullable Baev archive() {
        return groups.isEmpty() ? null : Baev.of(groups);
    }

    /** A model's merged groups by key. What a text that gives them node by node leaves out is reported. */
    public static Map<Integer, List<Baev.Group>> shown(Asb model, Context context) {
        if (model.events() == null) {
            return Map.of();
        }
        Map<Integer, List<Baev.Group>> all = model.events().byHash();
        for (int key : strayKeys(model, all.keySet())) {
            context.report(
                    Rule.LOST_CONTENT,
                    Place.NOWHERE,
                    "the BAEV key " + Hex.of(key) + " matches no Event node, and is left out");
        }
        return all;
    }

    /** The keys that belong to no Event node. */
    public static Set<Integer> strayKeys(Asb model, Set<Integer> keys) {
        Set<Integer> stray = new LinkedHashSet<>(keys);
        model.nodes().stream().filter(node -> node.type() == NodeType.EVENT).forEach(node -> stray.remove(key(node)));
        return stray;
    }

    /** An edited model with its archive as it was, but for the groups that the edit changed. */
    public static Asb carried(Asb earlier, Asb edited) {
        Baev old = earlier.events();
        if (old == null) {
            return edited;
        }
        Map<Integer, List<Baev.Group>> all = new LinkedHashMap<>(old.byHash());
        all.keySet().retainAll(strayKeys(earlier, all.keySet()));
        all.putAll(edited.events() == null ? Map.of() : edited.events().byHash());
        Baev fresh = Baev.of(all);
        return edited.withEvents(
                all.equals(old.byHash()) ? old : new Baev(old.version(), fresh.keys(), fresh.groups(), old.layout()));
    }
}
