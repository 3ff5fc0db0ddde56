/** What BYML files say of other files, and of the game's classes. */
@NullMarked
package dev.ganglion.formats.byml.game;

import org.jspecify.annotations.NullMarked;
