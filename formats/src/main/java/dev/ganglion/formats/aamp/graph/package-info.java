/** AI programs, animation sequences and their lists as graphs, and any other archive as an outline of its values. */
package dev.ganglion.formats.aamp.graph;
