/** What files say of each other, and what a dumped game teaches. Formats offer and ask; the toolkit finds and keeps. */
@NullMarked
package dev.ganglion.core.game;

import org.jspecify.annotations.NullMarked;
