package dev.ganglion.formats.asb.named;

import java.util.HashMap;
import java.util.Map;

/** Names a parameter for the hints: by its owner, its key, and how many with that key came before. */
final class Paths {
    private final Map<String, Integer> counts = new HashMap<>();
    private String owner = "";

    void begin(String nextOwner) {
        owner = nextOwner;
        counts.clear();
    }

    String next(String key) {
        int count = counts.merge(key, 1, Integer::sum);
        return owner + "/" + key + (count == 1 ? "" : "/" + count);
    }
}
