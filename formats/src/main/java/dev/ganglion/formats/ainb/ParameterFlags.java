package dev.ganglion.formats.ainb;

/** The bits of a parameter's flag word that its {@link Binding} does not account for. */
public record ParameterFlags(int bits) {
    public static final ParameterFlags NONE = new ParameterFlags(0);

    /** Set on an input that has no source node, blackboard entry or expression. */
    public static final ParameterFlags USES_DEFAULT = new ParameterFlags(0x0080_0000);

    /** What other tools call "Is Output". Its meaning is unknown. */
    public static final ParameterFlags IS_OUTPUT = new ParameterFlags(0x0100_0000);

    public boolean has(ParameterFlags flag) {
        return (bits & flag.bits) != 0;
    }

    public ParameterFlags with(ParameterFlags flag, boolean set) {
        return new ParameterFlags(set ? bits | flag.bits : bits & ~flag.bits);
    }

    /** The bits that have no name. */
    public int unknown() {
        return bits & ~(USES_DEFAULT.bits | IS_OUTPUT.bits);
    }
}
