package dev.ganglion.formats.exb;

/** Where an operand lies. */
public enum Area {
    /** Scratch space that all expressions share. */
    GLOBAL,
    /** The expression's result. */
    OUT,
    /** The value that feeds the expression. */
    IN,
    /** Memory that lasts from one evaluation to the next, for any type but string. */
    LOCAL32,
    /** The same, for strings. */
    LOCAL64,
    /** The outputs of the node, by index within a type. */
    USER_OUT,
    /** The inputs of the node, by index within a type. */
    USER_IN;

    /** Whether an address here is an index among the node's parameters, and not a byte offset. */
    public boolean isUser() {
        return this == USER_OUT || this == USER_IN;
    }

    public boolean isWritable() {
        return this != IN && this != USER_IN;
    }
}
