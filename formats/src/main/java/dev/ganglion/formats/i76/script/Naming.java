package dev.ganglion.formats.i76.script;

import dev.ganglion.core.KeyNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes up the names that a binary has no room for. They come from what a thing does and not from where it stands, so
 * that they survive edits elsewhere, and two mods that each add a routine or a variable do not choose the same one.
 */
final class Naming {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** Keeps a name from being made. */
    void reserve(String name) {
        taken.add(name);
    }

    /** The name, or if it is taken the name with a count. */
    String next(String name) {
        String free = name;
        while (!taken.add(free)) {
            free = name + "_" + (repeats.merge(name, 1, Integer::sum) + 1);
        }
        return free;
    }

    /** The name, or if it is taken the name with a digest of what sets this one apart. */
    String next(String name, String distinction) {
        return next(taken.contains(name) ? withDigest(name, distinction) : name);
    }

    static String withDigest(String name, String distinction) {
        return name + "_" + HexFormat.of().toHexDigits((short) KeyNames.hash(distinction));
    }

    /** A label with only the characters that a name may have. */
    static String identifier(String label) {
        String name = label.replaceAll("[^A-Za-z0-9_]+", "_");
        return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "_" + name : name;
    }

    /** The statement that says most about a routine: its first real test, or else its first real action. */
    static Optional<Routine.Statement> telling(List<Routine.Statement> statements) {
        List<Routine.Statement> real = statements.stream()
                .filter(each -> each.known().isPresent() && !each.is("true") && !each.is("null"))
                .toList();
        return real.stream()
                .filter(Routine.Statement::isTest)
                .findFirst()
                .or(() -> real.stream().findFirst());
    }

    /** A state is named for what it does while idle, or else for what it waits for, or else for what it does. */
    static String state(Routine.State state) {
        if (state.idle().known().isPresent() && !state.idle().is("null")) {
            return "while_" + state.idle().action();
        }
        if (state.rules().isEmpty()) {
            return "rest";
        }
        Routine.When rule = state.rules().get(0);
        Routine.Statement test = Program.tests(rule.condition()).get(0);
        if (!test.is("true")) {
            return "until_" + test.action();
        }
        return telling(rule.body()).map(first -> "do_" + first.action()).orElse("pass");
    }

    /** What a routine does, without the numbers that change when code or tables before it do. */
    static String fingerprint(Routine routine) {
        StringBuilder all = new StringBuilder();
        for (Routine.Statement statement : routine.statements()) {
            all.append(statement.action());
            for (int i = 0; i < statement.operands().size(); i++) {
                int argument = i;
                boolean index = statement
                        .known()
                        .map(action -> Table.of(action.kindOf(argument)))
                        .isPresent();
                Routine.Operand operand = statement.operands().get(i);
                if (operand instanceof Routine.Slot slot) {
                    all.append('@').append(slot.slot());
                } else if (!index && !statement.is("set")) {
                    all.append(',').append(((Routine.Literal) operand).value());
                }
            }
        }
        return all.toString();
    }
}
