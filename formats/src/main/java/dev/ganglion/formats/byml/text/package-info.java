/** BYML as the YAML that modders exchange. */
@NullMarked
package dev.ganglion.formats.byml.text;

import org.jspecify.annotations.NullMarked;
