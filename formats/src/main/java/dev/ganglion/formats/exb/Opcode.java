package dev.ganglion.formats.exb;

/** The operations, in the order of their codes, which start at 1. A is the destination and B the source. */
public enum Opcode {
    END,
    /** A = B. */
    STR,
    NEG,
    NOT,
    ADD,
    SUB,
    MUL,
    DIV,
    MOD,
    INC,
    DEC,
    /** The vector A times the float B. */
    VMS,
    /** The vector A divided by the float B. */
    VDS,
    LSH,
    RSH,
    LST,
    LTE,
    GRT,
    GTE,
    EQL,
    NEQ,
    AND,
    XOR,
    ORR,
    LAN,
    LOR,
    /** Calls the function B with arguments packed from A, where the result goes too. */
    CFN,
    /** Jumps to B if A is false. */
    JZE,
    /** Jumps to B. */
    JMP;

    public int code() {
        return ordinal() + 1;
    }

    /** Whether it changes A and has no B. */
    public boolean isUnary() {
        return this == NEG || this == NOT || this == INC || this == DEC;
    }

    /** Whether it takes a value from B. */
    public boolean isBinary() {
        return this != END && compareTo(CFN) < 0 && !isUnary();
    }

    /** Whether it overwrites the start of A with a bool. */
    public boolean isComparison() {
        return compareTo(LST) >= 0 && compareTo(NEQ) <= 0;
    }

    public boolean isJump() {
        return this == JZE || this == JMP;
    }
}
