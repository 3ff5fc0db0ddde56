package dev.ganglion.formats.asb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.exb.Exb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An animation graph. Requesting a command starts its root node, and selectors, blenders and sequences lead from there
 * to leaves that name clips. Nodes, blackboard entries and expressions are named by index; all else stands where it is
 * used.
 *
 * <pre>{@code
 * Asb graph = Asb.fromBinary(Files.readAllBytes(path));
 * String json = graph.toText();
 * byte[] same = Asb.fromText(json).toBinary();
 * }</pre>
 *
 * @param name the file's name without {@code .asb}, such as {@code Hero.root}
 * @param commands sorted by name in the games' files
 * @param events the companion BAEV file, if the text that this was read from had it merged in
 */
public record Asb(
        Version version,
        String name,
        List<Command> commands,
        List<Node> nodes,
        Blackboard blackboard,
        @Nullable Exb expressions,
        Sections sections,
        @Nullable Baev events,
        Layout layout) {
    public Asb {
        commands = List.copyOf(commands);
        nodes = List.copyOf(nodes);
    }

    /** A graph with no expressions and none of the lesser sections. */
    public static Asb of(
            Version version, String name, List<Command> commands, List<Node> nodes, Blackboard blackboard) {
        return new Asb(version, name, commands, nodes, blackboard, null, Sections.EMPTY, null, Layout.USUAL);
    }

    public static Asb fromBinary(byte[] binary) {
        return AsbFormat.INSTANCE.read(binary, Context.create());
    }

    /** Reads JSON or the named form. */
    public static Asb fromText(String text) {
        return Reading.of(AsbFormat.INSTANCE, Text.of(text), Context.create()).model();
    }

    public byte[] toBinary() {
        return AsbFormat.INSTANCE.write(this, Context.create());
    }

    public String toText() {
        return new String(AsbFormat.INSTANCE.toText(this, Context.create()), UTF_8);
    }

    public Asb withCommands(List<Command> others) {
        return new Asb(version, name, others, nodes, blackboard, expressions, sections, events, layout);
    }

    public Asb withNodes(List<Node> others) {
        return new Asb(version, name, commands, others, blackboard, expressions, sections, events, layout);
    }

    public Asb withBlackboard(Blackboard other) {
        return new Asb(version, name, commands, nodes, other, expressions, sections, events, layout);
    }

    public Asb withExpressions(@Nullable Exb others) {
        return new Asb(version, name, commands, nodes, blackboard, others, sections, events, layout);
    }

    public Asb withSections(Sections others) {
        return new Asb(version, name, commands, nodes, blackboard, expressions, others, events, layout);
    }

    public Asb withEvents(@Nullable Baev others) {
        return new Asb(version, name, commands, nodes, blackboard, expressions, sections, others, layout);
    }

    public Asb withLayout(Layout other) {
        return new Asb(version, name, commands, nodes, blackboard, expressions, sections, events, other);
    }

    /** The id of each node, such as {@code SkeletalAnimation_3fa2}, as findings, traces and the named form give it. */
    public List<String> nodeIds() {
        Ids ids = new Ids();
        return nodes.stream()
                .map(node -> ids.next(node.type().toString(), node.guid()))
                .toList();
    }

    /** Where the game looks for this graph's events. */
    public String eventsPath() {
        return "AnimationEvent/AsNode/" + name + ".baev";
    }

    /** The versions that can be read and written. */
    public enum Version {
        /** Nintendo Switch Sports. Never checked against a game's file. */
        V40F,
        /** Splatoon 3. Never checked against a game's file. */
        V410,
        /** Tears of the Kingdom, and Mario vs. Donkey Kong. */
        V417,
        /** Super Mario Bros. Wonder. */
        V418;

        public int number() {
            return Integer.parseInt(name().substring(1), 16);
        }

        @Override
        public String toString() {
            return "0x" + name().substring(1);
        }
    }
}
