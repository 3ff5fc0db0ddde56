package dev.ganglion.toolkit.reach;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan as a scenario file. */
final class PlanText {
    private PlanText() {}

    static String of(Plan plan, String comment, String file, List<Mapping> expect) {
        StringBuilder out = new StringBuilder();
        comment.lines()
                .forEach(line ->
                        out.append("# ").append(line.replaceAll("\\p{C}", " ")).append('\n'));
        out.append("version: 1\nfile: " + Scalar.of(file) + "\nstart: "
                + Scalar.of(requireNonNull(plan.starts().get(0))) + "\nticks: " + plan.ticks() + "\n");
        out.append(plan.seed() == 0 ? "" : "seed: " + plan.seed() + "\n")
                .append(plan.pace() == 0 ? "" : "seconds-per-tick: " + plan.pace() + "\n");
        Map<Integer, Mapping> sets = new TreeMap<>();
        plan.starts().keySet().forEach(tick -> sets.put(tick, Mapping.EMPTY));
        Map<Input.Subject, List<Plan.Setting>> answers = new LinkedHashMap<>();
        for (Plan.Setting setting : plan.inOrder()) {
            Input.Subject subject = setting.input().subject();
            if (!subject.variable()) {
                answers.computeIfAbsent(subject, any -> new ArrayList<>()).add(setting);
            } else if (!(setting.value() instanceof Value.None)) {
                sets.put(
                        setting.from(),
                        sets.getOrDefault(setting.from(), Mapping.EMPTY)
                                .with(subject.name(), setting.value().toNode()));
            }
        }
        section(
                out,
                "set",
                requireNonNull(sets.remove(0)).entries().stream().map(entry -> entry.key() + ": " + entry.value()));
        // The first answer that matches is taken, so the narrowest come first.
        section(
                out,
                "answers",
                answers.entrySet().stream()
                        .sorted(Comparator.comparingLong(each -> -each.getKey()
                                        .node()
                                        .chars()
                                        .filter(c -> c == '>')
                                        .count()
                                - (each.getKey().node().isEmpty() ? 0 : 1)
                                - each.getKey().arguments().stream()
                                        .filter(argument -> !(argument.value() instanceof Value.None))
                                        .count()))
                        .flatMap(each -> replies(each.getKey(), each.getValue()).stream())
                        .map(reply -> "- " + reply));
        section(
                out,
                "changes",
                sets.entrySet().stream()
                        .map(change -> "- "
                                + Mapping.builder()
                                        .put("at", change.getKey())
                                        .putUnlessEmpty(
                                                "start", Scalar.of(plan.starts().getOrDefault(change.getKey(), "")))
                                        .putUnlessEmpty("set", change.getValue())
                                        .build()));
        section(out, "expect", expect.stream().map(item -> "- " + item));
        return out.toString();
    }

    private static void section(StringBuilder out, String key, Stream<String> lines) {
        String body = lines.map(line -> "  " + line + "\n").collect(Collectors.joining());
        out.append(body.isEmpty() ? "" : key + ":\n" + body);
    }

    /** One answer for each stretch of ticks in which nothing of it changes. */
    private static List<Mapping> replies(Input.Subject subject, List<Plan.Setting> settings) {
        NavigableMap<Integer, Map<String, Value>> stretches = new TreeMap<>();
        Map<String, Value> said = new LinkedHashMap<>();
        for (Plan.Setting setting : settings) {
            said.compute(
                    setting.input().output(),
                    (any, old) -> setting.value() instanceof Value.None ? null : setting.value());
            stretches.remove(setting.from());
            if (stretches.isEmpty() || !stretches.lastEntry().getValue().equals(said)) {
                stretches.put(setting.from(), new LinkedHashMap<>(said));
            }
        }
        return stretches.entrySet().stream()
                .filter(stretch -> !stretch.getValue().isEmpty())
                .map(stretch ->
                        reply(subject, stretch.getKey(), stretches.higherKey(stretch.getKey()), stretch.getValue()))
                .toList();
    }

    private static Mapping reply(Input.Subject subject, int from, @Nullable Integer next, Map<String, Value> said) {
        Mapping.Builder reply = Mapping.builder()
                .put("name", subject.name())
                .putUnlessEmpty("node", Scalar.of(subject.node()))
                .putUnlessEmpty("args", arguments(subject.arguments()));
        if (from > 0) {
            reply.put("from", from);
        }
        if (next != null) {
            reply.put("to", next - 1L);
        }
        Mapping.Builder outputs = Mapping.builder();
        said.forEach((output, value) -> {
            if (output.isEmpty()) {
                Cases.of(value)
                        .ifPresentOrElse(
                                word -> reply.put(
                                        "case",
                                        word.matches("-?[1-9]\\d{0,9}|0") ? Scalar.plain(word) : Scalar.of(word)),
                                () -> reply.put("value", value.toNode()));
            } else {
                outputs.put(output, value.toNode());
            }
        });
        return reply.putUnlessEmpty("outputs", outputs.build()).build();
    }

    private static TextNode arguments(List<World.Argument> arguments) {
        Function<World.Argument, TextNode> spelt =
                argument -> argument.label().isEmpty() ? argument.value().toNode() : Scalar.of(argument.label());
        if (arguments.stream().allMatch(argument -> argument.name().isEmpty())) {
            return Sequence.of(arguments, spelt);
        }
        Mapping named = Mapping.EMPTY;
        for (World.Argument argument : arguments) {
            named = argument.value() instanceof Value.None ? named : named.with(argument.name(), spelt.apply(argument));
        }
        return named;
    }

    static Mapping expecting(Trial.Hit hit) {
        return hit.onlyActive()
                ? Mapping.builder()
                        .put("at", hit.tick())
                        .put("active", Sequence.of(List.of(Scalar.of(hit.name()))))
                        .build()
                : Mapping.builder()
                        .put("calls", hit.name())
                        .put("at", hit.tick())
                        .build();
    }
}
