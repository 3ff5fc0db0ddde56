package dev.ganglion.formats.ainb;

import java.util.UUID;

/**
 * An entry point.
 *
 * @param node the index of its main node
 * @param secondaryNode the index of its secondary node, or -1
 */
public record Command(String name, UUID guid, int node, int secondaryNode) {}
