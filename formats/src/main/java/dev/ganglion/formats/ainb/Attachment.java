package dev.ganglion.formats.ainb;

import java.util.List;

/**
 * An add-on object that lives with a node.
 *
 * @param debug a word that is 0 in the games' files
 * @param properties kept grouped by type
 */
public record Attachment(String name, int debug, List<Property> properties) {
    public Attachment {
        properties = Node.byType(properties);
    }
}
