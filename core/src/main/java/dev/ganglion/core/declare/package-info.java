/** How a named form is declared once, to give its reader, its writer and its schema. */
package dev.ganglion.core.declare;
