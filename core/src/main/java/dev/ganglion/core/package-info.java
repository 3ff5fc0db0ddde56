/** The {@link dev.ganglion.core.Format} contract, and how problems are reported. */
package dev.ganglion.core;
