/** Running logic without the game: the simulation, the world that answers for the game, and the trace. */
package dev.ganglion.core.sim;
