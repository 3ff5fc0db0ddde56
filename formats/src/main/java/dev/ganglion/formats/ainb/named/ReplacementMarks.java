package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.hints.HintLines;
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
    private final List<Replacement> read = new ArrayList<>();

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

    /** The hint for the table's order, which is otherwise that of the nodes. */
    Sequence order() {
        return HintLines.orderOf(
                places,
                Comparator.<List<Integer>, Integer>comparing(place -> place.get(0))
                        .thenComparing(place -> place.get(1))
                        .thenComparing(place -> place.get(2)));
    }

    /** Declares the mark on a child or an attachment that the game takes away. */
    <T> void declareRemoval(Declaration<T> d, Replacement removal, Context context) {
        List<Object> key = List.of(removal.node(), removal instanceof Replacement.RemoveAttachment, removal.position());
        if (d.flag("removed", any -> removal.equals(marks.get(key)), "The game takes it away when it loads the file")) {
            add(d, removal, context);
        }
    }

    /** Declares the marks on a child of a node. */
    void declareOn(Declaration<Plug.Child> d, int node, FileKeys file) {
        declareRemoval(d, new Replacement.RemoveChild(node, d.index()), file.context);
        Replacement edit = marks.get(List.of(node, false, d.index()));
        Integer other = file.names.link(
                d, "replaced-by", Slot.POSITION, any -> newChild(edit), "What the game puts here at load");
        if (other != null) {
            add(d, new Replacement.ReplaceChild(node, d.index(), other), file.context);
        }
    }

    private static @Nullable Integer newChild(@Nullable Replacement edit) {
        return edit instanceof Replacement.ReplaceChild replace ? replace.newChild() : null;
    }

    private void add(Declaration<?> d, Replacement edit, Context context) {
        context.mark(d.at("").place(), "replacement", read.size());
        read.add(edit);
    }

    void declareOthers(Declaration<Ainb> d, FileKeys file) {
        Codec<Replacement> other = Codec.struct("a replacement", own -> other(own, file));
        d.items("replacements", other.list(), any -> others, "Replacements that edit no child or attachment");
    }

    private Replacement other(Declaration<Replacement> d, FileKeys file) {
        Codec<Integer> kinds = Codec.choice("type of replacement", List.of(0, 1, 2), Words.REPLACEMENTS);
        int kind = d.required("type", kinds, Replacement::kind, "What is done");
        int node = file.names.node(d, Slot.ITEM, Replacement::node, "The node that is edited");
        int position = d.required(
                "position",
                Codec.range(Short.MIN_VALUE, Short.MAX_VALUE),
                Replacement::position,
                "Which child or attachment");
        Integer other = file.names.link(
                d.when(kind == 1), "replaced-by", Slot.POSITION, ReplacementMarks::newChild, "The new child");
        if (kind == 1 && other == null) {
            d.require("replaced-by");
        }
        Replacement edit = other != null
                ? new Replacement.ReplaceChild(node, position, other)
                : kind == 0
                        ? new Replacement.RemoveChild(node, position)
                        : new Replacement.RemoveAttachment(node, position);
        add(d, edit, file.context);
        return edit;
    }

    /** What was read, in the order of a hint, unless that would change which of two edits of one thing comes first. */
    List<Replacement> table(List<Node> nodes, FileKeys file) {
        if (file.version == Version.V404 && !read.isEmpty()) {
            throw GanglionException.invalid(
                    file.context.placeOf("replacement", 0), "version 0x404 cannot remove or replace anything at load");
        }
        List<Replacement> hinted = HintLines.permute(
                read, file.hints.ofFile(List.of(), hint -> hint.list("replacements", TextNode::asInt)));
        return new ReplacementMarks(hinted, nodes).others.equals(new ReplacementMarks(read, nodes).others)
                ? hinted
                : read;
    }
}
