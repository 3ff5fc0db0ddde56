package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Guids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.binary.AinbWriter;
import dev.ganglion.formats.ainb.binary.ExpressionUses;
import dev.ganglion.formats.ainb.text.AinbJsonReader;
import dev.ganglion.formats.ainb.text.LayoutHints;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.BlockHint;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds a model from the named form, deriving all that the form leaves out. */
final class NamedReader {
    final Context context;
    final HintLines hints;
    final String name;
    final Guids guids;
    final Version version;
    final int exbVersion;
    final Labels labels;
    final ExpressionTable expressions;
    final List<Replacement> replacements = new ArrayList<>();

    private final Fields fields;
    private final List<Mapping.Entry> nodes;

    private NamedReader(Mapping tree, HintLines hints, int hintedExpressions, Context context) {
        this.context = context;
        this.hints = hints;
        fields = Fields.of(tree, "the file").ignore(Named.FORMAT, Named.VERSION);
        name = fields.get("name").asString();
        guids = new Guids(name, tree, "guid");
        version = fields.optional("version").map(AinbJsonReader::version).orElse(Version.V407);
        exbVersion = fields.integer("expression-version", 1, 3, Keys.expressionVersion(version));
        nodes = fields.table(Named.NODES);
        Limits.check(nodes.size(), Plug.NO_NODE, "nodes in one file", tree.place());
        labels = new Labels(
                NamedBlackboard.fromTree(
                        fields.optional("blackboard").orElse(Scalar.NULL),
                        AinbWriter.blackboardLayout(version),
                        hints.ofFile(Scalar.NULL, hint -> hint.get("blackboard")),
                        context),
                nodes);
        expressions = new ExpressionTable(hintedExpressions);
    }

    static Ainb read(Mapping tree, HintLines hints, Context context) {
        int hinted = hints.ofFile(0, hint -> hint.integer("expressions", 0, 0x1_0000, 0));
        return new NamedReader(tree, hints, hinted, context)
                .file()
                .or(() -> new NamedReader(tree, hints, 0, context).file())
                .orElseThrow();
    }

    /** The file; empty if the hinted numbers of the expressions no longer fit. */
    private Optional<Ainb> file() {
        List<Command> commands = commands();
        Set<Integer> started = commands.stream().map(Command::node).collect(Collectors.toSet());
        List<NodeReader> readers = IntStream.range(0, nodes.size())
                .mapToObj(i -> new NodeReader(this, nodes.get(i), i))
                .toList();
        readers.forEach(reader -> labels.addOutputs(reader.outputs()));
        List<Node> drafts = IntStream.range(0, nodes.size())
                .mapToObj(i -> readers.get(i).node(started.contains(i)))
                .toList();
        unusedExpressions();
        if (expressions.hasGaps()) {
            return Optional.empty();
        }
        String category = fields.string("category", "AI");
        boolean section6C = !hints.ofFile(false, hint -> hint.bool("no 6C", false));
        Ainb draft = ExpressionUses.attach(
                new Ainb(
                        version,
                        name,
                        category,
                        fields.optional("blackboard-id").map(TextNode::asU32).orElse(0),
                        fields.optional("parent-blackboard-id")
                                .map(TextNode::asU32)
                                .orElse(0),
                        commands,
                        drafts,
                        labels.blackboard.blackboard(),
                        null,
                        ModuleTable.fromTree(fields.table("modules"), drafts, category, hints, context),
                        replacements(drafts),
                        fields.optional("description")
                                .map(NamedReader::description)
                                .orElse(null),
                        hints.ofFile(LayoutHints.usual(section6C), hint -> LayoutHints.layout(hint, section6C))),
                block());
        fields.refuseOthers();
        WiringHints wiring = new WiringHints(draft, labels.nodes);
        return Optional.of(draft.toBuilder()
                .nodes(readers.stream()
                        .map(reader -> reader.complete(draft, wiring))
                        .toList())
                .build());
    }

    private List<Command> commands() {
        List<Command> commands = new ArrayList<>();
        for (Mapping.Entry entry : fields.table("commands")) {
            Fields own = Keys.lengthen(entry.value(), "node", "the command '" + entry.name() + "'");
            context.mark(entry.key().place(), "command", commands.size());
            commands.add(new Command(
                    own.string("name", entry.name()),
                    guids.of(own, "command " + entry.name()),
                    labels.link(own, "node"),
                    Labels.hasLink(own, "secondary") ? labels.link(own, "secondary") : -1));
            own.refuseOthers();
        }
        return commands;
    }

    private void unusedExpressions() {
        Iterator<List<TextNode>> hinted = hints.ofFile(
                        List.<List<TextNode>>of(),
                        hint -> hint.list("unused", item -> {
                            List<TextNode> pair = Hints.tuple(item, 2);
                            return List.of(Scalar.of(pair.get(0).asInt()), pair.get(1));
                        }))
                .iterator();
        for (TextNode item : fields.list("unused-expressions")) {
            Fields own = Fields.of(item, "an expression");
            Scope scope = Scope.ofParameter(
                    labels.blackboard,
                    ParameterReader.exbType(own, "takes").orElse(ExbType.IMM),
                    ParameterReader.exbType(own, "gives").orElse(ExbType.IMM));
            List<TextNode> hint = hinted.hasNext() ? hinted.next() : List.of(Scalar.of(-1), Mapping.EMPTY);
            expressions.add(
                    ParameterReader.compile(own.get("expression"), scope, hint.get(1), exbVersion),
                    hint.get(0).asInt(),
                    false);
            own.refuseOthers();
        }
    }

    private @Nullable Exb block() {
        if (expressions.expressions().isEmpty() && !fields.has("expression-version")) {
            return null;
        }
        return BlockHint.apply(
                hints.ofFile(Scalar.NULL, hint -> hint.get("block")), Exb.of(exbVersion, expressions.expressions(), 0));
    }

    private List<Replacement> replacements(List<Node> drafts) {
        for (TextNode item : fields.list("replacements")) {
            context.mark(item.place(), "replacement", replacements.size());
            replacements.add(ReplacementMarks.other(item, labels));
        }
        if (version == Version.V404 && !replacements.isEmpty()) {
            throw GanglionException.invalid(
                    context.placeOf("replacement", 0), "version 0x404 cannot remove or replace anything at load");
        }
        List<Integer> order = hints.ofFile(List.<Integer>of(), hint -> hint.list("replacements", TextNode::asInt));
        return ReplacementMarks.reorder(replacements, order, drafts);
    }

    private static Ainb.Description description(TextNode node) {
        Fields own = Fields.of(node, "the description");
        int[] words = unknownWords(own, 3);
        Ainb.Description description = new Ainb.Description(own.string("text", ""), words[0], words[1], words[2]);
        own.refuseOthers();
        return description;
    }

    static int[] unknownWords(Fields owner, int count) {
        return owner.optional("unknown")
                .map(list -> Hints.tuple(list, count).stream()
                        .mapToInt(TextNode::asBits32)
                        .toArray())
                .orElse(new int[count]);
    }
}
