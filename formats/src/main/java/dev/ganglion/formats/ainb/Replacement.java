package dev.ganglion.formats.ainb;

/** An edit that the game makes at load, mostly to cut debug nodes out of a release. */
public sealed interface Replacement {
    /** The index of the node that is edited. */
    int node();

    /** The position among that node's children, or among its attachments. */
    int position();

    /** The number that stands for this kind of edit in a file: 0, 1 or 2, in the order below. */
    default int kind() {
        return this instanceof RemoveChild ? 0 : this instanceof ReplaceChild ? 1 : 2;
    }

    /** Takes a child away. */
    record RemoveChild(int node, int position) implements Replacement {}

    /** Puts the node with the index {@code newChild} in a child's place. */
    record ReplaceChild(int node, int position, int newChild) implements Replacement {}

    /** Takes an attachment away. */
    record RemoveAttachment(int node, int position) implements Replacement {}
}
