package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.declare.Unchanged;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Guids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.binary.AinbWriter;
import dev.ganglion.formats.ainb.binary.ExpressionUses;
import dev.ganglion.formats.ainb.classes.Completion;
import dev.ganglion.formats.ainb.text.AinbJsonReader;
import dev.ganglion.formats.ainb.text.LayoutHints;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.text.BlockHint;
import dev.ganglion.formats.hints.HintLines;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares the keys of a file, and holds what its nodes share while it is read or written. */
final class FileKeys {
    private static final Ainb BLANK = Ainb.builder(Version.V407, "", "AI").build();
    private static final Codec<Version> VERSION =
            Codec.leaf(LeafType.INTEGER, AinbJsonReader::version, version -> Words.hex(version.number()), Version.V407);

    /** The file that is written; a blank one otherwise. */
    final Ainb file;

    final Context context;
    final HintLines hints;
    final References names;
    final ExpressionTable expressions;
    final ReplacementMarks replacements;
    final WiringHints wiring;
    final Set<Integer> started = new HashSet<>();
    final List<NodeKeys> nodes = new ArrayList<>();
    Guids guids = new Guids("", Mapping.EMPTY, "guid");
    Version version = Version.V407;
    int exbVersion;

    private final Mapping.Builder hint;

    private FileKeys(Ainb file, List<Mapping.Entry> texts, List<String> lines, boolean numbersHold, Context context) {
        this.file = file;
        this.context = context;
        hints = new HintLines(lines);
        names = texts.isEmpty()
                ? new References(
                        new NodeLabels(file.nodeIds(), Plug.NO_NODE),
                        node -> Words.outputs(file.nodes().get(node)))
                : new References(
                        NodeLabels.of(texts, Plug.NO_NODE), node -> ParameterKeys.outputs(texts.get(node), hints));
        expressions = new ExpressionTable(
                numbersHold ? hints.ofFile(0, own -> own.integer("expressions", 0, 0x1_0000, 0)) : 0);
        replacements = new ReplacementMarks(file.replacements(), file.nodes());
        wiring = new WiringHints(file, names.nodes);
        hint = LayoutHints.add(Mapping.builder(), file.layout());
    }

    private Codec<Ainb> codec(Unchanged<Node> unchanged) {
        return Codec.struct("the file", d -> file(d, unchanged));
    }

    /** The nodes whose keys say all that there is to them, and which no edit has touched. */
    static Unchanged<Node> unchanged(Named written, Ainb earlier, Named edited) {
        HintLines hints = new HintLines(written.hints());
        return Unchanged.of(written, earlier.nodes(), edited)
                .unlessChanged("outputs")
                .without(
                        label -> hints.ofNode(label, false, hint -> hint.has("fallbacks")),
                        Set.of(
                                Fields.firstWord(Formula.KEY),
                                "queries",
                                "skipped-queries",
                                "other-plugs",
                                "removed",
                                "replaced-by"));
    }

    static Schema schema() {
        return new FileKeys(BLANK, List.of(), List.of(), false, Context.create())
                .codec(Unchanged.nothing())
                .schema();
    }

    static Ainb read(Mapping tree, List<String> lines, Unchanged<Node> unchanged, Context context) {
        List<Mapping.Entry> texts = Fields.of(tree, "the file").table(Named.NODES);
        Limits.check(texts.size(), Plug.NO_NODE, "nodes in one file", tree.place());
        FileKeys keys = new FileKeys(BLANK, texts, lines, true, context);
        Ainb file = keys.codec(unchanged).read(tree);
        Ainb whole = keys.expressions.hasGaps()
                ? new FileKeys(BLANK, texts, lines, false, context)
                        .codec(unchanged)
                        .read(tree)
                : file;
        NodeLabels.mark(context, keys.names.nodes.all(), whole::nodeIds);
        return whole;
    }

    static Named write(Ainb file, boolean plain) {
        return write(file, Unchanged.nothing(), plain);
    }

    static Named write(Ainb file, Unchanged<Node> unchanged, boolean plain) {
        FileKeys keys = new FileKeys(file, List.of(), List.of(), false, Context.create());
        return new Named(
                keys.codec(unchanged.under(keys.names.nodes.all())).write(file).asMapping(),
                plain ? List.of() : keys.hintLines());
    }

    private Ainb file(Declaration<Ainb> d, Unchanged<Node> unchanged) {
        d.header("ainb", AinbNamedForm.VERSION);
        String name = d.required("name", TEXT, Ainb::name, "The file's name without .ainb");
        guids = new Guids(name, d.text().mapping(), "guid");
        version = d.always("version", VERSION, Ainb::version, Version.V407, "0x404, 0x407 or 0x408");
        String category = d.always("category", TEXT, Ainb::category, "AI", "AI, Logic, Sequence or a game's own");
        d.flag(
                Completion.KEY,
                any -> false,
                "Fills in the parameters that a node of a class leaves out, from the game");
        Ainb.Builder out = Ainb.builder(version, name, category);
        out.blackboardId(d.optional("blackboard-id", Words.HEX, Ainb::blackboardId, 0, "The id of this blackboard"));
        out.parentBlackboardId(d.optional(
                "parent-blackboard-id", Words.HEX, Ainb::parentBlackboardId, 0, "That of the one it inherits from"));
        out.description(d.nullable(
                "description",
                Codec.struct("the description", FileKeys::description),
                Ainb::description,
                "The section at 0x58"));
        Codec<Command> command =
                Codec.struct("the command '%s'", "node", this::command).marked(marker("command"));
        List<Command> commands =
                d.items("commands", command.byName(Command::name, true), Ainb::commands, "The entry points, by name");
        commands.forEach(each -> started.add(each.node()));
        TextNode blackboardHint = hints.ofFile(Scalar.NULL, own -> own.get("blackboard"));
        names.blackboard = NamedBlackboard.declare(
                d, Ainb::blackboard, AinbWriter.blackboardLayout(version), blackboardHint, context);
        ModuleTable modules = ModuleTable.declare(d, category, hint);
        int usual = version.ordinal() + 1;
        Integer stated = d.last()
                .nullable(
                        "expression-version",
                        Codec.range(1, 3),
                        any -> unusualVersion(usual),
                        "The version of the expressions, if it is unusual");
        exbVersion = Objects.requireNonNullElse(stated, usual);
        Codec<Node> node = unchanged.passedOver(
                Codec.<Node>struct("the node '%s'", own -> NodeKeys.node(own, this))
                        .marked(marker("node")),
                (same, site) -> nodes.add(new NodeKeys(this, site, same.type(), same.name())));
        List<Node> drafts = d.always(
                Named.NODES,
                node.table(any -> names.nodes.all(), false),
                Ainb::nodes,
                List.of(),
                "The nodes, each under a label of your choice");
        replacements.declareOthers(d, this);
        Codec<Formula> unused = Codec.struct("an expression", Formula::declare);
        List<Formula> spare = d.last()
                .items(
                        "unused-expressions",
                        unused.list(),
                        any -> expressions.unused(this, hint),
                        "Expressions that no parameter uses");
        d.reading(() -> expressions.addUnused(spare, this), spare);
        if (!d.isSound() || expressions.hasGaps()) {
            return BLANK;
        }
        out.commands(commands).nodes(drafts).blackboard(names.blackboard.blackboard());
        out.modules(modules.entries(drafts, hints, context)).replacements(replacements.table(drafts, this));
        return completed(out, stated != null);
    }

    private @Nullable Integer unusualVersion(int usual) {
        Exb exb = file.expressions();
        return exb != null && (exb.version() != usual || exb.expressions().isEmpty()) ? exb.version() : null;
    }

    /** Marks each item of a list or a table under a path and its position. */
    ObjIntConsumer<Place> marker(Object... path) {
        return (place, index) -> context.mark(
                place, Stream.concat(Stream.of(path), Stream.of(index)).toArray());
    }

    private Command command(Declaration<Command> d) {
        String name = d.optional("name", TEXT, Command::name, d.key().text(), "The stored name, if it is not the key");
        int node = names.node(d, Slot.REQUIRED, Command::node, "The main node");
        Integer secondary = names.link(
                d,
                References.SECONDARY,
                Slot.POSITION,
                own -> own.secondaryNode() == -1 ? null : own.secondaryNode(),
                "The secondary node");
        return new Command(
                name,
                d.guid(Command::guid, guids, "command " + d.key().text()),
                node,
                Objects.requireNonNullElse(secondary, -1));
    }

    private static Ainb.Description description(Declaration<Ainb.Description> d) {
        String text = d.always("text", TEXT, Ainb.Description::text, "", "The text");
        List<Integer> words = Words.unknown(d, 3, own -> List.of(own.unknown04(), own.unknown08(), own.unknown0C()));
        return new Ainb.Description(text, words.get(0), words.get(1), words.get(2));
    }

    /** Adds what is derived from the whole file. */
    private Ainb completed(Ainb.Builder out, boolean wantsBlock) {
        boolean section6C = !hints.ofFile(false, own -> own.bool("no 6C", false));
        out.layout(hints.ofFile(LayoutHints.usual(section6C), own -> LayoutHints.layout(own, section6C)));
        Exb block = expressions.expressions().isEmpty() && !wantsBlock
                ? null
                : BlockHint.apply(
                        hints.ofFile(Scalar.NULL, own -> own.get("block")),
                        Exb.of(exbVersion, expressions.expressions(), 0));
        Ainb draft = ExpressionUses.attach(out.build(), block);
        WiringHints links = new WiringHints(draft, names.nodes);
        return draft.toBuilder()
                .nodes(nodes.stream().map(node -> node.completed(links)).toList())
                .build();
    }

    private List<String> hintLines() {
        hint.putUnlessEmpty("blackboard", NamedBlackboard.hint(names.blackboard))
                .putUnlessEmpty("replacements", replacements.order());
        hints.add(null, (file.layout().hasSection6C() ? hint : hint.put("no 6C", true)).build());
        nodes.forEach(NodeKeys::addHints);
        return hints.lines();
    }
}
