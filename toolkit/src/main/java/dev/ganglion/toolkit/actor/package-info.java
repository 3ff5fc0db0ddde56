/** An actor as a whole: what it loads, what is missing, and what nothing loads. */
@NullMarked
package dev.ganglion.toolkit.actor;

import org.jspecify.annotations.NullMarked;
