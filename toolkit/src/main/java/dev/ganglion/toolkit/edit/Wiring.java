package dev.ganglion.toolkit.edit;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The pins of a file's nodes and the wires between them, from its links and its named form. */
public final class Wiring {
    /** The pin of a node as a whole, and the one that gives it a further child. */
    public static final String WHOLE = "node";

    public static final String FURTHER = "further";
    private static final String PROBE = "(probe)";

    /**
     * A place where wires end.
     *
     * @param takes whether wires come in here, on the left
     * @param path what an edit links, for a slot or an input; empty if it cannot be edited
     * @param target what an edit links to, for a node or an output
     */
    public record Pin(String id, String label, String type, boolean takes, String path, String target) {}

    /** A link in the direction of its flow, so data goes from supplier to reader. */
    public record Wire(
            String link, String from, String fromPin, String to, String toPin, Graph.Kind kind, String type) {}

    private final Mapping tree;
    private final DeclaredForm<?> form;
    private final Map<String, TextNode> nodes;
    private final Map<String, List<Link>> own = new HashMap<>();
    private final Map<String, List<Link>> arriving = new HashMap<>();

    Wiring(LinkGraph graph, Mapping tree, DeclaredForm<?> form) {
        this.tree = tree;
        this.form = form;
        nodes = NamedTrees.nodes(tree);
        for (Link link : graph.links()) {
            own.computeIfAbsent(link.from().node(), any -> new ArrayList<>()).add(link);
            arriving.computeIfAbsent(link.to().node(), any -> new ArrayList<>()).add(link);
        }
    }

    private List<DeclaredForm.Port> ports(String id) {
        return nodes.get(id) instanceof Mapping node ? form.ports(node) : List.of();
    }

    public List<Pin> pins(Graph.Node node) {
        String id = node.id();
        String place = Named.NODES + "/" + id;
        Map<String, Pin> pins = new LinkedHashMap<>();
        Consumer<Pin> add = pin -> pins.putIfAbsent(pin.id, pin);
        List<Link> into = arriving.getOrDefault(id, List.of());
        if (node.role() != Graph.Role.QUERY || into.stream().anyMatch(link -> link.kind() != Graph.Kind.DATA)) {
            add.accept(new Pin(WHOLE, "", Link.Port.FLOW, true, "", id));
        }
        for (DeclaredForm.Port port : ports(id)) {
            add.accept(new Pin(
                    port.path(),
                    port.name(),
                    port.type(),
                    !port.output(),
                    port.output() ? "" : place + "/" + port.path(),
                    port.output() ? id + "/" + port.name() : ""));
        }
        into.stream()
                .filter(link -> link.kind() == Graph.Kind.DATA)
                .forEach(link -> add.accept(
                        new Pin(outputPin(link), link.to().name(), link.to().type(), false, "", "")));
        List<Link> links = new ArrayList<>(own.getOrDefault(id, List.of()));
        for (LinkSite site : nodes.containsKey(id)
                ? LinkSite.all(nodes.get(id), NamedTrees.nodeSchema(form.schema(), tree))
                : List.<LinkSite>of()) {
            String path = place + "/" + site;
            Link link = links.stream()
                    .filter(each -> each.kind() != Graph.Kind.DATA && (path + "/").startsWith(each.id() + "/"))
                    .findFirst()
                    .orElse(null);
            if (link != null || (site.target().isEmpty() && site.slot().kind() != Graph.Kind.DATA)) {
                add.accept(
                        new Pin(link == null ? path : link.id(), label(site, link), Link.Port.FLOW, false, path, ""));
            }
        }
        links.forEach(link -> add.accept(
                link.kind() == Graph.Kind.DATA
                        ? new Pin(
                                inputPin(link),
                                link.condition().words(),
                                link.from().type(),
                                true,
                                "",
                                "")
                        : new Pin(link.id(), link.condition().words(), Link.Port.FLOW, false, "", "")));
        if (nodes.get(id) instanceof Mapping parent
                && node.role() != Graph.Role.QUERY
                && (links.stream().anyMatch(link -> link.kind() == Graph.Kind.CONTROL)
                        || node.role() != Graph.Role.ACTION)
                && takes(parent, parent)) {
            add.accept(new Pin(FURTHER, "", Link.Port.FLOW, false, place, ""));
        }
        return List.copyOf(pins.values());
    }

    /** A slot's own name says more than a truth does, which it may be the opposite of. */
    private static String label(LinkSite site, @Nullable Link link) {
        Mapping holder =
                site.path().size() > 1 && site.itemDepth() < site.path().size()
                        ? site.use().holder()
                        : Mapping.EMPTY;
        String name = Trees.text(holder, "name");
        String words = link == null ? "" : link.condition().words();
        if (!name.isEmpty()
                && (words.isEmpty()
                        || (link != null
                                && Set.of(Condition.Kind.TRUE, Condition.Kind.FALSE, Condition.Kind.NEVER)
                                        .contains(link.condition().kind()))
                        || name.matches("True|False"))) {
            return name;
        }
        Mapping rest = holder.without(site.path().get(site.path().size() - 1));
        return !words.isEmpty()
                ? words
                : link == null && !rest.entries().isEmpty()
                        ? rest.toString().replaceAll("^.|.$", "")
                        : site.itemDepth() == 0
                                ? site.path().get(0)
                                : (site.path().get(0).equals("children")
                                                ? ""
                                                : site.path().get(0) + " ")
                                        + (site.use().position() + 1);
    }

    /** Whether one node could take another as a further child. It is tried on a file of just the two and the first's links. */
    public boolean takes(Mapping parent, Mapping child) {
        Mapping.Builder few = Mapping.builder().put(PROBE, parent).put(PROBE + "2", child);
        LinkSite.all(parent, NamedTrees.nodeSchema(form.schema(), tree)).stream()
                .map(LinkSite::target)
                .distinct()
                .forEach(id -> node(id).ifPresent(linked -> few.put(id, linked)));
        try {
            form.connect(tree.with(Named.NODES, few.build()), PROBE, PROBE + "2");
            return true;
        } catch (GanglionException e) {
            return false;
        }
    }

    public Optional<Mapping> node(String id) {
        return Optional.ofNullable(nodes.get(id)).map(TextNode::asMapping);
    }

    /** What a node has at a path from the top of the file without saying so. */
    public Optional<TextNode> implied(List<String> path) {
        return path.size() > 2 && path.get(0).equals(Named.NODES)
                ? node(path.get(1)).flatMap(node -> Trees.get(form.implied(node), path.subList(2, path.size())))
                : Optional.empty();
    }

    /** An edit, after the one that writes out the implied entry which it changes. */
    public List<Edit> stating(Edit edit) {
        List<String> path = List.of(edit.path().split("/"));
        return implied(path)
                .filter(any -> path.size() == 4)
                .map(value -> List.of(new Edit.Add(edit.path(), value), edit))
                .orElse(List.of(edit));
    }

    private String inputPin(Link link) {
        return ports(link.from().node()).stream()
                .filter(port -> !port.output()
                        && (link.id() + "/")
                                .startsWith(Named.NODES + "/" + link.from().node() + "/" + port.path() + "/"))
                .map(DeclaredForm.Port::path)
                .findFirst()
                .orElse(link.id());
    }

    private String outputPin(Link link) {
        return ports(link.to().node()).stream()
                .filter(port -> port.output() && port.name().equals(link.to().name()))
                .map(DeclaredForm.Port::path)
                .findFirst()
                .orElse("gives " + link.to().name());
    }

    /** The wires of a node's own links. */
    public List<Wire> wires(String id) {
        return own.getOrDefault(id, List.of()).stream()
                .map(link -> link.kind() == Graph.Kind.DATA
                        ? new Wire(
                                link.id(),
                                link.to().node(),
                                outputPin(link),
                                id,
                                inputPin(link),
                                link.kind(),
                                link.from().type())
                        : new Wire(link.id(), id, link.id(), link.to().node(), WHOLE, link.kind(), Link.Port.FLOW))
                .toList();
    }

    /** The edit that links a pin's path to a target. An input that takes several sources keeps those that it has. */
    public Edit connection(String node, String path, String target) {
        for (DeclaredForm.Port port : ports(node)) {
            if (port.many() && path.equals(Named.NODES + "/" + node + "/" + port.path())) {
                TextNode input = Trees.get(
                                requireNonNull(nodes.get(node)),
                                List.of(port.path().split("/", 2)))
                        .orElseThrow();
                int cut = target.lastIndexOf('/');
                return new Edit.Set(path, form.withSource(input, target.substring(0, cut), target.substring(cut + 1)));
            }
        }
        return new Edit.Connect(path, target);
    }

    /** The edits that make a node a place where the file starts; none if it has no such places. */
    public List<Edit> start(String name, String node) {
        for (Schema.Field field :
                form.schema().resolve(tree) instanceof Schema.Struct top ? top.fields() : List.<Schema.Field>of()) {
            if (field.schema() instanceof Schema.Link) {
                return List.of(new Edit.Connect(field.name(), node));
            }
            if (!field.name().equals(Named.NODES)
                    && field.schema() instanceof Schema.Table table
                    && table.value().resolve(Scalar.of(node)) instanceof Schema.Link) {
                String path = field.name() + "/" + name;
                return List.of(
                        Trees.get(tree, List.of(field.name(), name)).isPresent()
                                ? new Edit.Connect(path, node)
                                : new Edit.Add(path, table.value().lengthened(Scalar.of(node))));
            }
        }
        return List.of();
    }
}
