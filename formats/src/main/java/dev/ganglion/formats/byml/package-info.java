/** BYML, Nintendo's binary YAML: the parameters of actors, maps and tables. */
@NullMarked
package dev.ganglion.formats.byml;

import org.jspecify.annotations.NullMarked;
