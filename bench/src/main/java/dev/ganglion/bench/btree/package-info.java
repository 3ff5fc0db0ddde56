/** The behaviour-tree engine beside gdx-ai, on the same trees. */
package dev.ganglion.bench.btree;
