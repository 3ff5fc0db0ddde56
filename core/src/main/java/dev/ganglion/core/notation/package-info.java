/** What the formats share to read and write text: fields, numbers, spelling help, and the JSON and YAML writers. */
package dev.ganglion.core.notation;
