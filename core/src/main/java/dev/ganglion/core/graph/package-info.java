/** The neutral graph that every format gives for its logic. */
package dev.ganglion.core.graph;
