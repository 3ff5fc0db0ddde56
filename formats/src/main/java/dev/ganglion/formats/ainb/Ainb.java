package dev.ganglion.formats.ainb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.ainb.meaning.DataLinks;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An AINB file: a graph of behaviour nodes, with its commands, blackboard and expressions. Links are indices into {@link
 * #nodes}. A bad index is allowed here, so that a faulty file can be loaded and mended.
 *
 * <pre>{@code
 * Ainb ai = Ainb.fromBinary(Files.readAllBytes(path));
 * Node faster = ai.nodes().get(3).toBuilder().set("Speed", ParameterValue.of(2f)).build();
 * Files.write(path, ai.withNode(3, faster).toBinary());
 * }</pre>
 *
 * @param name the file's name without {@code .ainb}
 * @param category {@code AI}, {@code Logic}, {@code Sequence} or a game's own
 * @param parentBlackboardId the id of the caller's blackboard, or 0
 * @param expressions null if the file has none
 * @param description the section that header field 0x58 points at, or null
 */
public record Ainb(
        Version version,
        String name,
        String category,
        int blackboardId,
        int parentBlackboardId,
        List<Command> commands,
        List<Node> nodes,
        Blackboard blackboard,
        @Nullable Exb expressions,
        List<ModuleEntry> modules,
        List<Replacement> replacements,
        @Nullable Description description,
        Layout layout) {

    /** A text and three words of unknown meaning, found in version 0x404. */
    public record Description(String text, int unknown04, int unknown08, int unknown0C) {}

    public Ainb {
        commands = List.copyOf(commands);
        nodes = List.copyOf(nodes);
        modules = List.copyOf(modules);
        replacements = List.copyOf(replacements);
    }

    /** Reads a binary. To hear its warnings, use {@link AinbFormat#read}. */
    public static Ainb fromBinary(byte[] binary) {
        return AinbFormat.INSTANCE.read(binary, Context.create());
    }

    /** Reads the JSON of dt-12345/AINB, the JSON or YAML of its predecessor, or the named form. */
    public static Ainb fromText(String text) {
        return Reading.of(AinbFormat.INSTANCE, Text.of(text), Context.create()).model();
    }

    public byte[] toBinary() {
        return AinbFormat.INSTANCE.write(this, Context.create());
    }

    /** The JSON of dt-12345/AINB, with hints that make the way back exact. */
    public String toText() {
        return new String(AinbFormat.INSTANCE.toText(this, Context.create()), UTF_8);
    }

    /** The node with an index; empty for "no node" and for a bad index. */
    public Optional<Node> node(int index) {
        return index >= 0 && index < nodes.size() ? Optional.of(nodes.get(index)) : Optional.empty();
    }

    /** The expression with an index; empty for a bad index. */
    public Optional<Expression> expression(int index) {
        return expressions != null
                        && index >= 0
                        && index < expressions.expressions().size()
                ? Optional.of(expressions.expressions().get(index))
                : Optional.empty();
    }

    /** The id of each node, as findings, traces, scenarios and the named form give it. */
    public List<String> nodeIds() {
        Ids ids = new Ids();
        return nodes.stream().map(node -> ids.next(node.title(), node.guid())).toList();
    }

    /** A copy with one node replaced, or added if the index is the number of nodes. */
    public Ainb withNode(int index, Node node) {
        List<Node> changed = new ArrayList<>(nodes);
        if (index == nodes.size()) {
            changed.add(node);
        } else {
            changed.set(index, node);
        }
        return toBuilder().nodes(changed).build();
    }

    /** A copy whose query lists, data plugs and marks on outputs are made anew from the inputs. Use it after linking. */
    public Ainb rewired() {
        DataLinks links = new DataLinks(this);
        return toBuilder()
                .nodes(IntStream.range(0, nodes.size()).mapToObj(links::rewired).toList())
                .build();
    }

    /** Starts a file with nothing in it. */
    public static Builder builder(Version version, String name, String category) {
        return new Ainb(
                        version,
                        name,
                        category,
                        0,
                        0,
                        List.of(),
                        List.of(),
                        Blackboard.EMPTY,
                        null,
                        List.of(),
                        List.of(),
                        null,
                        Layout.USUAL)
                .toBuilder();
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Makes a file, or a changed copy of one. */
    public static final class Builder {
        private Version version;
        private String name;
        private String category;
        private int blackboardId;
        private int parentBlackboardId;
        private List<Command> commands;
        private List<Node> nodes;
        private Blackboard blackboard;
        private @Nullable Exb expressions;
        private List<ModuleEntry> modules;
        private List<Replacement> replacements;
        private @Nullable Description description;
        private Layout layout;

        private Builder(Ainb file) {
            version = file.version;
            name = file.name;
            category = file.category;
            blackboardId = file.blackboardId;
            parentBlackboardId = file.parentBlackboardId;
            commands = file.commands;
            nodes = file.nodes;
            blackboard = file.blackboard;
            expressions = file.expressions;
            modules = file.modules;
            replacements = file.replacements;
            description = file.description;
            layout = file.layout;
        }

        public Builder version(Version value) {
            version = value;
            return this;
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder category(String value) {
            category = value;
            return this;
        }

        public Builder blackboardId(int value) {
            blackboardId = value;
            return this;
        }

        public Builder parentBlackboardId(int value) {
            parentBlackboardId = value;
            return this;
        }

        public Builder commands(List<Command> value) {
            commands = value;
            return this;
        }

        public Builder nodes(List<Node> value) {
            nodes = value;
            return this;
        }

        public Builder blackboard(Blackboard value) {
            blackboard = value;
            return this;
        }

        public Builder expressions(@Nullable Exb value) {
            expressions = value;
            return this;
        }

        public Builder modules(List<ModuleEntry> value) {
            modules = value;
            return this;
        }

        public Builder replacements(List<Replacement> value) {
            replacements = value;
            return this;
        }

        public Builder description(@Nullable Description value) {
            description = value;
            return this;
        }

        public Builder layout(Layout value) {
            layout = value;
            return this;
        }

        public Ainb build() {
            return new Ainb(
                    version,
                    name,
                    category,
                    blackboardId,
                    parentBlackboardId,
                    commands,
                    nodes,
                    blackboard,
                    expressions,
                    modules,
                    replacements,
                    description,
                    layout);
        }
    }
}
