/** Walks over graphs and pairings of lists, which formats and operations share. */
package dev.ganglion.core.walk;
