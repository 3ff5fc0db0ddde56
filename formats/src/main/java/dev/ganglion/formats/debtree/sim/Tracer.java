package dev.ganglion.formats.debtree.sim;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeListener;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.debtree.text.BuiltIn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Turns what the engine does into trace events, and keeps the active rules, parents first. */
final class Tracer implements TreeListener<Object> {
    private final BehaviorTree tree;
    private final Consumer<Event> trace;
    private final Variables variables;
    private final Probe probe;
    private final List<Rule> active = new ArrayList<>();
    private final Map<Rule, String> ids = new HashMap<>();
    private final Map<BuiltIn.Variable, Value> shown = new HashMap<>();
    private int tick;

    Tracer(BehaviorTree tree, Consumer<Event> trace, Variables variables, Probe probe) {
        this.probe = probe;
        this.tree = tree;
        this.trace = trace;
        this.variables = variables;
    }

    int tick() {
        return tick;
    }

    /** Tells a search of the active rules that count seconds. Of a random time it gives the longest number. */
    void tellWaits() {
        for (Rule rule : active) {
            if (rule.kind() == Rule.Kind.WAIT || rule.kind() == Rule.Kind.TIMEOUT) {
                probe.waiting(
                        id(rule),
                        Stream.of(rule.parameters()
                                        .toMap()
                                        .getOrDefault("seconds", "")
                                        .split(","))
                                .map(word -> Numbers.parseDouble(word.strip()))
                                .filter(Objects::nonNull)
                                .max(Double::compare)
                                .orElse(1.0));
            }
        }
    }

    Event.Tick endTick(String result) {
        return new Event.Tick(tick++, active.stream().map(this::id).toList(), result, null);
    }

    String id(Rule rule) {
        return ids.computeIfAbsent(rule, unseen -> id(rule, tree));
    }

    /** The rule's full id, or else its address, which gives way to an id that is spelt the same. */
    static String id(Rule rule, BehaviorTree tree) {
        String name = rule.toString();
        return rule.id().isEmpty() && tree.rule(name).isPresent() ? name + "#2" : name;
    }

    /** Forgets what the trace last said of the variables, after the scenario has set one. */
    void variablesChanged() {
        shown.clear();
    }

    @Override
    public void moved(Object agent, Rule rule) {
        makeActive(rule);
    }

    /** Enters a rule and those on the way to it, unless they are active. */
    void makeActive(Rule rule) {
        if (!active.contains(rule)) {
            rule.parent().ifPresent(this::makeActive);
            active.add(rule);
            trace.accept(new Event.Enter(tick, id(rule)));
        }
    }

    private static boolean holds(Rule outer, Rule inner) {
        return inner.equals(outer)
                || inner.parent().filter(parent -> holds(outer, parent)).isPresent();
    }

    /** Leaves all rules but the ancestors of one that is jumped to. */
    void jumpTo(Rule target) {
        leaveIf(rule -> rule.equals(target) || !holds(rule, target));
    }

    private void leaveIf(Predicate<Rule> gone) {
        for (int i = active.size() - 1; i >= 0; i--) {
            if (gone.test(active.get(i))) {
                trace.accept(new Event.Leave(tick, id(active.remove(i))));
            }
        }
    }

    @Override
    public void finished(Object agent, Rule rule, Status result) {
        cancelled(agent, rule);
    }

    @Override
    public void cancelled(Object agent, Rule rule) {
        leaveIf(other -> holds(rule, other));
    }

    @Override
    public void conditionTested(Object agent, Rule rule, String condition, boolean result) {
        if (!condition.startsWith("!")) {
            offer(rule, condition, BuiltIn.CONDITIONS);
            trace.accept(new Event.Call(tick, id(rule), condition, Value.of(result), condition, Mapping.EMPTY));
        }
    }

    @Override
    public void actionRan(Object agent, Rule rule, boolean firstRun, Status result) {
        String name = rule.action();
        Map<String, String> parameters = rule.parameters().toMap();
        StringJoiner text = new StringJoiner(", ", name + "(", ")").setEmptyValue(name);
        parameters.forEach((key, value) -> text.add(value.isEmpty() ? key : key + "=" + value));
        Mapping more = Mapping.builder().put("firstRun", firstRun).build();
        offer(rule, name, BuiltIn.ACTIONS);
        if (!BuiltIn.ACTIONS.contains(name) && !TreeSimulation.isTest(rule)) {
            probe.did(() -> (firstRun ? "starts " : "updates ") + name + new TreeMap<>(parameters));
        }
        trace.accept(new Event.Call(tick, id(rule), name, Value.of(result.toString()), text.toString(), more));
        boolean writes = switch (name) {
            case "flags.set", "timer.start", "timer.stop", "parameterTable.set" -> true;
            case "flags.check" -> result == Status.SUCCESS && parameters.containsKey("reset");
            default -> false;
        };
        if (writes) {
            BuiltIn.variable(name, parameters).ifPresent(this::written);
        }
    }

    private void written(BuiltIn.Variable variable) {
        variables.overwritten(variable);
        Value value = variables.get(variable);
        probe.did(() -> "writes " + variable.label() + " = " + value.toNode());
        // A timer has moved since it was last shown, even if it is now set to the same.
        if (!value.equals(shown.put(variable, value)) || variable.store() == BuiltIn.Store.TIMER) {
            trace.accept(new Event.Set(tick, variable.label(), value));
        }
    }

    /** Tells a search the values worth trying for the variable that a built-in tests. */
    private void offer(Rule rule, String name, List<String> builtIns) {
        if (!probe.isOn() || !builtIns.contains(name) || name.matches(".*\\.(set|start|stop)")) {
            return;
        }
        Map<String, String> parameters = rule.parameters().toMap();
        BuiltIn.variable(name, parameters)
                .ifPresent(variable -> probe.offer(id(rule), variable.label(), () -> switch (variable.store()) {
                    case FLAG -> List.of(Value.of(true), Value.of(false));
                    case TIMER -> List.of(Value.of(0f), Value.of(10f));
                    case TABLE ->
                        parameters.values().stream()
                                .flatMapToLong(text -> Numbers.parseWhole(text).stream())
                                .flatMap(bound -> LongStream.of(bound, bound - 1, bound + 1))
                                .filter(number -> number == (int) number)
                                .distinct()
                                .mapToObj(number -> Value.of(number))
                                .toList();
                }));
    }
}
