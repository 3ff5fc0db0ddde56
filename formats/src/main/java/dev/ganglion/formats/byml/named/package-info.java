/** BYML's named form. */
@NullMarked
package dev.ganglion.formats.byml.named;

import org.jspecify.annotations.NullMarked;
