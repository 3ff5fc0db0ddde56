/** AINB, the node graphs of Nintendo's ModuleSystem engine. Start at {@link dev.ganglion.formats.ainb.Ainb}. */
package dev.ganglion.formats.ainb;
