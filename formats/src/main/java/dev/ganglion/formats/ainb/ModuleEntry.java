package dev.ganglion.formats.ainb;

/**
 * A file that nodes of this file call.
 *
 * @param path the calling nodes' name plus {@code .ainb}
 * @param category the folder that holds it, such as {@code AI}
 * @param instances how many instances the game prepares; often not the number of calling nodes
 */
public record ModuleEntry(String path, String category, int instances) {}
