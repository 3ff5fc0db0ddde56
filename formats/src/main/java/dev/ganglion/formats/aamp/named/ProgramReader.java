package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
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
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds an AI program from its graph: numbers the entries, and sorts children and demo entries by name. */
final class ProgramReader {
    static final List<String> KINDS =
            Stream.of(Program.Kind.values()).map(ProgramWriter::word).toList();

    /** A node, and its position in the list for its kind. */
    private record Node(Scalar label, Fields fields, Program.Kind kind, int position, String name) {}

    /** A link, and what it leads to. */
    private record Link(TextNode at, @Nullable Node target) {
        String name() {
            return target == null ? "" : target.name;
        }
    }

    private final TreeReader trees;
    private final Labels<Node> labels = new Labels<>();
    private final List<Node> nodes = new ArrayList<>();
    private final int[] counts = new int[KINDS.size()];

    private ProgramReader(TreeReader trees) {
        this.trees = trees;
    }

    static ParameterList read(int key, Fields fields, TreeReader trees) {
        ProgramReader reader = new ProgramReader(trees);
        fields.table(Named.NODES).forEach(reader::declare);
        List<ParameterObject> objects = new ArrayList<>();
        objects.add(reader.states(Keys.DEMO_AI_ACTION_IDX, fields, "demos", Trail.ROOT));
        if (fields.has("demo-behaviors")) {
            objects.add(reader.behaviors(Keys.DEMO_BEHAVIOR_IDX, fields, "demo-behaviors", Trail.ROOT));
        }
        List<ParameterList> lists = new ArrayList<>();
        for (Program.Kind kind : Program.Kind.values()) {
            lists.add(ParameterList.of(
                    kind.list(),
                    List.of(),
                    reader.nodes.stream()
                            .filter(node -> node.kind == kind)
                            .map(reader::entry)
                            .toList()));
        }
        return trees.finish(key, objects, lists, fields, Trail.ROOT);
    }

    /** A node with no kind is an AI if it has children, and else an Action. */
    static Program.Kind kindOf(Fields node) {
        return node.optional("kind")
                .map(word -> Program.Kind.values()[word.asIndexIn(KINDS, "kind")])
                .orElse(node.mapping().get("children").isPresent() ? Program.Kind.AI : Program.Kind.ACTION);
    }

    private void declare(Mapping.Entry entry) {
        Fields fields = Fields.of(entry.value(), "the node '" + entry.name() + "'");
        Program.Kind kind = kindOf(fields);
        String name = kind.isState() ? fields.string("name", Ids.withoutRepeat(entry.name())) : "";
        Node node = new Node(entry.key(), fields, kind, counts[kind.ordinal()]++, name);
        labels.put(entry.key(), node);
        nodes.add(node);
    }

    private ParameterList entry(Node node) {
        int key = KeyNames.hash(node.kind.entry(node.position));
        Trail trail =
                trees.mark(Trail.ROOT.list(KeyNames.hash(node.kind.list())).list(key), node.label);
        Fields fields = node.fields;
        List<ParameterObject> objects = new ArrayList<>();
        objects.add(definition(node, trail));
        if (node.kind == Program.Kind.AI) {
            objects.add(states(Keys.CHILD_IDX, fields, "children", trail));
        } else if (fields.mapping().get("children").isPresent()) {
            throw node.label.error("only a node of the kind ai has children, and this is of the kind "
                    + ProgramWriter.word(node.kind));
        }
        if (node.kind.isState() && fields.has("behaviors")) {
            objects.add(behaviors(Keys.BEHAVIOR_IDX, fields, "behaviors", trail));
        }
        fields.optional("settings")
                .ifPresent(settings ->
                        objects.add(trees.object(Keys.S_INST, List.of(), settings, UsualTypes.NONE, trail)));
        return trees.finish(key, objects, List.of(), fields, trail);
    }

    private ParameterObject definition(Node node, Trail trail) {
        Fields fields = node.fields;
        List<Parameter> first = new ArrayList<>();
        if (node.kind.isState()) {
            first.add(field(Keys.NAME, fields.optional("name").orElse(Scalar.of(node.name))));
        }
        if (fields.get("class").isNull()) {
            throw fields.get("class").expected("the name of a class");
        }
        first.add(field(Keys.CLASS_NAME, fields.get("class")));
        TextNode group = node.kind.isState() ? fields.optional("group").orElse(Scalar.of("")) : Scalar.NULL;
        if (!group.isNull()) {
            first.add(field(Keys.GROUP_NAME, group));
        }
        return trees.object(
                Keys.DEF, first, fields.optional("def").orElse(Mapping.EMPTY), UsualTypes.DEFINITION, trail);
    }

    private Parameter field(int key, TextNode node) {
        return new Parameter(key, trees.value(node, UsualTypes.DEFINITION.of(key)));
    }

    private List<Link> links(Fields fields, String field, Predicate<Program.Kind> suits, String wanted) {
        return fields.list(field, link -> {
            Node target = labels.follow(link);
            if (target != null && !suits.test(target.kind)) {
                throw link.error("expected " + wanted + " in '" + field + "', but '" + link.asString()
                        + "' is of the kind " + ProgramWriter.word(target.kind));
            }
            return new Link(link, target);
        });
    }

    private ParameterObject states(int key, Fields fields, String field, Trail parent) {
        List<Link> links =
                trees.order().sorted(links(fields, field, Program.Kind::isState, "an ai or an action"), Link::name);
        return references(key, links, i -> links.get(i).name(), parent);
    }

    private ParameterObject behaviors(int key, Fields fields, String field, Trail parent) {
        return references(
                key, links(fields, field, Program.Kind.BEHAVIOR::equals, "a behavior"), i -> "Idx_" + i, parent);
    }

    private ParameterObject references(int key, List<Link> links, IntFunction<String> nameOf, Trail parent) {
        List<Parameter> references = new ArrayList<>();
        for (Link link : links) {
            Node target = link.target;
            int index = target == null ? -1 : target.position + (target.kind == Program.Kind.ACTION ? counts[0] : 0);
            Parameter reference = Parameter.of(nameOf.apply(references.size()), ParameterValue.of(index));
            trees.mark(trees.mark(parent.object(key), link.at).parameter(reference.key()), link.at);
            references.add(reference);
        }
        return new ParameterObject(key, references);
    }
}
