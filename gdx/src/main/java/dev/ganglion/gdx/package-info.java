/** Lets gdx-ai's task classes serve as actions, so that a game can switch without rewriting them. */
@NullMarked
package dev.ganglion.gdx;

import org.jspecify.annotations.NullMarked;
