package dev.ganglion.formats.asb.named;

import static dev.ganglion.core.named.Shape.ANY;
import static dev.ganglion.core.named.Shape.INTEGER;
import static dev.ganglion.core.named.Shape.LINK;
import static dev.ganglion.core.named.Shape.NUMBER;
import static dev.ganglion.core.named.Shape.TEXT;
import static dev.ganglion.core.named.Shape.either;
import static dev.ganglion.core.named.Shape.field;
import static dev.ganglion.core.named.Shape.list;
import static dev.ganglion.core.named.Shape.struct;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.StateExits;
import dev.ganglion.formats.baev.named.NamedGroups;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a named ASB file may hold. */
final class Shapes {
    private static final Shape FLAG = either(Shape.BOOLEAN, INTEGER);
    private static final Shape TEXTS = new Shape.Items(TEXT, false, "");
    private static final Shape.Field NAME = field("name", TEXT, "The stored name, if it is not the key without its #2");
    private static final Shape.Field UNKNOWN = field("unknown", INTEGER, "A number of unknown meaning");
    private static final Shape.Field RESERVED = field("reserved", INTEGER, "0 in every file seen");
    private static final Shape.Field GUID =
            field("guid", TEXT, "Its identity; made from the label if left out").as(Shape.Role.IDENTITY);
    private static final List<Shape.Field> EXPRESSION = List.of(
            field("expr", Shape.SOURCE, "An expression, which may read variables and 'in'"),
            field("in-type", Shape.choice(Keys.EXB_TYPES), "The expression's input type, if not the parameter's"),
            field("out-type", Shape.choice(Keys.EXB_TYPES), "The expression's output type, if not the parameter's"));
    private static final Shape PARAMETER = parameter();

    private Shapes() {}

    static Shape file() {
        Shape command = struct(
                NAME,
                field("node", LINK, "The node that it starts"),
                field("fade", PARAMETER, "Probably the usual fade-in, in frames"),
                field("ignore-same", PARAMETER, "Whether a request does nothing while it plays"),
                field("interpolation", INTEGER, "How the model is blended"),
                field("tags", TEXTS, "Its tags"),
                RESERVED,
                GUID);
        Shape partialBone = struct(
                NAME,
                field("bind", INTEGER, "0 seems to include the bone, 1 to leave it out"),
                field("descendants", FLAG, "Probably the bones below it too"));
        Shape partial = struct(
                NAME,
                field("material", FLAG, "Whether it is a material slot"),
                field("unknown", TEXT, "A text of unknown meaning"),
                field("bones", new Shape.Table(partialBone, true), "Its bones"));
        Shape groupBone = struct(NAME, field("weight", NUMBER, "Probably the bone's weight"));
        Shape boneGroup = struct(NAME, UNKNOWN, field("bones", new Shape.Table(groupBone, true), "Its bones"));
        return struct(
                field(Named.FORMAT, Shape.choice(List.of("asb")), "The format"),
                field(Named.VERSION, INTEGER, "The version of the named form"),
                field("name", TEXT, "The file's name without .asb, such as Hero.root"),
                field("version", either(INTEGER, TEXT), "0x417 (the default), 0x418, 0x410 or 0x40F"),
                field("blackboard", NamedBlackboard.shape(), "The variables that the game sets"),
                field("commands", Shape.table(either(command, LINK)), "The ways into the graph, by name"),
                field(Named.NODES, Shape.table(node()), "The nodes, by label"),
                field("transitions", list(transitionGroup()), "Rules about going from one command to another"),
                field("transitions-unknown", INTEGER, "A number of unknown meaning"),
                field("state-table", list(stateTransition(List.of())), "The state transitions, before version 0x417"),
                field("partials", new Shape.Table(partial, true), "Masks that limit a slot to a part of the model"),
                field("bone-groups", Shape.table(boneGroup), "Masks for BoneBlender nodes"),
                field("valid-tags", TEXTS, "The tags that commands and nodes may have"),
                field("other-sizes", TEXTS, "In version 0x410, the node types whose bodies have their other size"),
                field("unused-expressions", list(new Shape.Struct(EXPRESSION)), "Expressions that nothing uses"),
                field("expression-version", INTEGER, "The version of the expressions; 2 by default"));
    }

    private static Shape words(List<String> words) {
        return words.isEmpty() ? INTEGER : either(Shape.choice(words), INTEGER);
    }

    private static Shape parameter() {
        Shape calculation = struct(
                field("max-step", NUMBER, "The greatest change in a frame"),
                field("mode", words(Keys.CALCULATION_MODES), "Whether the value is an angle"),
                field("initial", NUMBER, "Where smoothing starts; by default at the input"),
                field("scale", NUMBER, "Multiplies the smoothed value"),
                field("offset", NUMBER, "Is added after that"),
                field("min", NUMBER, "The least result"),
                field("max", NUMBER, "The greatest result"),
                field("flags", INTEGER, "Bits of unknown meaning"));
        List<Shape.Field> fields = new ArrayList<>(List.of(
                field("value", ANY, "A fixed value"),
                field("var", TEXT, "The blackboard entry to read"),
                field("axis", Shape.choice(BodySchema.AXES), "Which part of a vector entry"),
                field("data", words(Keys.COMMAND_DATA), "Something about the command being played"),
                field("calc", calculation, "Smooths and rescales a float"),
                field("in", ANY, "The expression's input"),
                field("type", Shape.choice(Keys.VALUE_TYPES), "The type, where nothing else shows it"),
                field("select", words(BodySchema.SELECTS), "When a selector reads it"),
                field("unused", ANY, "A value that is stored and has no known use"),
                field("enum-class", TEXT, "The enum whose value the game puts here"),
                field("enum-value", TEXT, "The name of that value"),
                field("flags", INTEGER, "Bits of unknown meaning"),
                field("true-as", INTEGER, "The number stored for true"),
                field("var-index", INTEGER, "A blackboard entry that does not exist"),
                field("expr-index", INTEGER, "An expression that does not exist")));
        fields.addAll(EXPRESSION);
        return either(new Shape.Struct(fields), ANY);
    }

    private static Shape node() {
        Map<String, Shape.Field> fields = new LinkedHashMap<>();
        fields.put(
                "type",
                field("type", Shape.choice(Keys.NODE_TYPES), "What the node does")
                        .as(Shape.Role.KIND));
        for (NodeType type : NodeType.values()) {
            for (BodyField each : BodySchema.fields(type)) {
                // A key that is a parameter in any type has the shape of one, which takes plain numbers too.
                if (each.kind() == BodyField.Kind.PARAMETER || !fields.containsKey(each.name())) {
                    fields.put(each.name(), field(each.name(), shape(each), each.description()));
                }
            }
        }
        Shape child = struct(
                field("when", PARAMETER, "The value that chooses it").as(Shape.Role.NAME),
                field("from", PARAMETER, "The start of its range"),
                field("to", PARAMETER, "The end of its range, which is not part of it"),
                field("weight", PARAMETER, "How likely it is picked"),
                field("tags", TEXTS, "The tags that choose it"),
                field("node", LINK, "The child"));
        Shape marking = struct(
                field("type", TEXT, "Its type"), field("slot", TEXT, "Its slot"), field("name", TEXT, "Its name"));
        Shape exit = stateTransition(List.of(field("node", LINK, "The next state")));
        List<Shape.Field> all = new ArrayList<>(fields.values());
        all.addAll(List.of(
                field("if-true", LINK, "What a BoolSelector plays if its input is true"),
                field("if-false", LINK, "What it plays otherwise"),
                field("children", list(either(child, LINK)), "Its children, in order"),
                field("otherwise", LINK, "What a selector plays if no case matches"),
                field("otherwise-value", PARAMETER, "Stored with that case, and never compared"),
                field("states", list(LINK), "The states of a State node; it starts in the first"),
                field("exits", list(either(exit, LINK)), "The ways out of this state; a bare node follows at the end"),
                field("events", list(LINK), "The Event nodes that it times"),
                field("frame-controls", list(LINK), "Its FrameController and InitialFrame nodes"),
                field("unknown-links", list(TEXT), "Links of unknown meaning, in hex"),
                field("sync-data", list(syncData()), "Its fade-in and other extra settings"),
                field("tags", TEXTS, "Its tags"),
                field("no-state-transition", FLAG, "True unless it has exits"),
                field("marking", either(marking, TEXT), "Its AS marking"),
                field("baev", NamedGroups.shape(), "An Event node's groups, which go into the BAEV file"),
                GUID));
        return new Shape.Struct(all);
    }

    private static Shape shape(BodyField field) {
        Shape event = struct(
                field("name", TEXT, "The event"),
                field("at", NUMBER, "A trigger's frame"),
                field("from", NUMBER, "A hold's first frame"),
                field("to", NUMBER, "A hold's last frame; leave it out for no end"),
                field("values", list(PARAMETER), "Its values; 5 is an int and 5.0 a float"),
                field("hash", INTEGER, "A hash of something unknown"),
                field("runtime", INTEGER, "A number that the game fills in"));
        return switch (field.kind()) {
            case PARAMETER -> PARAMETER;
            case FLAG -> FLAG;
            case NUMBER -> words(field.words());
            case TAGS -> TEXTS;
            case EVENTS -> struct(field("triggers", list(event), "Moments"), field("holds", list(event), "Stretches"));
            case BLEND ->
                struct(field("name", TEXT, "The setting's name"), field("start", NUMBER, "A start or a weight"));
        };
    }

    private static Shape syncData() {
        return struct(
                field("fade-in", PARAMETER, "How many frames the node fades in for"),
                UNKNOWN,
                field("start-frame", PARAMETER, "Probably where playback starts"),
                field("start-progress", PARAMETER, "The same as a fraction"),
                field("start-unknown", PARAMETER, "A number of unknown meaning"),
                field("tolerant", Shape.BOOLEAN, "Probably passes over a missing clip"),
                GUID);
    }

    private static Shape stateTransition(List<Shape.Field> first) {
        Shape condition = struct(
                field("left", PARAMETER, "The first value"),
                field("is", words(StateExits.OPERATORS), "The comparison"),
                field("right", PARAMETER, "The second value"));
        List<Shape.Field> fields = new ArrayList<>(first);
        fields.addAll(List.of(
                field("current", LINK, "The state that the record names, if not this one"),
                field("target", LINK, "The target that the record names, if not the next state"),
                field("current-index", INTEGER, "A state that does not exist"),
                field("target-index", INTEGER, "A target that does not exist"),
                field("when", list(condition), "Up to four conditions, which must all hold"),
                field("check", words(Keys.CHECKS), "With 'finished', the state must also have finished"),
                field("to-next", FLAG, "Perhaps goes to the next state in place of the target"),
                field("skip", FLAG, "A flag of unknown meaning"),
                UNKNOWN,
                RESERVED));
        return new Shape.Struct(fields);
    }

    private static Shape transitionGroup() {
        Shape rule = struct(
                field("from", TEXT, "The command that is playing"),
                field("from-group", TEXTS, "Further such commands"),
                field("to", TEXT, "The command that is requested"),
                field("set", TEXT, "The name of a parameter"),
                field("value", PARAMETER, "Its value; 5 is an int and 5.0 a float"),
                field("multiple-matches", FLAG, "Perhaps lets later rules apply as well"));
        return struct(UNKNOWN, field("rules", list(rule), "The rules of this group"));
    }
}
