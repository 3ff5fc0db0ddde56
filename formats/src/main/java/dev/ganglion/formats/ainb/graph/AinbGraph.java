package dev.ganglion.formats.ainb.graph;

import dev.ganglion.core.Context;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Feed;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Loaded;
import dev.ganglion.formats.ainb.meaning.Modules;
import dev.ganglion.formats.ainb.meaning.Starts;
import dev.ganglion.formats.ainb.meaning.Values;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.text.Listing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Makes the neutral graph of a file. */
public final class AinbGraph {
    private final Ainb file;
    private final List<String> ids;
    private final Phrases phrases;
    private final Loaded loaded;
    private final Modules modules;
    private final List<Link> links = new ArrayList<>();
    private final BitSet pointedAt = new BitSet();

    private AinbGraph(Ainb file, Context context) {
        this.file = file;
        ids = file.nodeIds();
        phrases = new Phrases(file);
        loaded = new Loaded(file);
        modules = new Modules(file, context);
    }

    public static LinkGraph of(Ainb file, Context context) {
        AinbGraph graph = new AinbGraph(file, context);
        List<Graph.Node> nodes =
                IntStream.range(0, file.nodes().size()).mapToObj(graph::node).toList();
        return new LinkGraph(graph.entries(), nodes, graph.links);
    }

    /** The paths of the modules that nodes call. */
    public static List<String> references(Ainb file, Context context) {
        Modules modules = new Modules(file, context);
        return file.nodes().stream()
                .filter(Node::isModule)
                .map(modules::path)
                .distinct()
                .toList();
    }

    private List<Graph.Entry> entries() {
        List<Graph.Entry> entries = new ArrayList<>();
        List<String> names = Starts.commandNames(file);
        for (int i = 0; i < names.size(); i++) {
            Command command = file.commands().get(i);
            if (file.node(command.node()).isPresent()) {
                entries.add(new Graph.Entry(names.get(i), ids.get(command.node())));
            }
            if (file.node(command.secondaryNode()).isPresent()) {
                entries.add(new Graph.Entry(names.get(i) + " (secondary)", ids.get(command.secondaryNode())));
            }
        }
        boolean logic = names.isEmpty() && file.category().equals(Starts.LOGIC);
        for (int i = 0; i < ids.size(); i++) {
            if (logic ? !pointedAt.get(i) : file.nodes().get(i).type().isModuleOutput()) {
                entries.add(new Graph.Entry(logic ? Starts.LOGIC : Starts.OUTPUTS, ids.get(i)));
            }
        }
        if (logic && entries.isEmpty() && !ids.isEmpty()) {
            entries.add(new Graph.Entry(Starts.LOGIC, ids.get(0)));
        }
        return entries;
    }

    private Graph.Node node(int index) {
        Node node = file.nodes().get(index);
        controlLinks(index, node);
        dataLinks(index, node);
        String name = BuiltIns.text(node, BuiltIns.NAME);
        boolean named = node.type().number() / 100 >= 1 && !name.isEmpty();
        return new Graph.Node(
                ids.get(index),
                role(node),
                named ? node.title() + " " + name : node.title(),
                details(node, named),
                NodeTerms.of(file, node),
                node.isModule() ? modules.path(node) : "");
    }

    private void add(int from, String slot, int to, Graph.Kind kind, Condition condition) {
        if (file.node(to).isPresent()) {
            links.add(Link.flow(ids.get(from), slot, ids.get(to), kind, condition));
            pointedAt.set(to);
        }
    }

    private void controlLinks(int index, Node node) {
        List<Plug.Child> stored = node.children();
        List<Plug.Child> children = loaded.children(index);
        String subject = phrases.subject(node);
        for (int i = 0; i < children.size(); i++) {
            boolean replaced = stored.get(i).node() != children.get(i).node();
            String slot = "children/" + i;
            add(
                    index,
                    replaced ? slot + "/replaced-by" : slot,
                    children.get(i).node(),
                    Graph.Kind.CONTROL,
                    phrases.condition(node, subject, children, i));
            if (replaced) {
                add(
                        index,
                        slot,
                        stored.get(i).node(),
                        Graph.Kind.CONTROL,
                        Condition.of(Condition.Kind.NEVER, "it is cut out at load"));
            }
        }
        List<Plug.Update> updates = node.updates();
        for (int i = 0; i < updates.size(); i++) {
            add(
                    index,
                    "updates/" + i,
                    updates.get(i).node(),
                    Graph.Kind.TRANSITION,
                    Phrases.condition(node, updates.get(i)));
        }
    }

    private void dataLinks(int index, Node node) {
        Set<Integer> read = new HashSet<>();
        Ids keys = new Ids();
        for (Input input : node.inputs()) {
            String key = keys.next(BuiltIns.key(
                    input.type(),
                    input.name(),
                    BuiltIns.input(node.type()).stream().toList()));
            List<Source> sources = input.feed().sources();
            for (int i = 0; i < sources.size(); i++) {
                int supplier = sources.get(i).node();
                int position = Wiring.outputOf(file, input.type(), sources.get(i));
                Parameter output = position < 0
                        ? input
                        : file.nodes().get(supplier).outputs().get(position);
                if (file.node(supplier).isPresent()) {
                    read.add(supplier);
                    pointedAt.set(supplier);
                    links.add(Link.of(
                            new Link.Port(
                                    ids.get(index), input.name(), input.type().toString()),
                            "inputs/" + key + (input.feed() instanceof Feed.Multi ? "/sources/" + i : ""),
                            new Link.Port(
                                    ids.get(supplier),
                                    output.name(),
                                    output.type().toString()),
                            Graph.Kind.DATA,
                            output.name().equals(input.name()) || node.type().testsInput()
                                    ? Condition.of(Condition.Kind.FEEDS, output.name())
                                    : Condition.of(Condition.Kind.FEEDS, input.name(), output.name())));
                }
            }
        }
        List<Integer> others = node.queries().stream()
                .filter(query -> !read.contains(query))
                .distinct()
                .toList();
        for (int i = 0; i < others.size(); i++) {
            add(index, "queries/" + i, others.get(i), Graph.Kind.DATA, Condition.ALWAYS);
        }
    }

    private static Graph.Role role(Node node) {
        return switch (node.type()) {
            case USER_DEFINED -> {
                if (node.isModule() || node.isQuery()) {
                    yield node.isModule() ? Graph.Role.MODULE : Graph.Role.QUERY;
                } else if (node.name().contains("Simultaneous")) {
                    yield Graph.Role.PARALLEL;
                }
                yield node.name().startsWith("Selector") || node.children().size() > 1
                        ? Graph.Role.SELECTOR
                        : Graph.Role.ACTION;
            }
            case S32_SELECTOR, F32_SELECTOR, STRING_SELECTOR, BOOL_SELECTOR, RANDOM_SELECTOR -> Graph.Role.SELECTOR;
            case SEQUENTIAL, SPLIT_TIMING -> Graph.Role.SEQUENCE;
            case SIMULTANEOUS, FORK, JOIN -> Graph.Role.PARALLEL;
            case EXPRESSION -> Graph.Role.QUERY;
            case ALERT, STATE_END -> Graph.Role.OTHER;
            default -> Graph.Role.MODULE;
        };
    }

    /** What is computed comes first, then texts, then numbers. Zeros and the values of new built-in nodes are left out. */
    private List<String> details(Node node, boolean named) {
        List<String> computed = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        List<String> numbers = new ArrayList<>();
        BiConsumer<String, ParameterValue> fixed = (name, value) -> {
            if (!value.equals(value.type().zero()) && value.type() != ParameterType.POINTER) {
                (value.type() == ParameterType.STRING ? texts : numbers).add(name + " = " + Values.words(value));
            }
        };
        for (Property property : node.properties()) {
            String name = property.name();
            if ((node.type().testsInput() && name.equals(BuiltIns.INPUT_VALUE))
                    || (named && name.equals(BuiltIns.NAME))) {
                continue;
            }
            if (property.binding() instanceof Binding.None) {
                fixed.accept(name, property.value());
            } else {
                boolean own = node.type() == NodeType.EXPRESSION && name.equals(BuiltIns.EXPRESSION_BASE);
                computed.add((own ? "" : name + " = ") + phrases.property(node, property));
            }
        }
        for (Input input : node.inputs()) {
            List<Source> sources = input.feed().sources();
            if (sources.stream().anyMatch(source -> !(source.binding() instanceof Binding.None))) {
                computed.add((node.type().testsInput() ? "" : input.name() + " = ") + phrases.input(node, input));
            } else if (sources.stream().noneMatch(Source::isConnected)) {
                fixed.accept(input.name(), input.value());
            }
        }
        computed.addAll(texts);
        computed.addAll(numbers);
        node.actions().forEach(action -> computed.add("sets " + action.slot() + " to " + action.action()));
        node.attachments().forEach(attachment -> computed.add("with " + attachment.name()));
        return computed;
    }

    /** The instructions of all expressions, with the nodes that use each. */
    public static Optional<String> assembly(Ainb file) {
        Exb exb = file.expressions();
        if (exb == null) {
            return Optional.empty();
        }
        Map<Integer, Set<String>> users = new HashMap<>();
        List<String> ids = file.nodeIds();
        for (int i = 0; i < ids.size(); i++) {
            for (Binding binding : Wiring.bindings(file.nodes().get(i))) {
                if (binding instanceof Binding.ToExpression use) {
                    users.computeIfAbsent(use.index(), key -> new LinkedHashSet<>())
                            .add(ids.get(i));
                }
            }
        }
        StringBuilder text = new StringBuilder(".version " + exb.version() + "\n");
        for (int i = 0; i < exb.expressions().size(); i++) {
            Expression expression = exb.expressions().get(i);
            text.append("\n.expression").append(i).append("    ; used by ");
            text.append(String.join(", ", users.getOrDefault(i, Set.of("no node"))))
                    .append('\n');
            routine(text, "setup", expression.setup());
            routine(text, "main", expression.main());
        }
        return Optional.of(text.toString());
    }

    private static void routine(StringBuilder text, String name, List<Instruction> routine) {
        text.append(routine.isEmpty() ? "" : "    ." + name + "\n");
        Listing.lines(routine)
                .forEach(line -> text.append("        ").append(line).append('\n'));
    }
}
