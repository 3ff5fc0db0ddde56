package dev.ganglion.formats.asb.named;

import static dev.ganglion.core.declare.Codec.BITS;
import static dev.ganglion.core.declare.Codec.FLOAT;
import static dev.ganglion.core.declare.Codec.TEXT;
import static dev.ganglion.core.declare.Codec.U16;

import dev.ganglion.core.Context;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.declare.Unchanged;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Guids;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Layout;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.Sections.BoneGroup;
import dev.ganglion.formats.asb.Sections.Partial;
import dev.ganglion.formats.asb.Sections.PartialBone;
import dev.ganglion.formats.asb.Sections.Transition;
import dev.ganglion.formats.asb.Sections.TransitionGroup;
import dev.ganglion.formats.asb.Sections.WeightedBone;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.binary.AsbWriter;
import dev.ganglion.formats.asb.schema.Games;
import dev.ganglion.formats.asb.schema.MergedEvents;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.text.LayoutJson;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/** Declares the keys of a file, and holds what its nodes share while it is read or written. */
final class FileKeys {
    private static final Asb BLANK = Asb.of(Asb.Version.V417, "", List.of(), List.of(), Blackboard.EMPTY);

    final Context context;
    final NodeLabels labels;
    final ParameterKeys parameters;
    final MergedEvents merged = new MergedEvents();
    final Map<Integer, List<Baev.Group>> shownEvents;
    Guids guids = new Guids("", Mapping.EMPTY, "guid");

    private final Fields hints;
    private final NodeKeys nodes;

    private FileKeys(Asb model, NodeLabels labels, Fields hints, boolean hintedSlots, Context context) {
        this.context = context;
        this.labels = labels;
        this.hints = hints;
        parameters = new ParameterKeys(new ExpressionTable(model.expressions(), hints, hintedSlots, context), hints);
        shownEvents = MergedEvents.shown(model, context);
        nodes = new NodeKeys(this);
    }

    private static FileKeys of(Asb model, Context context) {
        return new FileKeys(
                model, new NodeLabels(model.nodeIds(), NodeKeys.NO_NODE), Hints.of(List.of()), false, context);
    }

    private Codec<Asb> codec(Unchanged<Node> unchanged) {
        return Codec.struct("an ASB file", d -> file(d, unchanged));
    }

    /** The nodes whose keys say all that there is to them, and which no edit has touched. */
    static Unchanged<Node> unchanged(Named written, Asb earlier, Named edited) {
        Set<String> hinted = ParameterKeys.ownersOfBlanks(Hints.of(written.hints()));
        return Unchanged.of(written, earlier.nodes(), edited).without(hinted::contains, Set.of("expr", "baev"));
    }

    static Schema schema() {
        return of(BLANK, Context.create()).codec(Unchanged.nothing()).schema();
    }

    static Asb read(Named named, Unchanged<Node> unchanged, Context context) {
        NodeLabels labels = NodeLabels.of(Fields.of(named.tree(), "an ASB file").table(Named.NODES), NodeKeys.NO_NODE);
        Fields hints = Hints.of(named.hints());
        FileKeys keys = new FileKeys(BLANK, labels, hints, true, context);
        Asb first = keys.codec(unchanged).read(named.tree());
        Asb model = keys.parameters.expressions.isStale()
                ? new FileKeys(BLANK, labels, hints, false, context)
                        .codec(unchanged)
                        .read(named.tree())
                : first;
        NodeLabels.mark(context, labels.all(), model::nodeIds);
        return model;
    }

    static Named write(Asb model, Unchanged<Node> unchanged, Context context) {
        FileKeys keys = of(model, context);
        return new Named(
                keys.codec(unchanged.under(keys.labels.all())).write(model).asMapping(),
                context.plain() ? List.of() : keys.hints(model));
    }

    private Asb file(Declaration<Asb> d, Unchanged<Node> unchanged) {
        d.header("asb", AsbNamedForm.VERSION);
        String name = d.required("name", TEXT, Asb::name, "The file's name without .asb, such as Hero.root");
        context.mark(d.at("name").place(), "name");
        guids = new Guids(name, d.text().mapping(), "guid");
        Codec<Asb.Version> versions = Codec.leaf(
                LeafType.ANY,
                node -> Games.version(Hex.bits(node), node.place(), context),
                own -> Scalar.plain(own.toString()),
                Asb.Version.V417);
        Asb.Version version =
                d.always("version", versions, Asb::version, Asb.Version.V417, "0x417, 0x418, 0x410 or 0x40F");
        TextNode hint = Hints.apply(hints, Mapping.EMPTY, sound -> sound.get("Blackboard"));
        parameters.start(name, NamedBlackboard.declare(d, Asb::blackboard, BlackboardLayout.ASB, hint, context));
        Codec<Command> command = Codec.longStruct("a command", "node", this::command);
        List<Command> commands = d.items(
                "commands",
                command.byName(Command::name, false),
                FileKeys::sortedCommands,
                "The ways into the graph, by name");
        Codec<Node> node = unchanged.passedOver(
                Codec.struct("a node", nodes::node).marked((place, index) -> context.mark(place, "node", index)),
                (same, site) -> {});
        List<Node> all = d.always(
                Named.NODES, node.table(any -> labels.all(), false), Asb::nodes, List.of(), "The nodes, by label");
        parameters.begin("sections");
        Sections sections = d.part(Asb::sections, this::sections);
        parameters.begin("unused");
        ExpressionTable table = parameters.expressions;
        Codec<Integer> unused = Codec.struct("an expression", own -> parameters.expression(own, "expr", ExbType.FLOAT));
        d.items("unused-expressions", unused.list(), any -> table.unused(), "Expressions that nothing uses");
        Integer exbVersion = d.nullable(
                "expression-version",
                Codec.range(1, 3),
                any -> table.unusualVersion(),
                "The version of the expressions; 2 by default");
        if (!d.isSound() || table.isStale()) {
            return BLANK;
        }
        Asb bare = new Asb(
                version,
                name,
                ordered(commands, d.text().table("commands")),
                all,
                parameters.names.blackboard(),
                null,
                sections,
                merged.archive(),
                Layout.USUAL);
        return LayoutJson.apply(
                bare.withExpressions(table.block(exbVersion, Parameters.expressionUses(bare), hints)), hints);
    }

    private static List<Command> sortedCommands(Asb model) {
        return model.commands().stream().sorted(Command.BY_NAME).toList();
    }

    /** Sorted by name, unless a hint gives the order of just these commands. */
    private List<Command> ordered(List<Command> commands, List<Mapping.Entry> texts) {
        Map<String, Integer> ranks = new HashMap<>();
        Hints.apply(hints, List.<String>of(), sound -> sound.list("Command Order", TextNode::asString))
                .forEach(label -> ranks.putIfAbsent(label, ranks.size()));
        boolean hinted =
                ranks.size() == texts.size() && texts.stream().allMatch(each -> ranks.containsKey(each.name()));
        List<Command> ordered = new ArrayList<>();
        IntStream.range(0, commands.size())
                .boxed()
                .sorted(
                        hinted
                                ? Comparator.comparing(
                                        i -> ranks.getOrDefault(texts.get(i).name(), 0))
                                : Comparator.comparing(commands::get, Command.BY_NAME))
                .forEach(i -> {
                    context.mark(texts.get(i).key().place(), "command", ordered.size());
                    ordered.add(commands.get(i));
                });
        return ordered;
    }

    private Command command(Declaration<Command> d) {
        String name = d.name(Command::name);
        UUID guid = d.last().guid(Command::guid, guids, "command " + d.key().text());
        parameters.begin("command " + guid + name);
        int root = d.required("node", labels.link(Slot.REQUIRED), Command::root, "The node that it starts");
        Parameter<Float> fade =
                parameters.optional(d, "fade", Command::fadeFrames, -1f, "Probably the usual fade-in, in frames");
        Parameter<Boolean> same = parameters.optional(
                d, "ignore-same", Command::ignoreSame, false, "A request does nothing while it plays");
        int interpolation =
                d.optional("interpolation", Words.NUMBER, Command::interpolation, 0, "How the model is blended");
        List<String> tags = d.items("tags", Words.TEXTS, Command::tags, "Its tags");
        return new Command(
                name,
                tags,
                fade,
                same,
                interpolation,
                guid,
                NodeKeys.shortLink(root),
                Words.reserved(d, Command::reserved));
    }

    private Sections sections(Declaration<Sections> d) {
        Codec<TransitionGroup> group = Codec.struct("a group of transitions", own -> {
            int unknown = own.optional("unknown", BITS, TransitionGroup::unknown, 0, "A number of unknown meaning");
            Codec<Transition> rule = Codec.struct("a transition", this::transition)
                    .marked((place, i) -> context.mark(place, "transition", own.index(), i));
            return new TransitionGroup(
                    unknown, own.items("rules", rule.list(), TransitionGroup::transitions, "Its rules"));
        });
        List<TransitionGroup> groups = d.items(
                "transitions", group.list(), Sections::transitions, "Rules about going from one command to another");
        int unknown = d.optional(
                "transitions-unknown", Words.NUMBER, Sections::transitionsUnknown, 0, "A number of unknown meaning");
        Codec<StateTransition> record = Codec.struct(
                "a state transition", own -> nodes.transition(own, Slot.ITEM, NodeKeys.NO_NODE, NodeKeys.NO_NODE));
        List<StateTransition> table = d.items(
                "state-table", record.list(), Sections::stateTable, "The state transitions, before version 0x417");
        return new Sections(
                groups,
                unknown,
                d.items(
                        "partials",
                        Codec.struct("a partial", FileKeys::partial).byName(Partial::name, true),
                        Sections::partials,
                        "Masks that limit a slot to a part of the model"),
                d.items(
                        "bone-groups",
                        Codec.struct("a bone group", FileKeys::boneGroup).byName(BoneGroup::name, false),
                        Sections::boneGroups,
                        "Masks for BoneBlender nodes"),
                d.items("valid-tags", Words.TEXTS, Sections::validTags, "The tags that commands and nodes may have"),
                table,
                d.items(
                        "other-sizes",
                        Words.NODE_TYPE.list(Order.NONE),
                        Sections::otherSizes,
                        "In 0x410, the types whose bodies have their other size"));
    }

    private Transition transition(Declaration<Transition> d) {
        String from = d.optional("from", TEXT, Transition::current, "", "The command that is playing");
        List<String> group = d.items("from-group", Words.TEXTS, Transition::commandGroup, "Further such commands");
        String to = d.optional("to", TEXT, Transition::next, "", "The command that is requested");
        String set = d.optional("set", TEXT, Transition::parameter, "", "The name of a parameter");
        Parameter<?> value =
                d.required("value", parameters.untyped, Transition::value, "Its value; 5 is an int and 5.0 a float");
        int multiple = d.optional(
                "multiple-matches",
                Words.FLAG,
                Transition::multipleMatches,
                0,
                "Perhaps lets later rules apply as well");
        return new Transition(from, to, group, multiple, set, value);
    }

    private static Partial partial(Declaration<Partial> d) {
        Codec<PartialBone> bone = Codec.struct(
                "a bone of a partial",
                own -> new PartialBone(
                        own.name(PartialBone::name),
                        own.optional(
                                "bind", U16, PartialBone::bind, 0, "0 seems to include the bone, 1 to leave it out"),
                        own.optional(
                                "descendants",
                                Words.FLAG,
                                PartialBone::descendants,
                                0,
                                "Probably those below it too")));
        return new Partial(
                d.name(Partial::name),
                d.optional("material", Words.FLAG, Partial::material, 0, "Whether it is a material slot"),
                d.optional("unknown", TEXT, Partial::unknown, "", "A text of unknown meaning"),
                d.items("bones", bone.byName(PartialBone::name, true), Partial::bones, "Its bones"));
    }

    private static BoneGroup boneGroup(Declaration<BoneGroup> d) {
        Codec<WeightedBone> bone = Codec.struct(
                "a bone of a group",
                own -> new WeightedBone(
                        own.name(WeightedBone::name),
                        own.optional("weight", FLOAT, WeightedBone::weight, 1f, "Probably its weight")));
        return new BoneGroup(
                d.name(BoneGroup::name),
                Words.unknown(d, BoneGroup::unknown),
                d.items("bones", bone.byName(WeightedBone::name, true), BoneGroup::bones, "Its bones"));
    }

    /** The hints for the tree that was just made. */
    private List<String> hints(Asb model) {
        LayoutJson layout = new LayoutJson(model, AsbWriter.trial(model, List.of()));
        Mapping blackboard = NamedBlackboard.hint(parameters.names);
        return Hints.lines(json -> {
            if (!sortedCommands(model).equals(model.commands())) {
                json.key("Command Order")
                        .array(
                                Ids.distinct(model.commands().stream()
                                        .map(Command::name)
                                        .toList()),
                                json::value);
            }
            if (!blackboard.entries().isEmpty()) {
                json.key("Blackboard").value(blackboard);
            }
            parameters.hints(json, Parameters.expressionUses(model));
            layout.write(json);
        });
    }
}
