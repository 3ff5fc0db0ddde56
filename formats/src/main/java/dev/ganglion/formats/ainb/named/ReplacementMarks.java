package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Replacement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The replacement table as marks on the children and attachments that it edits. */
final class ReplacementMarks {
    private final Map<List<Object>, Replacement> marks = new HashMap<>();

    /** Entries that edit nothing, or something that an earlier entry has edited. */
    private final List<Replacement> others = new ArrayList<>();

    private final List<List<Integer>> places = new ArrayList<>();

    ReplacementMarks(List<Replacement> table, List<Node> nodes) {
        for (Replacement edit : table) {
            boolean attachment = edit instanceof Replacement.RemoveAttachment;
            Node node = edit.node() >= 0 && edit.node() < nodes.size() ? nodes.get(edit.node()) : null;
            int count = node == null ? 0 : (attachment ? node.attachments() : node.children()).size();
            if (edit.position() >= 0
                    && edit.position() < count
                    && marks.putIfAbsent(List.of(edit.node(), attachment, edit.position()), edit) == null) {
                places.add(List.of(edit.node(), attachment ? 1 : 0, edit.position()));
            } else {
                others.add(edit);
                places.add(List.of(Integer.MAX_VALUE, 0, 0));
            }
        }
    }

    @Nullable
    Replacement on(int node, boolean attachment, int position) {
        return marks.get(List.of(node, attachment, position));
    }

    /** The hint for the table's order, which is otherwise that of the nodes. */
    Sequence order() {
        return HintLines.orderOf(
                places,
                Comparator.<List<Integer>, Integer>comparing(place -> place.get(0))
                        .thenComparing(place -> place.get(1))
                        .thenComparing(place -> place.get(2)));
    }

    /** The table in the order of a hint, unless that would change which of two edits of one thing comes first. */
    static List<Replacement> reorder(List<Replacement> table, List<Integer> order, List<Node> nodes) {
        List<Replacement> hinted = HintLines.permute(table, order);
        return new ReplacementMarks(hinted, nodes).others.equals(new ReplacementMarks(table, nodes).others)
                ? hinted
                : table;
    }

    Sequence others(Naming naming) {
        return Sequence.of(others, edit -> {
            Mapping.Builder fields = Mapping.builder().put("type", Keys.REPLACEMENTS.get(edit.kind()));
            naming.link(fields, "node", edit.node()).put("position", edit.position());
            if (edit instanceof Replacement.ReplaceChild replace) {
                naming.link(fields, "replaced-by", replace.newChild());
            }
            return fields.build();
        });
    }

    static Replacement other(TextNode item, Labels labels) {
        Fields fields = Fields.of(item, "a replacement");
        int kind = fields.get("type").asIndexIn(Keys.REPLACEMENTS, "type of replacement");
        int node = labels.link(fields, "node");
        int position = fields.get("position").asInt(Short.MIN_VALUE, Short.MAX_VALUE);
        Replacement edit = switch (kind) {
            case 0 -> new Replacement.RemoveChild(node, position);
            case 1 -> new Replacement.ReplaceChild(node, position, labels.link(fields, "replaced-by"));
            default -> new Replacement.RemoveAttachment(node, position);
        };
        fields.refuseOthers();
        return edit;
    }
}
