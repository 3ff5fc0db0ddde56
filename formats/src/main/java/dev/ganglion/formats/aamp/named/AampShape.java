package dev.ganglion.formats.aamp.named;

import static dev.ganglion.core.named.Shape.field;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import java.util.List;

/** What the named form of any AAMP file may hold. */
final class AampShape {
    // A value is a leaf even if it is a list, so that a vector is never merged number by number.
    private static final Shape VALUES = new Shape.Table(Shape.ANY, true);
    private static final Shape OBJECT = new Shape.Table(Shape.either(VALUES, Shape.ANY), true);
    private static final Shape LIST = new Shape.Recursive("aamp-list", () -> AampShape.LIST_FIELDS);
    private static final Shape.Field OBJECTS = field(
            "objects",
            new Shape.Table(Shape.either(OBJECT, Shape.list(OBJECT)), true),
            "Objects by name or hash, each with its typed parameters");
    private static final Shape.Field LISTS =
            field("lists", new Shape.Table(Shape.either(LIST, Shape.list(LIST)), true), "Lists by name or hash");
    private static final Shape LIST_FIELDS = Shape.struct(OBJECTS, LISTS);
    private static final Shape SETTINGS = Shape.table(Shape.ANY);
    private static final Shape SORTED_LINKS = new Shape.Items(Shape.LINK, false, "");

    private static final Shape BRANCH = Shape.struct(
            field("node", Shape.LINK, "The child"),
            field("case", Shape.TEXT, "The string that selects it; 'default', in the last branch, takes any other")
                    .as(Shape.Role.NAME),
            field("number", Shape.ANY, "The int that selects it; 'default', in the last branch, takes any other")
                    .as(Shape.Role.NAME),
            field("range", Shape.ANY, "The inputs for which it is played: [start, end]"),
            field("value", Shape.NUMBER, "Its number in a sequence's FloatArray; 1 if left out"));

    private static final Shape NODE = Shape.struct(
            field("kind", Shape.choice(ProgramReader.KINDS), "In an AI program, the list that the entry is in")
                    .as(Shape.Role.KIND),
            field("class", Shape.TEXT, "The game's class, or the type of a sequence's element")
                    .as(Shape.Role.KIND),
            field("name", Shape.TEXT, "The name by which a parent chooses this AI or Action; the label if left out")
                    .as(Shape.Role.NAME),
            field("group", Shape.ANY, "GroupName, a comment; null if the file has none"),
            field("def", SETTINGS, "Further parameters of Def"),
            field("children", SORTED_LINKS, "The AIs and Actions that an AI chooses among; they are sorted by name"),
            field("behaviors", Shape.list(Shape.LINK), "The Behaviors that are on while this entry is active"),
            field("settings", SETTINGS, "The class's settings (SInst). A float needs its point: 1.0"),
            field("clip", Shape.TEXT, "The animation that an element plays").as(Shape.Role.NAME),
            field("parameters", SETTINGS, "Further parameters of an element, such as Morph or JudgeOnce"),
            field("branches", Shape.list(Shape.either(BRANCH, Shape.LINK)), "The children of an element, in order"),
            field("frames", SETTINGS, "Playback (FrameCtrl): Rate, StartFrame, EndFrame and so on"),
            field("triggers", Shape.list(SETTINGS), "Events at one frame: TypeIndex, Frame, Value"),
            field("holds", Shape.list(SETTINGS), "Events over a span: TypeIndex, StartFrame, EndFrame, Value"),
            field("flag", Shape.INTEGER, "The flag that a BoolSelector tests"),
            field("bone", Shape.TEXT, "The bone setting of a BoneBlender"),
            field("strings", Shape.list(Shape.TEXT), "The StringArray of a clip"),
            field("extend", LIST, "Whatever else is in Extend"),
            OBJECTS,
            LISTS);

    static final Shape FILE = Shape.struct(
            field(Named.FORMAT, Shape.choice(List.of("aamp")), "The format"),
            field(Named.VERSION, Shape.INTEGER, "The version of the named form"),
            field(
                    "kind",
                    Shape.choice(List.of(AampNamedForm.PROGRAM, AampNamedForm.SEQUENCE)),
                    "What the nodes are; left out in a file with none"),
            field("type", Shape.TEXT, "The archive's type string; xml if left out"),
            field("data-version", Shape.INTEGER, "The archive's data version; 0 if left out"),
            field("root-key", Shape.INTEGER, "The hash of the root list, if it is not that of param_root"),
            field("cloth", Shape.TEXT, "A checksum of the rest of a .bphcl file, which cannot be edited here"),
            field("demos", SORTED_LINKS, "The AIs and Actions that cutscenes may start"),
            field("demo-behaviors", Shape.list(Shape.LINK), "The Behaviors in DemoBehaviorIdx"),
            field("common", SETTINGS, "A sequence's CommonParams"),
            field("root", Shape.LINK, "The element that a sequence starts at; the first if left out"),
            field(Named.NODES, Shape.table(NODE), "The entries of an AI program, or the elements of a sequence"),
            OBJECTS,
            LISTS);

    private AampShape() {}
}
