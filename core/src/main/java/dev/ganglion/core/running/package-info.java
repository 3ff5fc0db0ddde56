/** What simulations and the toolkit tell each other beyond the public contract. */
package dev.ganglion.core.running;
