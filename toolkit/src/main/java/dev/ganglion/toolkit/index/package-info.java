/** What a dumped game teaches, read once and kept in the user's cache folder. */
@NullMarked
package dev.ganglion.toolkit.index;

import org.jspecify.annotations.NullMarked;
