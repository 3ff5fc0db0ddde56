/** The game's classes that AINB nodes stand for, and what they ask of other files. */
@NullMarked
package dev.ganglion.formats.ainb.classes;

import org.jspecify.annotations.NullMarked;
