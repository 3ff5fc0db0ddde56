/** What the operations of {@link dev.ganglion.toolkit.Ganglion} give back. */
package dev.ganglion.toolkit.results;
