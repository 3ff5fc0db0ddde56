/** Bounded reading and writing of binaries. */
package dev.ganglion.core.bytes;
