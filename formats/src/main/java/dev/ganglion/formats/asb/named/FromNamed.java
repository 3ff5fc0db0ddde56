package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Guids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Layout;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.schema.Games;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.text.LayoutJson;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Builds a model from the named form. */
final class FromNamed {
    private final Item root;
    private final Fields fields;
    private final Fields hints;
    private final Context context;
    private final String name;
    private final Guids guids;
    private final BlackboardNames names;
    private final ExpressionTable expressions;
    private final ParametersFromNamed parameters;
    private final NodesFromNamed nodes;

    private record Labelled(Scalar label, Command command) {}

    private FromNamed(Mapping tree, Fields hints, boolean hintedSlots, Context context) {
        this.root = Item.of(tree, "an ASB file");
        this.fields = root.fields().ignore(Named.FORMAT, Named.VERSION);
        this.hints = hints;
        this.context = context;
        this.name = fields.get("name").asString();
        this.guids = new Guids(name, tree, "guid");
        this.names = NamedBlackboard.fromTree(
                fields.optional("blackboard").orElse(Scalar.NULL),
                BlackboardLayout.ASB,
                Hints.apply(hints, Mapping.EMPTY, sound -> sound.get("Blackboard")),
                context);
        this.expressions = new ExpressionTable(names, hints, hintedSlots, context);
        this.parameters = new ParametersFromNamed(name, names, expressions, hints);
        this.nodes = new NodesFromNamed(guids, fields.table(Named.NODES), parameters, context);
    }

    static Asb read(Named named, Context context) {
        Fields top = Fields.of(named.tree(), "an ASB file");
        Asb.Version version = top.optional("version")
                .map(node -> Games.version(Hex.bits(node), node.place(), context))
                .orElse(Asb.Version.V417);
        context.mark(top.get("name").place(), "name");
        Fields hints = Hints.of(named.hints());
        return new FromNamed(named.tree(), hints, true, context)
                .file(version)
                .or(() -> new FromNamed(named.tree(), hints, false, context).file(version))
                .orElseThrow();
    }

    /** The model; empty if the hinted numbers of the expressions turn out to be stale. */
    private Optional<Asb> file(Asb.Version version) {
        fields.ignore(
                        "version",
                        "commands",
                        "transitions",
                        "transitions-unknown",
                        "state-table",
                        "partials",
                        "bone-groups",
                        "valid-tags",
                        "other-sizes",
                        "unused-expressions",
                        "expression-version")
                .refuseOthers();
        Asb bare = new Asb(
                version,
                name,
                commands(),
                nodes.all(),
                names.blackboard(),
                null,
                sections(),
                nodes.merged.archive(),
                Layout.USUAL);
        parameters.paths.begin("unused");
        for (TextNode each : fields.list("unused-expressions")) {
            Item item = Item.of(each, "an expression");
            item.done(expressions.add(parameters.paths.next("expr"), item.fields(), ExbType.FLOAT));
        }
        if (expressions.isStale()) {
            return Optional.empty();
        }
        Exb block = expressions.block(
                fields.optional("expression-version").map(node -> node.asInt(1, 3)),
                Parameters.expressionUses(bare),
                hints);
        return Optional.of(LayoutJson.apply(bare.withExpressions(block), hints));
    }

    /** Sorted by name, unless a hint gives the order of just these commands. */
    private List<Command> commands() {
        List<Labelled> all = new ArrayList<>();
        fields.table("commands").forEach(entry -> all.add(new Labelled(entry.key(), command(entry))));
        Map<String, Integer> ranks = new HashMap<>();
        Hints.apply(hints, List.<String>of(), sound -> sound.list("Command Order", TextNode::asString))
                .forEach(label -> ranks.putIfAbsent(label, ranks.size()));
        boolean hinted = ranks.size() == all.size()
                && all.stream().allMatch(each -> ranks.containsKey(each.label().text()));
        all.sort(
                hinted
                        ? Comparator.comparingInt(
                                each -> ranks.getOrDefault(each.label().text(), 0))
                        : Comparator.comparing(Labelled::command, Command.BY_NAME));
        for (int i = 0; i < all.size(); i++) {
            context.mark(all.get(i).label().place(), "command", i);
        }
        return all.stream().map(Labelled::command).toList();
    }

    private Command command(Mapping.Entry entry) {
        TextNode value = entry.value();
        Item item = Item.of(
                value instanceof Scalar ? Mapping.builder().put("node", value).build() : value, "a command");
        UUID guid = guids.of(item.fields(), "command " + entry.name());
        parameters.paths.begin("command " + guid + item.name(entry));
        return item.done(new Command(
                item.name(entry),
                item.texts("tags"),
                parameters.get(item, "fade", -1f),
                parameters.get(item, "ignore-same", false),
                item.number("interpolation"),
                guid,
                NodesFromNamed.shortLink(nodes.link(item.fields().get("node"))),
                item.u16("reserved")));
    }

    private Sections sections() {
        parameters.paths.begin("sections");
        List<Sections.TransitionGroup> groups = new ArrayList<>();
        fields.list("transitions").forEach(each -> groups.add(transitionGroup(each, groups.size())));
        return new Sections(
                groups,
                root.number("transitions-unknown"),
                fields.table("partials").stream().map(FromNamed::partial).toList(),
                fields.table("bone-groups").stream().map(FromNamed::boneGroup).toList(),
                root.texts("valid-tags"),
                fields.list(
                        "state-table",
                        each -> nodes.transition(Item.of(each, "a state transition"), Keys.NO_NODE, Keys.NO_NODE)),
                fields.list("other-sizes", Keys::nodeType));
    }

    private Sections.TransitionGroup transitionGroup(TextNode node, int index) {
        Item group = Item.of(node, "a group of transitions");
        List<Sections.Transition> rules = new ArrayList<>();
        for (TextNode each : group.fields().list("rules")) {
            context.mark(each.place(), "transition", index, rules.size());
            Item rule = Item.of(each, "a transition");
            rules.add(rule.done(new Sections.Transition(
                    rule.fields().string("from", ""),
                    rule.fields().string("to", ""),
                    rule.texts("from-group"),
                    rule.flag("multiple-matches", 0),
                    rule.fields().string("set", ""),
                    parameters.required(
                            rule, "value", parameters.typeOf(rule.fields().get("value"))))));
        }
        return group.done(new Sections.TransitionGroup(group.number("unknown"), rules));
    }

    private static Sections.Partial partial(Mapping.Entry entry) {
        Item item = Item.of(entry.value(), "a partial");
        List<Sections.PartialBone> bones = new ArrayList<>();
        for (Mapping.Entry each : item.fields().table("bones")) {
            Item bone = Item.of(each.value(), "a bone of a partial");
            bones.add(bone.done(
                    new Sections.PartialBone(bone.name(each), bone.u16("bind"), bone.flag("descendants", 0))));
        }
        return item.done(new Sections.Partial(
                item.name(entry), item.flag("material", 0), item.fields().string("unknown", ""), bones));
    }

    private static Sections.BoneGroup boneGroup(Mapping.Entry entry) {
        Item item = Item.of(entry.value(), "a bone group");
        List<Sections.WeightedBone> bones = new ArrayList<>();
        for (Mapping.Entry each : item.fields().table("bones")) {
            Item bone = Item.of(each.value(), "a bone of a group");
            bones.add(bone.done(
                    new Sections.WeightedBone(bone.name(each), bone.fields().f32("weight", 1))));
        }
        return item.done(new Sections.BoneGroup(item.name(entry), item.number("unknown"), bones));
    }
}
