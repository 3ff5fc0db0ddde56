/** The hints that AINB, ASB and BAEV add to the JSON of their peers. */
package dev.ganglion.formats.hints;
