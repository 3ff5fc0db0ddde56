package dev.ganglion.formats.debtree.text;

import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What tools need to know of the engine's built-in actions and conditions. */
public final class BuiltIn {
    public static final List<String> ACTIONS = List.of(
            "flags.set",
            "flags.check",
            "timer.start",
            "timer.stop",
            "timer.wait",
            "timer.running",
            "timer.finished",
            "parameterTable.set",
            "parameterTable.check");
    public static final List<String> CONDITIONS =
            List.of("flags.state", "timer.running", "timer.finished", "parameterTable.check");

    /** Where a built-in keeps its state. */
    public enum Store {
        FLAG("flags.", "flag"),
        TIMER("timer.", "timer"),
        TABLE("parameterTable.", "name");

        private final String prefix;
        private final String parameter;

        Store(String prefix, String parameter) {
            this.prefix = prefix;
            this.parameter = parameter;
        }

        public String prefix() {
            return prefix;
        }
    }

    /** A flag, a timer or an entry of the table. */
    public record Variable(Store store, String name) {
        /** Its name in scenarios and traces: {@code flags.alarm}, {@code timer.breath}, or an entry's own. */
        public String label() {
            return store == Store.TABLE ? name : store.prefix + name;
        }
    }

    private BuiltIn() {}

    public static <A> Bindings<A> bindings(ToDoubleFunction<? super A> random) {
        return new Bindings<A>().withFlags().withTimers(random).withParameterTable();
    }

    /** The variables that a rule's built-ins use. */
    public static List<Variable> variables(String action, List<String> conditions, Map<String, String> parameters) {
        return Stream.concat(
                        Stream.of(action).filter(ACTIONS::contains),
                        unnegated(conditions).stream().filter(CONDITIONS::contains))
                .flatMap(name -> variable(name, parameters).stream())
                .distinct()
                .toList();
    }

    /** The variable that one built-in uses, unless its parameter is missing. */
    public static Optional<Variable> variable(String builtIn, Map<String, String> parameters) {
        for (Store store : Store.values()) {
            String name = parameters.getOrDefault(store.parameter, store == Store.TIMER ? "" : null);
            if (builtIn.startsWith(store.prefix) && name != null && !(store == Store.TABLE && name.isEmpty())) {
                return Optional.of(new Variable(store, name));
            }
        }
        return Optional.empty();
    }

    /** The name of a rule's action; empty for other kinds. */
    public static String actionOf(RuleSpec spec) {
        return spec.kind() == Rule.Kind.ACTION || spec.kind() == Rule.Kind.CUSTOM ? spec.name() : "";
    }

    /** The names of some conditions, without the "!" that negates one. */
    public static List<String> unnegated(List<String> conditions) {
        return conditions.stream()
                .map(name -> name.replaceFirst("^!+(?=.)", ""))
                .toList();
    }

    /** Whether an action can give {@code running}, as any of the game's own can. */
    public static boolean canRun(String action, Map<String, String> parameters) {
        return !ACTIONS.contains(action) || action.equals("timer.wait") || waits(action, parameters);
    }

    /** Whether an action can give {@code failure}, as any of the game's own can. */
    public static boolean canFail(String action, Map<String, String> parameters) {
        return !ACTIONS.contains(action)
                || action.equals("timer.running")
                || action.equals("timer.finished")
                || (action.endsWith(".check") && !waits(action, parameters));
    }

    private static boolean waits(String action, Map<String, String> parameters) {
        return action.endsWith(".check") && parameters.containsKey("wait");
    }
}
