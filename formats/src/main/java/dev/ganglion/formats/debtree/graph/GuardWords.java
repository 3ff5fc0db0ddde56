package dev.ganglion.formats.debtree.graph;

import dev.ganglion.btree.ConditionMode;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.formats.debtree.text.BuiltIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts a rule's conditions in words, such as {@code seesThief and not flag asleep}. */
final class GuardWords {
    private static final List<Comparison> COMPARISONS = List.of(
            new Comparison("", "==", "!="),
            new Comparison(".not", "!=", "=="),
            new Comparison(".less", "<", ">="),
            new Comparison(".greater", ">", "<="));

    private record Comparison(String suffix, String holds, String fails) {}

    private GuardWords() {}

    /** Empty if nothing is tested. */
    static String of(RuleSpec spec) {
        if (spec.kind() == Rule.Kind.FAILURE) {
            return "";
        }
        ConditionMode mode = spec.conditionMode();
        boolean wanted = mode == ConditionMode.ALL_TRUE || mode == ConditionMode.ANY_TRUE;
        boolean all = mode == ConditionMode.ALL_TRUE || mode == ConditionMode.ALL_FALSE;
        return spec.conditions().stream()
                .distinct()
                .map(name -> condition(name, wanted, spec))
                .collect(Collectors.joining(all ? " and " : " or "));
    }

    private static String condition(String name, boolean wanted, RuleSpec spec) {
        Map<String, String> parameters = spec.parameters();
        Optional<BuiltIn.Variable> variable =
                BuiltIn.CONDITIONS.contains(name) ? BuiltIn.variable(name, parameters) : Optional.empty();
        String plain = (wanted ? "" : "not ") + (name.isEmpty() ? "''" : name);
        if (variable.isEmpty()) {
            return plain;
        }
        String subject = variable.get().name();
        return switch (variable.get().store()) {
            case FLAG ->
                "flag " + subject + (wanted == parameters.containsKey("flags.cleared") ? " is clear" : " is set");
            case TIMER ->
                ("timer " + subject).strip()
                        + (wanted == name.equals("timer.running") ? " is running" : " has finished");
            case TABLE -> comparisons(subject, wanted, spec).orElse(plain);
        };
    }

    private static Optional<String> comparisons(String entry, boolean wanted, RuleSpec spec) {
        List<String> parts = new ArrayList<>();
        for (Comparison comparison : COMPARISONS) {
            String value = spec.parameters().get("parameterTable.value" + comparison.suffix);
            if (value != null) {
                parts.add(entry + " " + (wanted ? comparison.holds : comparison.fails) + " " + value.strip());
            }
        }
        String words = String.join(wanted ? " and " : " or ", parts);
        boolean nested = parts.size() > 1 && spec.conditions().size() > 1;
        return parts.isEmpty() ? Optional.empty() : Optional.of(nested ? "(" + words + ")" : words);
    }
}
