/** BAEV: the timed events of animations. Start from {@link dev.ganglion.formats.baev.Baev}. */
package dev.ganglion.formats.baev;
