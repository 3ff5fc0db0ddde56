/** The figures of {@code docs/performance.md}. {@code bench/run} measures them all. */
package dev.ganglion.bench;
