package dev.ganglion.toolkit.results;

import java.nio.file.Path;

/** The names that were offered, how many of them were new, and how many the dictionary now holds. */
public record Imported(int found, int added, int total, Path dictionary) {}
