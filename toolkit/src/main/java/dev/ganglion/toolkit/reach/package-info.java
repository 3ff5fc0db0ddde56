/** Searches over the real simulators for scenarios: one that reaches a node, some that cover a file, or one that tells two files apart. */
@NullMarked
package dev.ganglion.toolkit.reach;

import org.jspecify.annotations.NullMarked;
