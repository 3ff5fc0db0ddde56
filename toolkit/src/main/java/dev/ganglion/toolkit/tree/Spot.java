package dev.ganglion.toolkit.tree;

import dev.ganglion.core.named.Named;

/** A place in a named form, in words: the node if it lies in one, and the keys from there. */
public record Spot(String node, String field) {
    public static final Spot ROOT = new Spot("", "");

    public Spot key(String key) {
        if (node.isEmpty() && field.equals(Named.NODES)) {
            return new Spot(key, "");
        }
        return new Spot(node, field.isEmpty() ? key : field + "." + key);
    }

    public Spot item(String label) {
        return new Spot(node, field + "[" + label + "]");
    }
}
