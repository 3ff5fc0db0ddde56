package dev.ganglion.toolkit.edit;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.reach.Reaching;
import dev.ganglion.toolkit.results.Progress;
import dev.ganglion.toolkit.results.Reached;
import dev.ganglion.toolkit.run.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Turns what a game did into a scenario. A recording starts in mid-tree, so a search first finds a way to the rule that
 * was running. Each start is replayed, and the longest stretch in which the calls are the game's is taken.
 */
final class Reenactment {
    private static final int MOST_STARTS = 24;

    private Reenactment() {}

    static Mapping of(Logic<?> logic, List<Attachment.Heard> heard) {
        Mapping best = Mapping.EMPTY;
        int longest = 0;
        for (int from = 1, tries = 0; from + longest < heard.size() && tries < MOST_STARTS; from++) {
            List<String> running = heard.get(from - 1).frame().state().active();
            if (from > 1 && running.equals(heard.get(from - 2).frame().state().active()) && !running.isEmpty()) {
                continue;
            }
            tries++;
            Optional<Mapping> lead = running.isEmpty()
                    ? Optional.of(Mapping.builder().put("ticks", 0).build())
                    : wayTo(logic, running.get(running.size() - 1));
            List<Attachment.Heard> rest = heard.subList(from, heard.size());
            int matched = lead.isEmpty() ? 0 : matched(logic, lead.get(), heard.get(from - 1), rest);
            if (matched > longest) {
                longest = matched;
                best = scenario(logic, lead.orElseThrow(), heard.get(from - 1), rest.subList(0, matched));
            }
        }
        if (longest == 0) {
            throw GanglionException.usage(
                    "the recording cannot be replayed on this file; let the game run a little longer, or save the file so that the game has the same tree");
        }
        return best;
    }

    private static Optional<Mapping> wayTo(Logic<?> logic, String rule) {
        Reached reached =
                new Reaching(logic.afresh(), "", ReachOptions.defaults().withBudget(0.1), Progress.NONE).one(rule);
        if (reached.verdict() != Reached.Verdict.FOUND) {
            return Optional.empty();
        }
        Mapping way =
                Text.of(reached.scenario()).tree().asMapping().without("expect").without("seconds-per-tick");
        // Its action must be left running, whatever its conditions say.
        List<TextNode> answers = new ArrayList<>(Fields.of(way, "a scenario").list("answers"));
        Recording.of(logic.afresh(), way).frames().stream()
                .skip(reached.tick())
                .flatMap(frame -> frame.events().stream())
                .filter(event -> event instanceof Event.Call call
                        && call.node().equals(rule)
                        && call.value() instanceof Value.Str
                        && isAsked(logic, call.name()))
                .limit(1)
                .forEach(call -> answers.add(
                        0,
                        Mapping.builder()
                                .put("name", ((Event.Call) call).name())
                                .put("node", rule)
                                .put("at", reached.tick())
                                .put("value", "running")
                                .build()));
        return Optional.of(way.with("answers", Sequence.of(answers)));
    }

    private static boolean isAsked(Logic<?> logic, String name) {
        return Run.vocabulary(logic).questions().stream()
                .anyMatch(question -> question.name().equals(name));
    }

    private static List<Event.Call> calls(Recording.Frame frame) {
        return frame.events().stream()
                .filter(Event.Call.class::isInstance)
                .map(Event.Call.class::cast)
                .toList();
    }

    private static int matched(Logic<?> logic, Mapping lead, Attachment.Heard before, List<Attachment.Heard> heard) {
        int start = Recording.read(lead).ticks();
        List<Recording.Frame> frames = Recording.of(logic.afresh(), scenario(logic, lead, before, heard))
                .frames();
        Set<String> named = heard.stream()
                .flatMap(each -> calls(each.frame()).stream())
                .map(Event.Call::name)
                .collect(Collectors.toSet());
        Function<Recording.Frame, List<Object>> story = frame -> List.of(
                frame.state().result(),
                calls(frame).stream()
                        .filter(call -> named.contains(call.name()) || isAsked(logic, call.name()))
                        .map(call -> List.of(call.node(), call.name(), call.value()))
                        .toList());
        int count = 0;
        while (count < heard.size()
                && start + count < frames.size()
                && story.apply(frames.get(start + count))
                        .equals(story.apply(heard.get(count).frame()))) {
            count++;
        }
        return count;
    }

    private static Mapping scenario(
            Logic<?> logic, Mapping lead, Attachment.Heard before, List<Attachment.Heard> heard) {
        int start = Recording.read(lead).ticks();
        Simulator.Vocabulary words = Run.vocabulary(logic);
        Set<String> asked =
                words.questions().stream().map(Simulator.Askable::name).collect(Collectors.toSet());
        Map<List<String>, List<TextNode>> values = new LinkedHashMap<>();
        List<TextNode> changes = new ArrayList<>(Fields.of(lead, "a scenario").list("changes"));
        List<TextNode> expect = new ArrayList<>();
        for (int i = 0; i < heard.size(); i++) {
            Recording.Frame frame = heard.get(i).frame();
            Map<String, Value> set = new TreeMap<>(i == 0 ? words.variables() : Map.of());
            set.putAll(i == 0 ? before.frame().changed() : Map.of());
            set.putAll(heard.get(i).given());
            set.keySet().retainAll(words.variables().keySet());
            Mapping.Builder table = Mapping.builder();
            set.forEach((name, value) -> table.put(name, value.toNode()));
            if (!set.isEmpty()) {
                changes.add(Mapping.builder()
                        .put("at", start + i)
                        .put("set", table.build())
                        .build());
            }
            for (Event.Call call : calls(frame).stream()
                    .filter(each -> asked.contains(each.name()))
                    .toList()) {
                values.computeIfAbsent(List.of(call.name(), call.node()), any -> new ArrayList<>())
                        .add(call.value().toNode());
                if (call.value() instanceof Value.Str
                        && (i == 0
                                || calls(heard.get(i - 1).frame()).stream()
                                        .noneMatch(earlier -> earlier.node().equals(call.node())
                                                && earlier.name().equals(call.name())))) {
                    expect.add(Mapping.builder()
                            .put("calls", call.name())
                            .put("at", start + i)
                            .build());
                }
            }
        }
        expect.add(Mapping.builder()
                .put("at", start + heard.size() - 1)
                .put("result", heard.get(heard.size() - 1).frame().state().result())
                .build());
        List<TextNode> answers = new ArrayList<>();
        values.forEach((call, all) -> {
            // The last value repeats by itself.
            while (all.size() > 1 && all.get(all.size() - 1).equals(all.get(all.size() - 2))) {
                all.remove(all.size() - 1);
            }
            answers.add(Mapping.builder()
                    .put("name", call.get(0))
                    .put("node", call.get(1))
                    .put("from", start)
                    .put("values", Sequence.of(all))
                    .build());
        });
        answers.addAll(Fields.of(lead, "a scenario").list("answers"));
        return lead.with("ticks", Scalar.of(start + heard.size()))
                .with(
                        "seconds-per-tick",
                        Scalar.of(heard.stream()
                                .map(Attachment.Heard::seconds)
                                .sorted()
                                .toList()
                                .get(heard.size() / 2)))
                .with("answers", Sequence.of(answers))
                .with("changes", Sequence.of(changes))
                .with("expect", Sequence.of(expect));
    }
}
