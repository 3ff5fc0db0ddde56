package dev.ganglion.core.game;

import dev.ganglion.core.Context;
import java.util.List;

/** What the dumped game has taught. A fact is some words under a topic and a key. Safe for use by many threads. */
public interface Knowledge {
    /** The topic whose keys are names for hashes. */
    String NAMES = "names";

    Knowledge NONE = new Knowledge() {
        @Override
        public List<Fact> facts(String topic, String key) {
            return List.of();
        }

        @Override
        public List<String> keys(String topic) {
            return List.of();
        }
    };

    /** A place where a fact was learnt. */
    record Example(String location, String node) {}

    /** A fact, with how often the game's distinct files state it. */
    record Fact(List<String> words, int count, List<Example> examples) {
        public String word(int position) {
            return words.get(position);
        }
    }

    static Knowledge of(Context context) {
        return context.offered(Knowledge.class).orElse(NONE);
    }

    /** The commonest first. */
    List<Fact> facts(String topic, String key);

    /** Sorted. */
    List<String> keys(String topic);
}
