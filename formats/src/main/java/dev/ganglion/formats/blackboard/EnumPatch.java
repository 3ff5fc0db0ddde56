package dev.ganglion.formats.blackboard;

/** An int that the game fills in when it loads the file, by looking up the name of an enum's value. */
public record EnumPatch(String enumClass, String valueName) {}
