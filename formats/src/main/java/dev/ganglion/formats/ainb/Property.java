package dev.ganglion.formats.ainb;

/** A setting of a node or an attachment. */
public record Property(String name, ParameterValue value, Binding binding, ParameterFlags flags) implements Parameter {
    /** A property with a fixed value. */
    public Property(String name, ParameterValue value) {
        this(name, value, Binding.NONE, ParameterFlags.NONE);
    }

    @Override
    public ParameterType type() {
        return value.type();
    }

    public Property withValue(ParameterValue other) {
        return new Property(name, other, binding, flags);
    }
}
