/** What the files of Breath of the Wild hold: tolerant views that graphs, checks, runs and the named form share. */
package dev.ganglion.formats.aamp.schema;
