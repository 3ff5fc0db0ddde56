/** The binary layout of AAMP, and the hints that make a rewritten file identical. */
package dev.ganglion.formats.aamp.binary;
