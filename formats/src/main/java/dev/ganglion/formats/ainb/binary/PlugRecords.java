package dev.ganglion.formats.ainb.binary;

import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Version;
import java.util.List;

/** What follows the first eight bytes of a plug. The file does not say: it depends on the node that owns the plug. */
public final class PlugRecords {
    /** The label that the game stores in a default case: "other". */
    public static final String OTHERWISE = "その他";

    private static final String ENUM_LABEL = "__CHILD_ENUM";
    private static final String STRING_LABEL = "__CHILD_STRING";

    /** Every child of these has a case, whatever its label. */
    private static final List<String> SELECTORS =
            List.of("SelectorBSABrainVerbUpdater", "SelectorBSAFormChangeUpdater");

    private static final Plug.Echo ZERO = new Plug.Echo(0, 0, "");

    /** The sort of {@link Case} that a node's children have. */
    public enum Cases {
        NONE,
        INT,
        STRING,
        RANGE,
        WEIGHT;

        /** Whether a child of such a node may have this case. */
        public boolean allow(Case when, NodeType type, String className) {
            // Text of version 1.0 has a class's string as a number, and the cases of most classes as extra bytes.
            boolean older = type == NodeType.USER_DEFINED
                    && (when instanceof Case.IntIs || (when instanceof Case.None && !SELECTORS.contains(className)));
            return switch (this) {
                case NONE ->
                    when instanceof Case.None
                            || (when instanceof Case.IntIs is && is.value().patch() != null);
                case INT -> older || when instanceof Case.IntIs;
                case STRING -> older || when instanceof Case.StringIs;
                case RANGE -> when instanceof Case.Range;
                case WEIGHT -> when instanceof Case.Weight;
            };
        }

        /** The label that a class's child has for such a case. */
        public String label(int number) {
            return this == NONE ? "" : (this == INT ? ENUM_LABEL : STRING_LABEL) + "[" + number + "]";
        }
    }

    private PlugRecords() {}

    public static boolean mayBeDefault(NodeType type, String label) {
        return type.hasDefaultCase()
                || (type == NodeType.USER_DEFINED
                        && (label.equals(ENUM_LABEL + "_OTHER") || label.equals(STRING_LABEL + "_OTHER")));
    }

    /** A built-in kind has one sort of case. For a class, the child's label tells. */
    public static Cases cases(NodeType type, String className, String label) {
        return switch (type) {
            case S32_SELECTOR -> Cases.INT;
            case STRING_SELECTOR -> Cases.STRING;
            case F32_SELECTOR -> Cases.RANGE;
            case RANDOM_SELECTOR -> Cases.WEIGHT;
            case USER_DEFINED ->
                label.startsWith(STRING_LABEL)
                        ? Cases.STRING
                        : label.startsWith(ENUM_LABEL) || SELECTORS.contains(className) ? Cases.INT : Cases.NONE;
            default -> Cases.NONE;
        };
    }

    /** Whether the data links of a group are followed by an {@linkplain Plug.Echo echo}. */
    public static boolean hasEcho(Version version, NodeType type, Plug.Group group, boolean shortPlugs) {
        boolean late = version != Version.V404;
        return switch (type) {
            case BOOL_SELECTOR, F32_SELECTOR -> group == Plug.Group.GENERIC;
            case S32_SELECTOR -> late && group == Plug.Group.INT;
            case STRING_SELECTOR -> late && group == Plug.Group.STRING;
            case EXPRESSION -> late;
            default -> late && !shortPlugs && (type == NodeType.ALERT || type.isModuleOutput());
        };
    }

    /** The echo of a data link as the game writes it: the default of the input that it names. */
    public static Plug.Echo usualEcho(NodeType type, List<Input> inputs, Plug.Group group, String name) {
        if (type == NodeType.EXPRESSION && group == Plug.Group.GENERIC) {
            return ZERO;
        }
        for (Input input : inputs) {
            if (input.name().equals(name) && group == groupOf(input.type())) {
                ParameterValue value = input.value();
                if (value instanceof ParameterValue.Str text) {
                    return new Plug.Echo(0, 0, text.value());
                } else if (value instanceof ParameterValue.Int number) {
                    return new Plug.Echo(0, number.value(), "");
                } else if (value instanceof ParameterValue.Real real) {
                    return new Plug.Echo(0, Float.floatToIntBits(real.value()), "");
                } else if (value instanceof ParameterValue.Bool truth) {
                    return new Plug.Echo(0, truth.value() ? 1 : 0, "");
                }
            }
        }
        return ZERO;
    }

    /** The echo that is stored for a data link. */
    public static Plug.Echo echo(Node node, Plug.Data plug) {
        return plug.echo() != null ? plug.echo() : usualEcho(node.type(), node.inputs(), plug.group(), plug.name());
    }

    /** The group for the data link of an input. */
    public static Plug.Group groupOf(ParameterType type) {
        return switch (type) {
            case INT -> Plug.Group.INT;
            case STRING -> Plug.Group.STRING;
            default -> Plug.Group.GENERIC;
        };
    }

    /** Whether a data link of this name makes room for a vector in all generic links of its node. */
    static boolean widens(Version version, NodeType type, List<Output> outputs, String name) {
        if (type == NodeType.EXPRESSION && version != Version.V404) {
            for (Output output : outputs) {
                if (output.type() == ParameterType.VECTOR && output.name().equals(name)) {
                    return true;
                }
            }
        }
        return false;
    }
}
