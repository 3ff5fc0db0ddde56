package dev.ganglion.formats.aamp.named;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Declares an AI program as a graph. Entries are numbered, and children and demo entries sorted by name. */
final class ProgramKeys {
    private static final String KIND = "kind|type";
    private static final List<Program.Kind> KINDS = List.of(Program.Kind.values());

    /** What a link needs to know of a node: its kind, unless that is mistaken, and its position in its kind's list. */
    private record Target(Program.@Nullable Kind kind, int position, String name) {}

    private final TypedTree trees;
    private final Program program;
    private final NodeLabels labels;
    private final List<Target> targets = new ArrayList<>();
    private final int[] counts = new int[KINDS.size()];

    private ProgramKeys(Declaration<ParameterList> d, TypedTree trees) {
        this.trees = trees;
        program = new Program(Objects.requireNonNullElse(d.model(), new ParameterList(0, List.of(), List.of())));
        List<Mapping.Entry> texts = d.text().table(Named.NODES);
        labels = d.model() == null
                ? NodeLabels.of(texts, -1)
                : new NodeLabels(
                        program.entries().stream().map(Program.Entry::id).toList(), -1);
        program.entries().forEach(entry -> add(entry.kind(), entry.name()));
        for (Mapping.Entry node : texts) {
            TextNode name =
                    Fields.lengthen(node.value(), "").get("name").orElse(Scalar.of(Ids.withoutRepeat(node.name())));
            add(
                    new Mistakes().attempt(() -> kindOf(Fields.of(node.value(), "a node"))),
                    name instanceof Scalar scalar ? scalar.text() : "");
        }
    }

    private void add(Program.@Nullable Kind kind, String name) {
        targets.add(new Target(kind, kind == null ? 0 : counts[kind.ordinal()]++, name));
    }

    static String word(Program.Kind kind) {
        return kind.list().toLowerCase(Locale.ROOT);
    }

    /** A node with no kind is an AI if it has children, and else an Action. */
    static Program.Kind kindOf(Fields node) {
        return node.optional(KIND)
                .map(Codec.choice("kind", KINDS, ProgramKeys::word)::read)
                .orElse(node.has("children") ? Program.Kind.AI : Program.Kind.ACTION);
    }

    /** Whether each entry has what a node needs. Any other program is shown as a plain tree. */
    static boolean suits(ParameterList root) {
        return KINDS.stream()
                        .allMatch(kind ->
                                Trees.objects(root, KeyNames.hash(kind.list())).isEmpty())
                && new Program(root).entries().stream().allMatch(entry -> {
                    List<Parameter> definition = Trees.parameters(entry.list(), Keys.DEF);
                    return Trees.value(definition, Keys.CLASS_NAME) instanceof ParameterValue.Str
                            && (!entry.kind().isState()
                                    || Trees.value(definition, Keys.NAME) instanceof ParameterValue.Str)
                            && Repeats.firstPositions(definition, Parameter::key).length == 0;
                });
    }

    static ParameterList declare(Declaration<ParameterList> d, int key, TypedTree trees, Context context) {
        ProgramKeys keys = new ProgramKeys(d, trees);
        List<ParameterObject> objects = new ArrayList<>();
        keys.links(
                d,
                "demos",
                Keys.DEMO_AI_ACTION_IDX,
                Trail.ROOT,
                objects,
                "The AIs and Actions that cutscenes may start");
        keys.links(
                d, "demo-behaviors", Keys.DEMO_BEHAVIOR_IDX, Trail.ROOT, objects, "The Behaviors in DemoBehaviorIdx");
        Codec<List<ParameterList>> table =
                Codec.struct("the node '%s'", keys::entry).table(any -> keys.labels.all(), false);
        List<ParameterList> nodes = d.always(
                Named.NODES,
                table,
                any -> keys.program.entries().stream().map(Program.Entry::list).toList(),
                List.of(),
                "The entries");
        List<ParameterList> lists = new ArrayList<>();
        List<String> order = new ArrayList<>();
        for (Program.Kind kind : KINDS) {
            List<Integer> own = IntStream.range(0, nodes.size())
                    .filter(i -> keys.targets.get(i).kind == kind)
                    .boxed()
                    .toList();
            lists.add(ParameterList.of(
                    kind.list(), List.of(), own.stream().map(nodes::get).toList()));
            own.forEach(i -> order.add(keys.labels.all().get(i)));
        }
        ParameterList root = trees.members(
                d,
                all -> Parts.rest(
                        all,
                        List.of(Keys.DEMO_AI_ACTION_IDX, Keys.DEMO_BEHAVIOR_IDX),
                        List.of(Keys.AI, Keys.ACTION, Keys.BEHAVIOR, Keys.QUERY)),
                new ParameterList(key, objects, lists),
                Trail.ROOT);
        NodeLabels.mark(
                context,
                order,
                () -> new Program(root)
                        .entries().stream()
                                .limit(order.size())
                                .map(Program.Entry::id)
                                .toList());
        return root;
    }

    private ParameterList entry(Declaration<ParameterList> d) {
        Program.Kind kind = d.variant(KINDS, any -> requireNonNull(targets.get(d.index()).kind), ProgramKeys::kindOf);
        d.always(
                KIND,
                Codec.choice("kind", List.of(kind), ProgramKeys::word).as(Role.KIND),
                any -> kind,
                kind,
                "By default ai if it has children, else action");
        int key = KeyNames.hash(kind.entry(d.index() < targets.size() ? targets.get(d.index()).position : 0));
        Trail trail =
                trees.reader().mark(Trail.ROOT.list(KeyNames.hash(kind.list())).list(key), d.key());
        List<ParameterObject> objects = new ArrayList<>();
        objects.add(new ParameterObject(
                Keys.DEF, d.part(own -> Trees.parameters(own, Keys.DEF), own -> definition(own, kind, trail))));
        if (kind == Program.Kind.AI) {
            links(
                    d,
                    "children",
                    Keys.CHILD_IDX,
                    trail,
                    objects,
                    "The AIs and Actions that it chooses among; they are sorted by name");
        }
        d.refuse(
                kind != Program.Kind.AI && d.text().has("children"),
                "children",
                "only a node of the kind ai has children, and this is of the kind " + word(kind));
        if (kind.isState()) {
            links(d, "behaviors", Keys.BEHAVIOR_IDX, trail, objects, "The Behaviors that are on while it is active");
        }
        Codec<List<Parameter>> values = trees.parameters(List.of(), UsualTypes.NONE, trail.object(Keys.S_INST));
        List<Parameter> settings = d.nullable(
                "settings",
                values,
                own -> own.object(Keys.S_INST).map(ParameterObject::parameters).orElse(null),
                "The class's settings (SInst). A float needs its point: 1.0");
        if (settings != null) {
            objects.add(new ParameterObject(Keys.S_INST, settings));
        }
        return trees.members(
                d,
                own -> Parts.rest(
                        own, objects.stream().map(ParameterObject::key).toList(), List.of()),
                new ParameterList(key, objects, List.of()),
                trail);
    }

    private List<Parameter> definition(Declaration<List<Parameter>> d, Program.Kind kind, Trail entry) {
        IntFunction<Codec<ParameterValue>> value = key -> trees.value(LeafType.TEXT, UsualTypes.DEFINITION.of(key));
        List<Parameter> first = new ArrayList<>();
        first.add(new Parameter(
                Keys.CLASS_NAME,
                d.required(
                        "class",
                        value.apply(Keys.CLASS_NAME).as(Role.KIND),
                        own -> Trees.value(own, Keys.CLASS_NAME),
                        "The game's class")));
        d.refuse(d.at("class").isNull(), "class", "expected the name of a class, found nothing");
        if (kind.isState()) {
            ParameterValue name = d.nullable(
                    "name",
                    value.apply(Keys.NAME).as(Role.LABEL),
                    own -> Trees.value(own, Keys.NAME),
                    "The name by which a parent chooses it; by default its label");
            first.add(
                    0,
                    new Parameter(
                            Keys.NAME,
                            name != null
                                    ? name
                                    : value.apply(Keys.NAME)
                                            .read(new Scalar(
                                                    Ids.withoutRepeat(d.key().text()),
                                                    true,
                                                    "",
                                                    d.key().line(),
                                                    d.key().column()))));
            Codec<ParameterValue> text = value.apply(Keys.GROUP_NAME);
            Codec<Optional<ParameterValue>> group = Codec.leaf(
                    LeafType.ANY,
                    node -> node.isNull() ? Optional.empty() : Optional.of(text.read(node)),
                    own -> own.map(text::write).orElse(Scalar.NULL),
                    Optional.empty());
            d.optional(
                            "group",
                            group,
                            own -> Optional.ofNullable(Trees.value(own, Keys.GROUP_NAME)),
                            group.read(Scalar.of("")),
                            "GroupName, a comment; null if the file has none")
                    .ifPresent(own -> first.add(new Parameter(Keys.GROUP_NAME, own)));
        }
        Codec<List<Parameter>> others = trees.parameters(first, UsualTypes.DEFINITION, entry.object(Keys.DEF));
        return Parts.joined(
                first,
                d.items(
                        "def",
                        others,
                        own -> Parts.without(
                                own,
                                Parameter::key,
                                first.stream().map(Parameter::key).toList()),
                        "Further parameters of Def"));
    }

    /** Declares links, and adds their object. Those to states are always there, and are keyed and sorted by name. */
    private void links(
            Declaration<ParameterList> d,
            String field,
            int key,
            Trail parent,
            List<ParameterObject> objects,
            String description) {
        boolean states = key == Keys.CHILD_IDX || key == Keys.DEMO_AI_ACTION_IDX;
        Codec<TextNode> link = Codec.raw(labels.link(Slot.ITEM)::schema).reading(node -> {
            Program.Kind kind = node.isNull() ? null : targets.get(labels.read(node)).kind;
            if (kind != null && (states ? !kind.isState() : kind != Program.Kind.BEHAVIOR)) {
                throw node.error("expected " + (states ? "an ai or an action" : "a behavior") + " in '" + field
                        + "', but '" + node.asString() + "' is of the kind " + word(kind));
            }
            return node;
        });
        Function<ParameterList, List<TextNode>> stored = own -> Trees.parameters(own, key).stream()
                .map(reference -> Trees.target(reference, states ? program.states() : program.behaviors()))
                .<TextNode>map(target -> labels.write(target == null ? -1 : target.index()))
                .toList();
        List<TextNode> links = d.nullable(
                field,
                link.list(states ? Order.NONE : Order.SEQUENCE),
                own -> states || own.object(key).isPresent() ? stored.apply(own) : null,
                description);
        Function<TextNode, String> name = node -> node.isNull() ? "" : targets.get(labels.read(node)).name;
        List<TextNode> all = links == null ? List.of() : links;
        if (states && d.model() != null) {
            trees.writer().order().note(all.stream().map(name).toList());
        }
        List<Parameter> references = new ArrayList<>();
        for (TextNode node : states ? trees.reader().order().sorted(all, name) : all) {
            Target target = node.isNull() ? null : targets.get(labels.read(node));
            int index = target == null ? -1 : target.position + (target.kind == Program.Kind.ACTION ? counts[0] : 0);
            Parameter reference =
                    Parameter.of(states ? name.apply(node) : "Idx_" + references.size(), ParameterValue.of(index));
            trees.reader().mark(trees.reader().mark(parent.object(key), node).parameter(reference.key()), node);
            references.add(reference);
        }
        if (states || links != null) {
            objects.add(new ParameterObject(key, references));
        }
    }
}
