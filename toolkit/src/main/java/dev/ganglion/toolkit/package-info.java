/** The entry point of the library: {@link dev.ganglion.toolkit.Ganglion}. */
package dev.ganglion.toolkit;
