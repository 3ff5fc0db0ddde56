package dev.ganglion.toolkit.results;

/**
 * A file that an operation made.
 *
 * @param changed false if the destination held these bytes already
 */
public record Written(String source, String destination, boolean changed) {}
