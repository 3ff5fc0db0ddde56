/** ASB: the graphs that tell a game which animations to play. Start from {@link dev.ganglion.formats.asb.Asb}. */
package dev.ganglion.formats.asb;
