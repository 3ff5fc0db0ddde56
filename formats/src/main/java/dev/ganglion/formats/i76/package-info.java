/** Missions of Interstate '76 and its Nitro Pack: the model, the terrain's heights, and the script's virtual machine. */
package dev.ganglion.formats.i76;
