/** The checks of BYML. */
@NullMarked
package dev.ganglion.formats.byml.check;

import org.jspecify.annotations.NullMarked;
