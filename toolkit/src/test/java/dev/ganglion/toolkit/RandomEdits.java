package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.editing.TreeEditor;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Makes random edits to real files through the named form, each inside one node. */
final class RandomEdits {
    private static final Workspace WORKSPACE = Settings.DEFAULTS.workspace();

    final Logic<?> base;
    final Mapping tree;
    final Schema schema;
    final Random random;

    RandomEdits(Path file, Random random) {
        this.base = Scope.of(WORKSPACE, file.toString()).source().read();
        this.tree = base.named().tree();
        this.schema = base.namedForm().schema();
        this.random = random;
    }

    /** The paths of the floats in a node. */
    private static void floats(TextNode node, List<String> path, List<List<String>> found) {
        if (node instanceof Scalar scalar && scalar.type() == Scalar.Type.FLOAT) {
            found.add(path);
        }
        Trees.parts(node)
                .forEach(part -> floats(
                        part.value(),
                        Stream.concat(path.stream(), Stream.of(part.name())).toList(),
                        found));
    }

    static Mapping set(Mapping tree, List<String> path, float value) {
        return Trees.update(tree, path, old -> Scalar.of(value));
    }

    Mapping edited(Edit edit) {
        return new TreeEditor(base.namedForm(), tree, random).apply(edit).finish();
    }

    /** The paths of all floats, by node. */
    Map<String, List<List<String>>> floats() {
        Map<String, List<List<String>>> byNode = new LinkedHashMap<>();

        for (Map.Entry<String, TextNode> node : NamedTrees.nodes(tree).entrySet()) {
            floats(
                    node.getValue(),
                    List.of(Named.NODES, node.getKey()),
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
        List<String> ids = new ArrayList<>(NamedTrees.nodes(edited).keySet());
        Map<String, String> labels = new HashMap<>();
        Schema nodeSchema = NamedTrees.nodeSchema(schema, edited);
        boolean hasGuids = NamedTrees.nodes(edited).values().stream()
                .anyMatch(node -> !NamedTrees.having(node, nodeSchema, Schema.Role.IDENTITY)
                        .isEmpty());
        // Without GUIDs a label is the entry's name, and the first element is the root.
        Collections.shuffle(hasGuids ? ids : ids.subList(1, ids.size()), random);
        ids.forEach(id -> labels.put(id, hasGuids ? "n" + labels.size() : id));
        Map<String, TextNode> nodes = NamedTrees.nodes(edited);
        Mapping.Builder shuffled = Mapping.builder();
        ids.forEach(id -> shuffled.put(id, NamedTrees.anonymous(nodes.get(id).asMapping(), nodeSchema)));
        return NamedTrees.renamed(edited.with(Named.NODES, shuffled.build()), schema, labels);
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
