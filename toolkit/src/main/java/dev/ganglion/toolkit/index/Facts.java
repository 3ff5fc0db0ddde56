package dev.ganglion.toolkit.index;

import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.game.Teaching;
import dev.ganglion.toolkit.formats.Logic;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what files teach. It is knowledge at once, for the few tables of a mod. */
final class Facts implements Knowledge {
    private static final int MOST_EXAMPLES = 3;

    /** A class's rarer values are of no use, and there may be a million. */
    private static final int MOST_VALUES = 3000;

    private static final Comparator<Example> EARLIEST =
            Comparator.comparing(Example::location).thenComparing(Example::node);

    private static final class Tally {
        int count;
        List<Example> examples = List.of();
    }

    private final Map<String, Map<String, Map<List<String>, Tally>>> topics = new TreeMap<>();

    <M> void learn(Logic<M> logic, String location) {
        Teaching.of(logic.format())
                .ifPresent(teaching -> teaching.teach(
                        logic.model(),
                        logic.context(),
                        (topic, key, node, words) ->
                                add(topic, key, List.of(words), node.isEmpty() ? null : new Example(location, node))));
    }

    synchronized void add(String topic, String key, List<String> words, @Nullable Example example) {
        Map<List<String>, Tally> facts =
                topics.computeIfAbsent(topic, any -> new HashMap<>()).computeIfAbsent(key, any -> new HashMap<>(2));
        Tally tally = facts.size() < MOST_VALUES || example != null || words.size() < 4
                ? facts.computeIfAbsent(words, any -> new Tally())
                : facts.get(words);
        if (tally != null) {
            tally.count++;
            if (example != null
                    && tally.examples.stream()
                            .noneMatch(other -> other.location().equals(example.location()))) {
                tally.examples = Stream.concat(tally.examples.stream(), Stream.of(example))
                        .sorted(EARLIEST)
                        .limit(MOST_EXAMPLES)
                        .toList();
            }
        }
    }

    synchronized List<String> topics() {
        return List.copyOf(topics.keySet());
    }

    @Override
    public synchronized List<Fact> facts(String topic, String key) {
        return topics.getOrDefault(topic, Map.of()).getOrDefault(key, Map.of()).entrySet().stream()
                .map(fact -> new Fact(fact.getKey(), fact.getValue().count, fact.getValue().examples))
                .sorted(Comparator.comparingInt(Fact::count)
                        .reversed()
                        .thenComparing(fact -> fact.words().toString()))
                .toList();
    }

    @Override
    public synchronized List<String> keys(String topic) {
        return topics.getOrDefault(topic, Map.of()).keySet().stream().sorted().toList();
    }
}
