package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Trees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds names for the keys of one file. Whatever it gives hashes to the key. */
public final class Names {
    // A longer key needs YAML's explicit form, which not every tool reads.
    private static final int LONGEST = 300;
    private static final int MOST_DIGITS = 3;
    private static final List<String> PLURALS = List.of("", "s", "es", "List");

    private final ParameterList root;
    private final KeyNames dictionary;
    private final Map<String, Map<Integer, String>> stemsByParent = new HashMap<>();
    private @Nullable Map<Integer, String> strings;

    public Names(ParameterList root, KeyNames dictionary) {
        this.root = root;
        this.dictionary = dictionary;
    }

    /** A built-in name or the dictionary's. These do not depend on what else the file holds. */
    public static @Nullable String known(int key, KeyNames dictionary) {
        String name = BuiltInNames.name(key);
        if (name != null) {
            return name;
        }
        name = dictionary.nameOf(key);
        return name != null && isUsable(name) && KeyNames.hash(name) == key ? name : null;
    }

    public static boolean isUsable(String name) {
        return !name.isEmpty() && name.length() <= LONGEST;
    }

    /** A known name, or a string of the file. */
    public @Nullable String of(int key) {
        String name = known(key, dictionary);
        return name != null ? name : strings().get(key);
    }

    /** The name, or else the unsigned hash. */
    public String label(int key, @Nullable String parent, int position) {
        return Objects.requireNonNullElse(of(key, parent, position), Integer.toUnsignedString(key));
    }

    /** A name from any source. The file's strings come last, since they must all be hashed first. */
    public @Nullable String of(int key, @Nullable String parent, int position) {
        String name = known(key, dictionary);
        name = name != null ? name : numbered(key, parent, position);
        return name != null ? name : strings().get(key);
    }

    /** A name made of the parent's, or of a built-in stem, and the position among siblings of the same kind. */
    public @Nullable String numbered(int key, @Nullable String parent, int position) {
        Map<Integer, String> stems = parent == null ? Map.of() : stemsByParent.computeIfAbsent(parent, Names::stemsOf);
        for (int digits = 1; digits <= MOST_DIGITS; digits++) {
            for (int number = position; number <= position + 1; number++) {
                int hash = Crc.withoutNumber(key, number, digits);
                String stem = stems.get(hash);
                stem = stem != null ? stem : BuiltInNames.stem(hash);
                if (stem != null) {
                    return Crc.numbered(stem, number, digits);
                }
            }
        }
        return null;
    }

    private static Map<Integer, String> stemsOf(String parent) {
        Map<Integer, String> stems = new HashMap<>();
        for (String plural : PLURALS) {
            if (parent.endsWith(plural) && isUsable(parent)) {
                String stem = parent.substring(0, parent.length() - plural.length());
                stems.put(KeyNames.hash(stem), stem);
                stems.put(KeyNames.hash(stem + "_"), stem + "_");
            }
        }
        return stems;
    }

    private Map<Integer, String> strings() {
        if (strings == null) {
            Map<Integer, String> found = new HashMap<>(256);
            Set<String> seen = new HashSet<>(256);
            Trees.forEachValue(root, value -> {
                if (value instanceof ParameterValue.Str string
                        && isUsable(string.value())
                        && seen.add(string.value())) {
                    found.putIfAbsent(KeyNames.hash(string.value()), string.value());
                }
            });
            strings = found;
        }
        return strings;
    }
}
