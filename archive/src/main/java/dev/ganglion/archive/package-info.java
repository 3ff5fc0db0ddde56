/** Locations, compression, archives and size tables: all that stands between a path and a logic file's bytes. */
package dev.ganglion.archive;
