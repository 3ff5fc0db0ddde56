/** The named form: AI programs and sequences as graphs, and any other archive as a typed tree with its runs by name. */
package dev.ganglion.formats.aamp.named;
