package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.classes.GenericMeanings;
import dev.ganglion.formats.ainb.classes.GenericSignatures;
import dev.ganglion.formats.ainb.classes.Operands;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The children that no answer of the game and no variable makes a node run. */
public final class DeadBranches {
    /** A child, by its position. */
    public record Dead(int node, int position, String reason) {}

    private static final Set<String> ENDLESS =
            Set.of("ExecuteGenericSetResultNone", "ExecuteGenericSetResultBusy", "ExecuteGenericDummyAction");
    private static final int DEEPEST = 32;

    private final Ainb file;
    private final Loaded loaded;
    private final Map<Integer, Optional<Operands>> constants = new HashMap<>();
    private final List<Dead> dead = new ArrayList<>();

    private DeadBranches(Ainb file) {
        this.file = file;
        loaded = new Loaded(file);
    }

    public static List<Dead> of(Ainb file) {
        DeadBranches all = new DeadBranches(file);
        for (int i = 0; i < file.nodes().size(); i++) {
            Node node = file.nodes().get(i);
            List<Plug.Child> children = all.loaded.children(i);
            if (node.type().testsInput()) {
                all.selector(i, node, children);
            } else if (node.type() == NodeType.RANDOM_SELECTOR) {
                all.random(i, children);
            } else if (node.type() == NodeType.SEQUENTIAL) {
                all.sequential(i, children);
            } else if (!children.isEmpty() && !node.isModule()) {
                all.generic(i, node, children);
            }
        }
        return all.dead;
    }

    private void selector(int index, Node node, List<Plug.Child> children) {
        ParameterType type = node.type().valueType().orElseThrow();
        if (children.stream().anyMatch(child -> !Wiring.entries(child.when()).isEmpty())) {
            return;
        }
        Optional<Value> fixed = BuiltIns.tested(node)
                .filter(input -> input.type() == type && input.feed() instanceof Source)
                .flatMap(input -> constant(node, input, input.feed().sources().get(0), 0));
        List<Value> operands = Selection.operands(
                fixed.orElse(Values.of(type.zero())), children, DeadBranches::loaded, (list, entry) -> Value.none());
        Cases.dead(operands, fixed.isPresent(), children.size())
                .forEach((position, reason) -> dead.add(new Dead(index, position, reason)));
    }

    private void random(int index, List<Plug.Child> children) {
        IntPredicate weightless = i -> children.get(i).when() instanceof Case.Weight own
                && own.weight().blackboard() == Case.STORED
                && !(own.weight().value() > 0);
        // With no weight at all, the first child runs.
        boolean weighed = IntStream.range(0, children.size())
                .anyMatch(i -> Wiring.entries(children.get(i).when()).isEmpty()
                        && children.get(i).when() instanceof Case.Weight
                        && !weightless.test(i));
        IntStream.range(weighed ? 0 : 1, children.size())
                .filter(weightless)
                .forEach(i -> dead.add(new Dead(index, i, "it has no weight")));
    }

    private void sequential(int index, List<Plug.Child> children) {
        for (int i = 0; i < children.size(); i++) {
            Optional<String> step = file.node(children.get(i).node())
                    .filter(node -> node.type() == NodeType.USER_DEFINED
                            && !node.isModule()
                            && !node.isQuery()
                            && node.children().isEmpty())
                    .map(Node::name)
                    .filter(ENDLESS::contains);
            if (step.isPresent()) {
                IntStream.range(i + 1, children.size())
                        .forEach(later -> dead.add(
                                new Dead(index, later, "an earlier step, " + step.get() + ", never finishes")));
                return;
            }
        }
    }

    private void generic(int index, Node node, List<Plug.Child> children) {
        ToIntFunction<Operands> choice = GenericMeanings.choice(node.name());
        Optional<Operands> operands = choice == null ? Optional.empty() : operands(index, 0);
        if (choice != null && operands.isPresent()) {
            String label = Objects.requireNonNull(GenericSignatures.ALL.get(node.name()))
                    .children()
                    .get(choice.applyAsInt(operands.get()));
            IntStream.range(0, children.size())
                    .filter(i -> !children.get(i).name().isEmpty()
                            && !children.get(i).name().equals(label))
                    .forEach(i -> dead.add(new Dead(index, i, "the test is of constants, and always gives " + label)));
        }
    }

    private static Value loaded(ParameterValue value) {
        return value instanceof ParameterValue.Int number && number.patch() != null
                ? Value.of(number.loaded().orElse(number.value()))
                : Values.of(value);
    }

    /** The value of one source of an input, if it is stored or follows from stored values alone. */
    private Optional<Value> constant(Node reader, Input input, Source source, int depth) {
        if (!(source.binding() instanceof Binding.None) || depth > DEEPEST) {
            return Optional.empty();
        } else if (!source.isConnected()) {
            return Optional.of(loaded(input.value()));
        }
        int position = Wiring.outputOf(file, input.type(), source);
        if (position < 0 || !reader.queries().contains(source.node())) {
            return Optional.empty();
        }
        Node supplier = file.nodes().get(source.node());
        Output output = supplier.outputs().get(position);
        Function<Operands, Value> function =
                supplier.isModule() || !output.isRead() ? null : GenericMeanings.output(supplier.name(), output.name());
        return function == null
                ? Optional.empty()
                : operands(source.node(), depth + 1)
                        .map(function)
                        .filter(Values.of(output.type().zero()).getClass()::isInstance);
    }

    private Optional<Operands> operands(int index, int depth) {
        Optional<Operands> known = constants.putIfAbsent(index, Optional.empty());
        if (known != null) {
            return known;
        }
        Node node = file.nodes().get(index);
        List<World.Argument> arguments = new ArrayList<>();
        for (Property property : node.properties()) {
            if (!(property.binding() instanceof Binding.None)) {
                return Optional.empty();
            }
            arguments.add(new World.Argument(property.name(), loaded(property.value()), ""));
        }
        for (Input input : node.inputs()) {
            for (Source source : input.feed().sources()) {
                Optional<Value> value = constant(node, input, source, depth);
                if (value.isEmpty()) {
                    return Optional.empty();
                }
                arguments.add(new World.Argument(input.name(), value.get(), ""));
            }
        }
        Optional<Operands> operands = Optional.of(new Operands(
                arguments, arguments.stream().map(World.Argument::value).toList(), Starts.framesPerSecond(file)));
        constants.put(index, operands);
        return operands;
    }
}
