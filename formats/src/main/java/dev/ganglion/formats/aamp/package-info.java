/** AAMP, Nintendo's binary parameter archives. Start at {@link dev.ganglion.formats.aamp.Aamp}. */
package dev.ganglion.formats.aamp;
