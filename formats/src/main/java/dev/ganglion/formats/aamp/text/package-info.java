/** AAMP as the YAML of oead, the import of aamptool's XML, and the names of keys. */
package dev.ganglion.formats.aamp.text;
