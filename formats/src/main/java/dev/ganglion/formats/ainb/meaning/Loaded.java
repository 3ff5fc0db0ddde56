package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The children and attachments that nodes have once the game has applied the replacement table. */
public final class Loaded {
    private final Ainb file;
    private final Map<Integer, List<Replacement>> byNode = new HashMap<>();

    public Loaded(Ainb file) {
        this.file = file;
        for (Replacement replacement : file.replacements()) {
            byNode.computeIfAbsent(replacement.node(), node -> new ArrayList<>())
                    .add(replacement);
        }
    }

    /** A node's children. One that is removed keeps its place, and leads to no node. */
    public List<Plug.Child> children(int node) {
        List<Plug.Child> children = new ArrayList<>(file.nodes().get(node).children());
        for (Replacement edit : byNode.getOrDefault(node, List.of())) {
            int position = edit.position();
            if (!(edit instanceof Replacement.RemoveAttachment) && position >= 0 && position < children.size()) {
                Plug.Child old = children.get(position);
                int target = edit instanceof Replacement.ReplaceChild replace ? replace.newChild() : Plug.NO_NODE;
                children.set(position, new Plug.Child(target, old.name(), old.when(), old.extra()));
            }
        }
        return children;
    }

    public List<Attachment> attachments(int node) {
        List<Attachment> all = file.nodes().get(node).attachments();
        Set<Replacement> edits = new HashSet<>(byNode.getOrDefault(node, List.of()));
        return IntStream.range(0, all.size())
                .filter(position -> !edits.contains(new Replacement.RemoveAttachment(node, position)))
                .mapToObj(all::get)
                .toList();
    }
}
