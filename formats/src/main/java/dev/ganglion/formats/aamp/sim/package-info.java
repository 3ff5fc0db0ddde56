/** Runs AI programs and animation sequences, with the world making the choices that are the game's native code. */
package dev.ganglion.formats.aamp.sim;
