/** EXB: the small programs that compute parameter values in AINB and ASB files. */
package dev.ganglion.formats.exb;
