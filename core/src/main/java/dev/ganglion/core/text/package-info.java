/** Text as people save it, and the tree with positions that JSON and YAML are read into. */
package dev.ganglion.core.text;
