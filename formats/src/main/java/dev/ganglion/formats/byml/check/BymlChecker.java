package dev.ganglion.formats.byml.check;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlFormat;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Nodes;
import dev.ganglion.formats.byml.named.ParallelArrays;
import dev.ganglion.formats.byml.text.Spelt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Checks a file's parallel arrays, and its types against the game's own copy. */
public final class BymlChecker implements Checker<Byml> {
    @Override
    public List<Rule> rules() {
        return BymlRules.ALL;
    }

    @Override
    public void check(Byml file, Context context) {
        ParallelArrays.fault(file.root()).ifPresent(fault -> context.report(BymlRules.PARALLEL, Place.NOWHERE, fault));
        Seen types = new Seen();
        try {
            context.resolver()
                    .original()
                    .ifPresent(game -> types.learn(Reading.neighbour(BymlFormat.INSTANCE, game, context)
                            .root()));
        } catch (GanglionException e) {
            return; // A damaged game file is no fault of the file being checked.
        }
        types.compare(file.root(), "", context);
    }

    /** The types at one path, which all items of an array share. */
    private static final class Seen {
        private final Set<String> types = new TreeSet<>();
        private final Map<String, Seen> below = new HashMap<>();

        private static String keyAt(BymlNode node, int position) {
            return node instanceof BymlNode.Dictionary map ? map.keys().get(position) : "*";
        }

        void learn(BymlNode node) {
            types.add(Spelt.typeName(node));
            for (int i = 0; i < node.values().size(); i++) {
                below.computeIfAbsent(keyAt(node, i), key -> new Seen())
                        .learn(node.values().get(i));
            }
        }

        void compare(BymlNode node, String path, Context context) {
            if (types.size() == 1
                    && !types.contains("null")
                    && !node.equals(BymlNode.NULL)
                    && !types.contains(Spelt.typeName(node))) {
                context.report(
                        BymlRules.TYPE,
                        context.placeOf(path),
                        (path.isEmpty() ? "the root" : path.substring(1)) + " is of the type " + Spelt.typeName(node)
                                + ", but the game's own file has "
                                + types.iterator().next());
                types.clear();
            }
            for (int i = 0; i < node.values().size(); i++) {
                Seen inner = below.get(keyAt(node, i));
                BymlNode value = node.values().get(i);
                if (inner != null && (Nodes.isContainer(value) || !inner.types.contains(Spelt.typeName(value)))) {
                    inner.compare(
                            value, path + "/" + (node instanceof BymlNode.Dictionary ? keyAt(node, i) : i), context);
                }
            }
        }
    }
}
