package dev.ganglion.core.declare;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The labels that nodes stand under, and so the way from a link to an index and back. */
public final class NodeLabels {
    private static final String MARK = "label";

    private final List<String> labels;
    private final Map<String, Integer> indices = new HashMap<>();
    private final int none;

    /** Labels by index. {@code none} is the index that a null stands for. */
    public NodeLabels(List<String> labels, int none) {
        this.labels = labels;
        this.none = none;
        for (int i = 0; i < labels.size(); i++) {
            indices.put(labels.get(i), i);
        }
    }

    /** The labels of a text's nodes, in this order. */
    public static NodeLabels of(List<Mapping.Entry> nodes, int none) {
        NodeLabels labels =
                new NodeLabels(nodes.stream().map(Mapping.Entry::name).toList(), none);
        for (int i = 0; i < nodes.size(); i++) {
            if (labels.find(nodes.get(i).name(), i) != i) {
                Mapping.Entry later = nodes.get(labels.find(nodes.get(i).name(), i));
                throw later.key().error("the node '" + later.name() + "' is repeated. Keep one");
            }
        }
        return labels;
    }

    public List<String> all() {
        return labels;
    }

    public boolean has(int index) {
        return index >= 0 && index < labels.size();
    }

    public int find(String label, int absent) {
        return indices.getOrDefault(label, absent);
    }

    public int read(TextNode link) {
        Integer index = link.isNull() ? Integer.valueOf(none) : indices.get(link.asString());
        if (index == null) {
            throw link.error(Spelling.unknown("node", link.asString(), labels));
        }
        return index;
    }

    /** The label; a null for an index that leads nowhere. */
    public Scalar write(int index) {
        return has(index) ? Scalar.of(labels.get(index)) : Scalar.NULL;
    }

    public Codec<Integer> link(Slot slot) {
        return Codec.of(() -> new Schema.Link(slot), this::read, this::write, none);
    }

    /** Notes which id each label has in the model that was read. Both lists are in the model's order. */
    public static void mark(Context context, List<String> labels, Supplier<List<String>> ids) {
        context.markLater(() -> {
            List<String> all = ids.get();
            for (int i = 0; i < all.size(); i++) {
                context.mark(Place.ofNode(labels.get(i)), MARK, all.get(i));
            }
        });
    }

    /** The label of a node in the text that was read with this context, or else its id. */
    public static String labelOf(Context context, String id) {
        String label = context.placeOf(MARK, id).node();
        return label.isEmpty() ? id : label;
    }
}
