/** The blackboard of AINB and ASB files: the variables that the game sets and the logic reads. */
package dev.ganglion.formats.blackboard;
