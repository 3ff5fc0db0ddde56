/** Drag[en]gine behaviour trees, as a format. The rules themselves are those of {@link dev.ganglion.btree}. */
package dev.ganglion.formats.debtree;
