/** The bytes of BYML. */
@NullMarked
package dev.ganglion.formats.byml.binary;

import org.jspecify.annotations.NullMarked;
