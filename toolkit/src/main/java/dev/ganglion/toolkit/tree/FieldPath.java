package dev.ganglion.toolkit.tree;

import dev.ganglion.core.named.Named;

/** A place in a named form, in words: the node if it lies in one, and the keys from there. */
public record FieldPath(String node, String field) {
    public static final FieldPath ROOT = new FieldPath("", "");

    public FieldPath key(String key) {
        if (node.isEmpty() && field.equals(Named.NODES)) {
            return new FieldPath(key, "");
        }
        return new FieldPath(node, field.isEmpty() ? key : field + "." + key);
    }

    public FieldPath item(String label) {
        return new FieldPath(node, field + "[" + label + "]");
    }
}
