package dev.ganglion.formats.debtree.graph;

import dev.ganglion.btree.ConditionMode;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.Setting;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Condition.Kind;
import dev.ganglion.formats.debtree.text.BuiltIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** A rule's conditions, such as {@code seesThief and not flag asleep}. */
final class GuardWords {
    private static final List<Comparison> COMPARISONS = List.of(
            new Comparison("", "==", "!="),
            new Comparison(".not", "!=", "=="),
            new Comparison(".less", "<", ">="),
            new Comparison(".greater", ">", "<="));

    private record Comparison(String suffix, String holds, String fails) {}

    private GuardWords() {}

    static Condition of(RuleSpec spec) {
        if (spec.kind() == Rule.Kind.GUARD) {
            return Condition.of(Kind.REMARK, "guard");
        }
        List<Condition> parts = new ArrayList<>();
        spec.children().stream()
                .filter(child -> child.kind() == Rule.Kind.GUARD)
                .flatMap(guard -> guard.children().stream())
                .forEach(test -> parts.add(test(test, true)));
        parts.add(conditions(spec));
        parts.remove(Condition.ALWAYS);
        return Condition.joined(true, parts);
    }

    private static Condition test(RuleSpec test, boolean wanted) {
        if (test.kind() == Rule.Kind.INVERT && test.children().size() == 1) {
            return test(test.children().get(0), !wanted);
        }
        StringJoiner values = new StringJoiner(", ", "(", ")").setEmptyValue("");
        test.parameters().forEach((name, value) -> values.add(name + " = " + value));
        String words = test.kind() == Rule.Kind.CHANCE
                ? "chance " + test.get(Setting.SUCCESS)
                : test.name().isEmpty() ? "its " + test.kind() : test.name() + values;
        return Condition.of(wanted ? Kind.TRUE : Kind.FALSE, words);
    }

    private static Condition conditions(RuleSpec spec) {
        if (spec.kind() == Rule.Kind.FAILURE) {
            return Condition.ALWAYS;
        }
        ConditionMode mode = spec.conditionMode();
        boolean wanted = mode == ConditionMode.ALL_TRUE || mode == ConditionMode.ANY_TRUE;
        boolean all = mode == ConditionMode.ALL_TRUE || mode == ConditionMode.ALL_FALSE;
        return Condition.joined(
                all,
                spec.conditions().stream()
                        .distinct()
                        .map(name -> condition(name, wanted, spec))
                        .toList());
    }

    private static Condition condition(String name, boolean wanted, RuleSpec spec) {
        if (name.length() > 1 && name.startsWith("!")) {
            return condition(name.substring(1), !wanted, spec);
        }
        Map<String, String> parameters = spec.parameters();
        Optional<BuiltIn.Variable> variable =
                BuiltIn.CONDITIONS.contains(name) ? BuiltIn.variable(name, parameters) : Optional.empty();
        Condition plain = Condition.of(wanted ? Kind.TRUE : Kind.FALSE, name.isEmpty() ? "''" : name);
        if (variable.isEmpty()) {
            return plain;
        }
        String subject = variable.get().name();
        return switch (variable.get().store()) {
            case FLAG ->
                Condition.of(
                        Kind.COMPARISON,
                        "flag " + subject,
                        "is",
                        wanted == parameters.containsKey("flags.cleared") ? "clear" : "set");
            case TIMER ->
                Condition.of(
                        Kind.TRUE,
                        ("timer " + subject).strip()
                                + (wanted == name.equals("timer.running") ? " is running" : " has finished"));
            case TABLE -> comparisons(subject, wanted, spec).orElse(plain);
        };
    }

    private static Optional<Condition> comparisons(String entry, boolean wanted, RuleSpec spec) {
        List<Condition> parts = new ArrayList<>();
        for (Comparison comparison : COMPARISONS) {
            String value = spec.parameters().get("parameterTable.value" + comparison.suffix);
            if (value != null) {
                parts.add(Condition.of(
                        Kind.COMPARISON, entry, wanted ? comparison.holds : comparison.fails, value.strip()));
            }
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(Condition.joined(wanted, parts));
    }
}
