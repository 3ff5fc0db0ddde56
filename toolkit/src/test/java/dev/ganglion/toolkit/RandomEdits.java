package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Links;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.tree.Shapes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Makes random edits to real files through the named form, each inside one node. */
final class RandomEdits {
    private static final Workspace WORKSPACE = new Settings(null, null, List.of(), Links.STRICT, Set.of()).workspace();

    final Logic<?> base;
    final Mapping tree;
    final Shape shape;
    final Random random;

    RandomEdits(Path file, Random random) {
        this.base = Scope.of(WORKSPACE, file.toString()).source().read();
        this.tree = base.named().tree();
        this.shape = base.namedForm().shape();
        this.random = random;
    }

    /** The paths of the floats in a node. */
    private static void floats(TextNode node, List<Integer> path, List<List<Integer>> found) {
        List<TextNode> parts = node instanceof Mapping mapping
                ? mapping.entries().stream().map(Mapping.Entry::value).toList()
                : node instanceof Sequence list ? list.items() : List.of();
        if (node instanceof Scalar scalar && scalar.type() == Scalar.Type.FLOAT) {
            found.add(path);
        }
        for (int i = 0; i < parts.size(); i++) {
            floats(parts.get(i), Stream.concat(path.stream(), Stream.of(i)).toList(), found);
        }
    }

    /** The paths of all floats, by node. */
    Map<String, List<List<Integer>>> floats() {
        Map<String, List<List<Integer>>> byNode = new LinkedHashMap<>();
        int index = 0;
        for (Map.Entry<String, TextNode> node : Shapes.nodes(tree).entrySet()) {
            floats(
                    node.getValue(),
                    List.of(tree.keys().indexOf(Named.NODES), index++),
                    byNode.computeIfAbsent(node.getKey(), id -> new ArrayList<>()));
        }
        byNode.values().removeIf(List::isEmpty);
        return byNode;
    }

    <T> T any(Collection<T> items) {
        return List.copyOf(items).get(random.nextInt(items.size()));
    }

    /** The tree with its nodes in another order and under other labels, and with no GUIDs, so that all are renewed. */
    Mapping disguised(Mapping edited) {
        List<String> ids = new ArrayList<>(Shapes.nodes(edited).keySet());
        Map<String, String> labels = new HashMap<>();
        Shape nodeShape = Shapes.nodeShape(shape, edited);
        boolean hasGuids = Shapes.nodes(edited).values().stream()
                .anyMatch(node -> !Shapes.identities(node, nodeShape).isEmpty());
        // Without GUIDs a label is the entry's name, and the first element is the root.
        Collections.shuffle(hasGuids ? ids : ids.subList(1, ids.size()), random);
        ids.forEach(id -> labels.put(id, hasGuids ? "n" + labels.size() : id));
        Map<String, TextNode> nodes = Shapes.nodes(edited);
        Mapping.Builder shuffled = Mapping.builder();
        ids.forEach(id -> shuffled.put(id, Shapes.anonymous(nodes.get(id).asMapping(), nodeShape)));
        return Shapes.renamed(edited.with(Named.NODES, shuffled.build()), shape, labels);
    }

    /** Writes an edited tree as a binary, with no hints, as another tool would. */
    String write(Mapping edited, Path file) {
        Disk.write(
                file,
                base.reread(new Named(edited, List.of()).toYaml().getBytes(UTF_8))
                        .binary(null));
        return file.toString();
    }
}
