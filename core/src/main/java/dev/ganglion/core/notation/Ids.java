package dev.ganglion.core.notation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Makes the ids of nodes and the names of entries distinct: equal ones get {@code #2}, {@code #3} in file order. */
public final class Ids {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** A class or kind with the first four digits of its GUID, as in {@code ExecuteASPlay_3fa2}. */
    public String next(String kind, UUID guid) {
        return next(kind + "_" + HexFormat.of().toHexDigits((short) (guid.getMostSignificantBits() >>> 48)));
    }

    public String next(String name) {
        String id = name;
        while (!taken.add(id)) {
            id = name + "#" + (repeats.merge(name, 1, Integer::sum) + 1);
        }
        return id;
    }

    public static List<String> distinct(List<String> names) {
        Ids ids = new Ids();
        return names.stream().map(ids::next).toList();
    }

    /** The name without a final {@code #2}. */
    public static String withoutRepeat(String id) {
        int hash = id.lastIndexOf('#');
        return hash >= 0 && id.substring(hash + 1).matches("[2-9]|[1-9][0-9]+") ? id.substring(0, hash) : id;
    }
}
