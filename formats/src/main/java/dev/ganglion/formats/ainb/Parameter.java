package dev.ganglion.formats.ainb;

/** A property, an input or an output. An index of one counts among a node's parameters of the same sort and type. */
public sealed interface Parameter permits Property, Input, Output {
    String name();

    ParameterType type();
}
