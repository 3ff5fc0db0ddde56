package dev.ganglion.core.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a format's model to the named form and back. */
public interface NamedForm<M> {
    /**
     * The named form, with hints unless the context is plain. It is canonical: two models of the same meaning give equal
     * trees, but for node ids, {@link Shape.Role#IDENTITY} fields and the order of what has no order. A faulty model,
     * such as one with a bad index, is still shown if at all possible.
     */
    Named toNamed(M model, Context context);

    /**
     * Builds the model, deriving all that the form leaves out. Nodes may stand under any labels. A mistake is an error
     * at its line, with the nearest known name; places are {@linkplain Context#mark marked} for the checker.
     *
     * @param earlier the model that the tree was made from before it was edited or merged, from which a format may keep
     *     comments and layout; or null
     */
    M fromNamed(Named named, @Nullable M earlier, Context context);

    /** What the tree may hold, for every file of this format. */
    Shape shape();

    /** The nodes that an editor may offer to add: the built-in kinds, and the classes that this model uses. */
    default List<Template> templates(M model, Context context) {
        return List.of();
    }

    /**
     * Adds a child to a node, with whatever case, weight or range a new child of this node starts with.
     *
     * @return the tree with the link added
     * @throws GanglionException if this node can take no further child
     */
    default Mapping connect(Mapping tree, String parent, String child) {
        throw GanglionException.usage("nodes of this format are not linked by hand");
    }

    /**
     * A node to start from.
     *
     * @param name the class or kind
     * @param node its fields, with no links and no identity; {@link #fromNamed} takes it as it is, linked or not
     */
    record Template(String name, boolean builtIn, Mapping node) {}
}
