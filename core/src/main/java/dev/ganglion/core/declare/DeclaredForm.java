package dev.ganglion.core.declare;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.Severity;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A named form with all that edits and merges need to know of it. */
public interface DeclaredForm<M> extends NamedForm<M> {
    Schema schema();

    @Override
    default Shape shape() {
        return schema().toShape();
    }

    /** The top key that a path may leave out; empty if there is none. */
    default String impliedKey() {
        return "";
    }

    /** The tree to edit. Unlike {@link #toNamed}, it has an author's own source code if the model does. */
    default Named toEditable(M model, Context context) {
        return toNamed(model, context);
    }

    /** The model of an edited tree, and the way to that model's own {@linkplain #toEditable tree}. */
    record Edited<M>(M model, Function<Context, Named> named) {}

    /** Reads a tree that was edited. {@code written} is the tree of the earlier model, which a format may build on. */
    default Edited<M> edited(Named edited, Named written, M earlier, Context context) {
        M model = fromNamed(edited, earlier, context);
        return new Edited<>(model, other -> toEditable(model, other));
    }

    /** The model with what a neighbouring file holds for its nodes, so that an edit carries that along. */
    default M joined(M model, Context context) {
        return model;
    }

    /** The reverse of {@link #joined}. */
    default M parted(M model) {
        return model;
    }

    /** The tree in which every use of the entry at a path names another key. The entry itself stays as it is. */
    default Mapping followRename(Mapping tree, List<String> path, String key) {
        return tree;
    }

    /** The hint lines for copies of nodes, given the key of each copy by the id of its original. */
    default List<String> hintsOfCopies(List<String> hints, Map<String, String> keys) {
        return List.of();
    }

    /** The hint lines, for the tree in which the entry at a path has another key. */
    default List<String> hintsAfterRename(List<String> hints, List<String> path, String key) {
        return hints;
    }

    /**
     * The entries of the file's tables that some nodes need in another file, beyond those that {@link #followRename}
     * shows them to use.
     */
    default Mapping belongings(Mapping tree, Mapping nodes) {
        return Mapping.EMPTY;
    }

    /** A mod's tree for a merge, in which what follows from content, such as made-up names and counts, is as in a base. */
    default Mapping aligned(Mapping tree, Mapping base) {
        return tree;
    }

    /** A merged tree, with what the edits of both sides have put out of step, such as places in an order, mended. */
    default Mapping settled(Mapping merged, Mapping base, List<Mapping> mods) {
        return merged;
    }

    /** Whether a finding that only a merged file has means that the edits do not go together. */
    default boolean isClash(Rule rule) {
        return rule.severity() == Severity.ERROR;
    }

    /** A node as a copy of it must be to stand in a tree. */
    default Mapping asCopy(Mapping node, Mapping tree) {
        return node;
    }

    /**
     * An input or an output of a node.
     *
     * @param path where it lies in its node
     * @param many whether an input takes several sources
     */
    record Port(String name, String type, String path, boolean output, boolean many) {}

    default List<Port> ports(Mapping node) {
        return List.of();
    }

    /** The entries of a node's tables that it has without saying so, under the keys of those tables. */
    default Mapping implied(Mapping node) {
        return Mapping.EMPTY;
    }

    /** An input that takes {@linkplain Port#many several sources}, with one more. */
    default TextNode withSource(TextNode input, String node, String output) {
        throw GanglionException.usage("this input takes one source");
    }

    /** Nodes of a class that only the game knows; none if such a file has no classes. */
    default List<Template> classNodes(Mapping tree, String name) {
        return List.of();
    }

    /**
     * A file to start from.
     *
     * @param keys its named form after the header, in which {@code NAME} stands for the file's name
     */
    record Blank(String title, String ending, String keys) {}

    default List<Blank> blanks() {
        return List.of();
    }

    /** Whether a node only supplies values, and never runs as a child. */
    default boolean onlySupplies(Mapping node) {
        return false;
    }
}
