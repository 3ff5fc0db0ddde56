package dev.ganglion.formats.exb;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes random, well-typed source for {@link Samples#NODE}. */
final class SourceGenerator {
    /** By the letter of a type, its leaves and then its other forms, in which {@code $} and a letter is any formula. */
    private static final Map<Character, List<String>> LEAVES = Map.of(
            'b', List.of("true", "Flag", "IsHurt", "Near", "IsEnter()"),
            'i', List.of("0", "3", "70000", "N", "Lives", "Count", "GetRand(5)"),
            'f', List.of("0.0", "1.5", "A", "Distance", "Sum", "Dir.y", "GetRand(1.0)"),
            's', List.of("\"s0\"", "Word", "Mood"),
            'v', List.of("Pos", "Home", "Goal", "(0, 0, 0)", "Actor.Pos()"));

    private static final Map<Character, List<String>> FORMS = Map.of(
            'b',
                    List.of(
                            "$f < $f",
                            "$i >= $i",
                            "$v == $v",
                            "$s != $s",
                            "$b and $b",
                            "$b or $b",
                            "not $b",
                            "$b | $b",
                            "$b == $b"),
            'i', List.of("$i + $i", "$i % $i", "$i / $i", "$i << $i", "-$i", "int($f)"),
            'f',
                    List.of(
                            "$f - $f",
                            "$f * $i",
                            "-$f",
                            "($v - $v).x",
                            "$v.Normalized().z",
                            "$v.Dot($v)",
                            "Max($f, $f)",
                            "Wind($s, $f) as float"),
            's', List.of("$s"),
            'v', List.of("$v + $v", "$v * $f", "-$v", "$f, $f, $f", "Lerp($v, $v, $f)", "$v.Normalized()"));
    private static final Map<Character, String> OUTPUTS =
            Map.of('b', "Near", 'i', "Count", 'f', "Sum", 's', "Label", 'v', "Goal");
    private static final String TYPES = "bifsv";

    private final Random random;
    /** Each starts with the letter of its type. */
    private final List<String> variables = new ArrayList<>(List.of("ikept", "vkept"));

    private int declared;

    SourceGenerator(Random random) {
        this.random = random;
    }

    String program() {
        return "keep ikept: int; keep vkept: vector\n" + (random.nextInt(4) == 0 ? "setup " + block(1) + "\n" : "")
                + statements(2);
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private String block(int depth) {
        int outside = variables.size();
        String text = "{ " + statements(depth) + " }";
        variables.subList(outside, variables.size()).clear();
        return text;
    }

    private String statements(int depth) {
        StringJoiner text = new StringJoiner("\n");
        for (int i = random.nextInt(5); i > 0; i--) {
            text.add(statement(depth));
        }
        return text.toString();
    }

    private String statement(int depth) {
        char type = TYPES.charAt(random.nextInt(TYPES.length()));
        String value = formula(type, random.nextInt(4));
        int kind = random.nextInt(10);
        if (kind < 3) {
            variables.add(type + "x" + ++declared);
            return "let " + type + "x" + declared + " = " + value;
        }
        if (kind < 5 && depth > 0) {
            return "if " + formula('b', 2) + " " + block(depth - 1) + (kind == 3 ? " else " + block(depth - 1) : "");
        }
        if (kind == 5) {
            return "_ = " + value;
        }
        String target = random.nextBoolean() ? variable(type).orElse(OUTPUTS.get(type)) : OUTPUTS.get(type);
        String sign = "ifv".indexOf(type) >= 0 && random.nextInt(3) == 0 ? " += " : " = ";
        return type == 'v' && random.nextBoolean()
                ? target + pick(List.of(".x", ".y", ".z")) + sign + formula('f', 2)
                : target + sign + value;
    }

    private Optional<String> variable(char type) {
        List<String> fitting =
                variables.stream().filter(name -> name.charAt(0) == type).toList();
        return fitting.isEmpty() ? Optional.empty() : Optional.of(pick(fitting));
    }

    private String formula(char type, int depth) {
        if (depth == 0 || random.nextInt(4) == 0) {
            return variable(type).filter(name -> random.nextBoolean()).orElseGet(() -> pick(LEAVES.get(type)));
        }
        String form = random.nextInt(6) == 0 ? "if $b then $" + type + " else $" + type : pick(FORMS.get(type));
        return "("
                + Pattern.compile("\\$(.)")
                        .matcher(form)
                        .replaceAll(hole -> formula(hole.group(1).charAt(0), depth - 1))
                + ")";
    }
}
