package dev.ganglion.toolkit.results;

import dev.ganglion.core.graph.Term;

/**
 * One place where a search found its text.
 *
 * @param node the id of the node; empty if the place is in none
 * @param text the name or value that matched
 * @param context what stands around it
 */
public record Hit(String location, String node, Term.Kind kind, String text, String context) {}
