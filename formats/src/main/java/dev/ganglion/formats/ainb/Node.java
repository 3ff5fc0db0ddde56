package dev.ganglion.formats.ainb;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One node of the graph. Parameters are kept grouped by type and plugs by group, each in the order given.
 *
 * @param name the class, the module's name without {@code .ainb}, or empty for a built-in node
 * @param queries the indices of the query nodes that run before this one
 * @param state the state record of version 0x404, or null
 */
public record Node(
        NodeType type,
        String name,
        UUID guid,
        Flags flags,
        List<Property> properties,
        List<Input> inputs,
        List<Output> outputs,
        List<Plug> plugs,
        List<Integer> queries,
        List<Attachment> attachments,
        List<ExternalAction> actions,
        @Nullable State state,
        NodeLayout layout) {

    public Node {
        properties = byType(properties);
        inputs = byType(inputs);
        outputs = byType(outputs);
        plugs = byGroup(plugs);
        queries = List.copyOf(queries);
        attachments = List.copyOf(attachments);
        actions = List.copyOf(actions);
    }

    static <P extends Parameter> List<P> byType(List<P> parameters) {
        for (int i = 1; i < parameters.size(); i++) {
            if (parameters.get(i - 1).type().compareTo(parameters.get(i).type()) > 0) {
                return parameters.stream()
                        .sorted(Comparator.comparing(Parameter::type))
                        .toList();
            }
        }
        return List.copyOf(parameters);
    }

    private static List<Plug> byGroup(List<Plug> plugs) {
        for (int i = 1; i < plugs.size(); i++) {
            if (plugs.get(i - 1).group().compareTo(plugs.get(i).group()) > 0) {
                return plugs.stream().sorted(Comparator.comparing(Plug::group)).toList();
            }
        }
        return List.copyOf(plugs);
    }

    /** Starts a node with nothing in it. */
    public static Builder builder(NodeType type, String name, UUID guid) {
        return new Node(
                        type,
                        name,
                        guid,
                        Flags.NONE,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        null,
                        NodeLayout.USUAL)
                .toBuilder();
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    public boolean isQuery() {
        return flags.has(Flags.QUERY);
    }

    public boolean isModule() {
        return flags.has(Flags.MODULE);
    }

    /** The class, the module or the built-in kind. */
    public String title() {
        return type == NodeType.USER_DEFINED && !name.isEmpty() ? name : type.title();
    }

    public Optional<Property> property(String propertyName) {
        return named(properties, propertyName);
    }

    public Optional<Input> input(String inputName) {
        return named(inputs, inputName);
    }

    private static <P extends Parameter> Optional<P> named(List<P> parameters, String name) {
        for (P parameter : parameters) {
            if (parameter.name().equals(name)) {
                return Optional.of(parameter);
            }
        }
        return Optional.empty();
    }

    public List<Plug.Child> children() {
        return plugs(Plug.Child.class);
    }

    public List<Plug.Update> updates() {
        return plugs(Plug.Update.class);
    }

    /** The plugs of one kind. */
    public <P extends Plug> List<P> plugs(Class<P> kind) {
        List<P> found = new ArrayList<>(0);
        for (Plug plug : plugs) {
            if (kind.isInstance(plug)) {
                found.add(kind.cast(plug));
            }
        }
        return found.isEmpty() ? List.of() : Collections.unmodifiableList(found);
    }

    /** A node's flag byte. */
    public record Flags(int bits) {
        public static final Flags NONE = new Flags(0);

        /** It runs before the nodes that list it among their queries. */
        public static final Flags QUERY = new Flags(1);

        /** It calls another file. */
        public static final Flags MODULE = new Flags(2);

        /** It is kept alive as long as the file. The main node of every command has this. */
        public static final Flags RESIDENT = new Flags(4);

        /** Its meaning is unknown. */
        public static final Flags MULTI_PARAM_TYPE_2 = new Flags(8);

        public boolean has(Flags flag) {
            return (bits & flag.bits) != 0;
        }

        public Flags with(Flags flag, boolean set) {
            return new Flags(set ? bits | flag.bits : bits & ~flag.bits);
        }

        /** The bits that have no name. */
        public int unknown() {
            return bits & ~0xF;
        }
    }

    /** An effect and sound state (an XLink action) that is set on a slot when the node is entered. */
    public record ExternalAction(String slot, String action) {}

    /** A state record. The meaning of its four words is unknown. */
    public record State(String desired, int unknown04, int unknown08, int unknown0C, int unknown10) {
        public static final State BLANK = new State("", 0, 0, 0, 0);
    }

    /** Makes a node, or a changed copy of one. */
    public static final class Builder {
        private final NodeType type;
        private String name;
        private UUID guid;
        private Flags flags;
        private List<Property> properties;
        private List<Input> inputs;
        private List<Output> outputs;
        private List<Plug> plugs;
        private List<Integer> queries;
        private List<Attachment> attachments;
        private List<ExternalAction> actions;
        private @Nullable State state;
        private NodeLayout layout;

        private Builder(Node node) {
            type = node.type;
            name = node.name;
            guid = node.guid;
            flags = node.flags;
            properties = node.properties;
            inputs = node.inputs;
            outputs = node.outputs;
            plugs = node.plugs;
            queries = node.queries;
            attachments = node.attachments;
            actions = node.actions;
            state = node.state;
            layout = node.layout;
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder guid(UUID value) {
            guid = value;
            return this;
        }

        public Builder flags(Flags value) {
            flags = value;
            return this;
        }

        public Builder properties(List<Property> value) {
            properties = value;
            return this;
        }

        public Builder inputs(List<Input> value) {
            inputs = value;
            return this;
        }

        public Builder outputs(List<Output> value) {
            outputs = value;
            return this;
        }

        public Builder plugs(List<Plug> value) {
            plugs = value;
            return this;
        }

        public Builder queries(List<Integer> value) {
            queries = value;
            return this;
        }

        public Builder attachments(List<Attachment> value) {
            attachments = value;
            return this;
        }

        public Builder actions(List<ExternalAction> value) {
            actions = value;
            return this;
        }

        public Builder state(@Nullable State value) {
            state = value;
            return this;
        }

        public Builder layout(NodeLayout value) {
            layout = value;
            return this;
        }

        /** Sets a property's value, and adds the property if the node has none of that name. */
        public Builder set(String propertyName, ParameterValue value) {
            List<Property> changed = new ArrayList<>(properties);
            changed.replaceAll(old -> old.name().equals(propertyName) ? old.withValue(value) : old);
            if (named(changed, propertyName).isEmpty()) {
                changed.add(new Property(propertyName, value));
            }
            return properties(changed);
        }

        /** Adds a plug at the end of its group. */
        public Builder add(Plug plug) {
            List<Plug> changed = new ArrayList<>(plugs);
            changed.add(plug);
            return plugs(changed);
        }

        public Node build() {
            return new Node(
                    type,
                    name,
                    guid,
                    flags,
                    properties,
                    inputs,
                    outputs,
                    plugs,
                    queries,
                    attachments,
                    actions,
                    state,
                    layout);
        }
    }
}
