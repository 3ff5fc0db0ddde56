/** The named form: a file's content with names in place of indices. Diff, merge, search and editing work on it. */
package dev.ganglion.core.named;
