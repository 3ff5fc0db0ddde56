package dev.ganglion.core.declare;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The nodes that an edit has left alone, so that a large file is not read and written whole for each edit. Such a node
 * has the very text that was written of it, at the same place, and all that it can name is where it was. A format
 * takes out the nodes whose keys touch the file's shared tables.
 */
public final class Unchanged<T> {

    private final List<Mapping.Entry> before;
    private final List<Mapping.Entry> after;
    private final List<T> earlier;
    private final BitSet nodes;

    private Unchanged(List<Mapping.Entry> before, List<Mapping.Entry> after, List<T> earlier, BitSet nodes) {
        this.before = before;
        this.after = after;
        this.earlier = earlier;
        this.nodes = nodes;
    }

    public static <T> Unchanged<T> nothing() {
        return new Unchanged<>(List.of(), List.of(), List.of(), new BitSet());
    }

    public boolean isNothing() {
        return nodes.isEmpty();
    }

    /** Nothing is unchanged unless the edit has only changed nodes and added some at the end. {@code earlier} are the nodes that were written. */
    @SuppressWarnings("ReferenceEquality") // An equal text may be a typed one, whose lines must be noted.
    public static <T> Unchanged<T> of(Named written, List<T> earlier, Named edited) {
        List<Mapping.Entry> before = Trees.table(written.tree(), Named.NODES).entries();
        List<Mapping.Entry> after = Trees.table(edited.tree(), Named.NODES).entries();
        if (!written.tree().without(Named.NODES).equals(edited.tree().without(Named.NODES))
                || !startsWith(edited.hints(), written.hints())
                || !startsWith(labels(after), labels(before))) {
            return nothing();
        }
        BitSet nodes = new BitSet();
        for (int i = 0; i < before.size(); i++) {
            nodes.set(i, before.get(i).value() == after.get(i).value());
        }
        return new Unchanged<>(before, after, earlier, nodes);
    }

    private static List<String> labels(List<Mapping.Entry> nodes) {
        return nodes.stream().map(Mapping.Entry::name).toList();
    }

    private static boolean startsWith(List<String> all, List<String> start) {
        return all.size() >= start.size() && all.subList(0, start.size()).equals(start);
    }

    /** Nothing, if any node has changed under a key that other nodes look at. */
    public Unchanged<T> unlessChanged(String key) {
        for (int i = nodes.nextClearBit(0); i < before.size(); i = nodes.nextClearBit(i + 1)) {
            if (!Trees.get(before.get(i).value(), List.of(key))
                    .equals(Trees.get(after.get(i).value(), List.of(key)))) {
                return nothing();
            }
        }
        return this;
    }

    /** Without the nodes that have some labels, one of some keys at any depth, or an index that leads nowhere. */
    public Unchanged<T> without(Predicate<String> labels, Set<String> keys) {
        BitSet left = new BitSet();
        nodes.stream()
                .filter(i -> !labels.test(before.get(i).name())
                        && !hasKey(before.get(i).value(), keys))
                .forEach(left::set);
        return new Unchanged<>(before, after, earlier, left);
    }

    private static boolean hasKey(TextNode node, Set<String> keys) {
        if (node instanceof Mapping mapping) {
            for (Mapping.Entry entry : mapping.entries()) {
                if (keys.contains(entry.name()) || entry.name().endsWith("-index") || hasKey(entry.value(), keys)) {
                    return true;
                }
            }
        } else if (node instanceof Sequence list) {
            for (TextNode item : list.items()) {
                if (hasKey(item, keys)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Nothing, unless the nodes of the edited model have kept these ids. */
    public Unchanged<T> under(List<String> ids) {
        return startsWith(ids, labels(before)) ? this : nothing();
    }

    /** The edited tree's other nodes. */
    public Mapping others() {
        return Mapping.of(IntStream.range(0, after.size())
                .filter(i -> !nodes.get(i))
                .mapToObj(after::get)
                .toList());
    }

    /** A codec for nodes that gives these as they were, and tells of each that it has passed over. */
    public Codec<T> passedOver(Codec<T> node, BiConsumer<T, Codec.Site> passed) {
        return new Codec<>(
                (text, site) -> {
                    if (!nodes.get(site.index())) {
                        return node.read(text, site);
                    }
                    passed.accept(earlier.get(site.index()), site);
                    return earlier.get(site.index());
                },
                (model, site) -> {
                    if (!nodes.get(site.index())) {
                        return node.write(model, site);
                    }
                    passed.accept(model, site);
                    return before.get(site.index()).value();
                },
                node::schema,
                node::sample,
                node.role());
    }
}
