package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.BOOLEAN;
import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeLayout;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.text.LayoutHints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares the keys of one node. */
final class NodeKeys {
    private static final List<String> SORTS = List.of("kind|type", "class", "module");

    /** Each built-in kind, a class and a module. */
    private record Kind(NodeType type, boolean module) {}

    private static final List<Kind> KINDS = Stream.concat(
                    Stream.of(NodeType.values()).map(type -> new Kind(type, false)),
                    Stream.of(new Kind(NodeType.USER_DEFINED, true)))
            .toList();

    private final FileKeys file;
    private final int index;
    private final String label;
    private final ParameterKeys parameters;
    private final PlugKeys plugs;
    private List<Integer> added = List.of();
    private List<Integer> skipped = List.of();

    NodeKeys(FileKeys file, Codec.Site site, NodeType type, String name) {
        this.file = file;
        index = site.index();
        label = site.key().text();
        parameters = new ParameterKeys(file, type, label, index);
        plugs = new PlugKeys(file, type, name, label, index);
    }

    static NodeType typeOf(Fields node) {
        return node.optional(SORTS.get(0))
                .map(kind -> NodeType.values()[kind.asIndexIn(Words.KINDS, "kind of node") + 1])
                .orElse(NodeType.USER_DEFINED);
    }

    private static Kind kindOf(Fields node, Scalar key) {
        List<String> stated = new ArrayList<>(1);
        for (String sort : SORTS) {
            if (node.has(sort)) {
                stated.add(Fields.firstWord(sort));
            }
        }
        if (stated.size() != 1) {
            throw key.error(
                    "the node '" + key.text() + "' needs one of 'kind' (built in), 'class' (of the game) and 'module'"
                            + (stated.isEmpty() ? "" : ", but has " + String.join(" and ", stated)));
        }
        return new Kind(typeOf(node), node.has("module"));
    }

    static Node node(Declaration<Node> d, FileKeys file) {
        Kind kind = d.variant(
                KINDS,
                node -> new Kind(node.type(), node.type() == NodeType.USER_DEFINED && node.isModule()),
                text -> kindOf(text, d.key()));
        NodeType type = kind.type();
        String name;
        if (type != NodeType.USER_DEFINED) {
            d.required(
                    SORTS.get(0),
                    Codec.choice("kind", List.of(type), NodeType::title).as(Role.KIND),
                    Node::type,
                    "A built-in kind");
            name = d.optional("name", TEXT.as(Role.NAME), Node::name, "", "A name stored in a built-in node");
        } else if (kind.module()) {
            name = d.required("module", TEXT.as(Role.KIND), Node::name, "The file to call, without .ainb");
        } else {
            name = d.required("class", TEXT.as(Role.KIND), Node::name, "A class of the game");
        }
        NodeKeys keys = new NodeKeys(file, new Codec.Site(d.key(), d.index()), type, name);
        file.nodes.add(keys);
        Node.Builder node = Node.builder(type, name, d.guid(Node::guid, file.guids, keys.label));
        node.flags(d.part(Node::flags, own -> keys.flags(own, kind, name)));
        keys.parameters.declare(d, node);
        node.plugs(keys.plugs.declare(d)).attachments(keys.parameters.attachments(d));
        node.actions(d.items(
                "actions",
                Codec.struct("an external action", NodeKeys::action).list(),
                Node::actions,
                "Effect and sound states that are set when it is entered"));
        keys.queries(d);
        return node.state(keys.state(d))
                .layout(file.hints.ofNode(keys.label, NodeLayout.USUAL, LayoutHints::nodeLayout))
                .build();
    }

    private Node.Flags flags(Declaration<Node.Flags> d, Kind kind, String name) {
        NodeType type = kind.type();
        boolean usual = type == NodeType.EXPRESSION
                || type.isModuleInput()
                || type.isModuleOutput()
                || (type == NodeType.USER_DEFINED && !kind.module() && name.startsWith("Query"));
        boolean query = d.optional(
                "query",
                BOOLEAN,
                own -> own.has(Node.Flags.QUERY),
                usual,
                "Whether it runs before the nodes that read it");
        boolean resident = d.optional(
                "resident",
                BOOLEAN,
                own -> own.has(Node.Flags.RESIDENT),
                file.started.contains(index),
                "Whether it lives as long as the file. A command's main node does");
        int module = kind.module() ? Node.Flags.MODULE.bits() : 0;
        int shown = module | Node.Flags.QUERY.bits() | Node.Flags.RESIDENT.bits();
        int rest = d.optional(
                "flag-bits",
                Words.HEX.reading(node -> node.asInt(0, 0xFF)),
                own -> own.bits() & ~shown,
                0,
                "Further bits of its flags");
        return new Node.Flags(rest | module).with(Node.Flags.QUERY, query).with(Node.Flags.RESIDENT, resident);
    }

    private static Node.ExternalAction action(Declaration<Node.ExternalAction> d) {
        return new Node.ExternalAction(
                d.required("slot", TEXT, Node.ExternalAction::slot, "The action slot"),
                d.required("action", TEXT, Node.ExternalAction::action, "The action"));
    }

    /** How the query list differs from what the inputs read. */
    private void queries(Declaration<Node> d) {
        Slot slot = Slot.ITEM.carrying(Graph.Kind.DATA);
        Codec<List<Integer>> links = Codec.<Integer>struct(
                        "a link", "node", own -> file.names.node(own, slot, query -> query, "The query"))
                .marked((place, position) -> file.context.mark(place, "node", index, "queries"))
                .list(Order.NONE);
        List<Integer> read = d.model() == null ? List.of() : file.wiring.queries(index);
        added = d.items(
                "queries",
                links,
                node -> without(node.queries(), read).toList(),
                "Queries that run before it although no input reads them");
        skipped = d.items(
                "skipped-queries",
                links,
                node -> without(read, node.queries()).sorted().toList(),
                "In a faulty file, queries that it reads without running them");
    }

    private static Stream<Integer> without(List<Integer> all, List<Integer> some) {
        return all.equals(some)
                ? Stream.empty()
                : all.stream().distinct().filter(Predicate.not(new HashSet<>(some)::contains));
    }

    /** The queries that the inputs read, less those that are skipped, and then the further ones. */
    private List<Integer> queryList(WiringHints wiring) {
        List<Integer> read = new ArrayList<>(wiring.queries(index));
        read.removeAll(new HashSet<>(skipped));
        return Stream.concat(read.stream(), without(added, read)).toList();
    }

    private Node.@Nullable State state(Declaration<Node> d) {
        Codec<Optional<Node.State>> record = Codec.<Node.State>struct("a state record", own -> {
                    String desired = own.always("desired", TEXT, Node.State::desired, "", "The desired state");
                    List<Integer> words = Words.unknown(
                            own, 4, all -> List.of(all.unknown04(), all.unknown08(), all.unknown0C(), all.unknown10()));
                    return new Node.State(desired, words.get(0), words.get(1), words.get(2), words.get(3));
                })
                .map(Optional::of, Optional::orElseThrow);
        Codec<Optional<Node.State>> none = Codec.leaf(
                LeafType.BOOLEAN,
                node -> node.equals(Scalar.of(false)) ? Optional.empty() : record.read(node),
                any -> Scalar.of(false),
                Optional.empty());
        Optional<Node.State> usual = Optional.of(Node.State.BLANK).filter(any -> file.version == Version.V404);
        return d.optional(
                        "state",
                        none.orMapping(record, Optional::isPresent),
                        node -> Optional.ofNullable(node.state()),
                        usual,
                        "The state record of version 0x404, or false for none")
                .orElse(null);
    }

    /** The node that was read, with all that is derived from the inputs of others. */
    Node completed(WiringHints wiring) {
        Node node = wiring.complete(index, queryList(wiring), file.hints);
        boolean typed = file.context.placeOf("node", index).line() > 0;
        for (int i = 0, child = 0; typed && i < node.plugs().size(); i++) {
            if (node.plugs().get(i) instanceof Plug.Child) {
                file.context.mark(file.context.placeOf("node", index, "child", child++), "node", index, "plug", i);
            }
        }
        return node;
    }

    /** Adds the line for a node that was written. */
    void addHints() {
        Node node = file.file.nodes().get(index);
        Mapping.Builder hint = Mapping.builder();
        file.wiring.add(hint, index, queryList(file.wiring));
        LayoutHints.add(hint::put, node.layout());
        parameters.addHints(hint, node);
        if (plugs.fallbacks.stream().anyMatch(bits -> bits != 0)) {
            hint.put("fallbacks", LayoutHints.numbers(plugs.fallbacks));
        }
        if (!file.expressions.isNumberedAsUsual()) {
            hint.putUnlessEmpty("expressions", LayoutHints.numbers(parameters.values.numbers));
        }
        file.hints.add(label, hint.build());
    }
}
