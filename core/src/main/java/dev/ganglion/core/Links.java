package dev.ganglion.core;

/** What a link in JSON means when a node's {@code Node Index} disagrees with its position in {@code Nodes}. */
public enum Links {
    /** Refuse the file, since it can be read two ways. */
    STRICT,
    /** A link is a position, as in other tools. */
    POSITION,
    /** A link is a {@code Node Index}, so nodes can be deleted or moved without renumbering. */
    INDEX
}
