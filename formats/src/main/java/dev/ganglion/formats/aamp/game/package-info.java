/** What AAMP files say of other files, and the classes of AI programs. */
@NullMarked
package dev.ganglion.formats.aamp.game;

import org.jspecify.annotations.NullMarked;
