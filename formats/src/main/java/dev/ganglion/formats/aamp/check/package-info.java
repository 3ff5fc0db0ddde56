/** The checks of AAMP files. */
package dev.ganglion.formats.aamp.check;
