package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the entries of a table whose keys are mere positions, such as {@code Item_3}, a name with {@code #2}, or the
 * hash of a numbered GUID, and which one side has shifted. The other side's edit to one would land on its neighbour.
 */
final class ShiftedKeys {
    private static final Pattern NUMBER = Pattern.compile("[_#]?\\d{1,4}$");

    private ShiftedKeys() {}

    /** The groups of keys that only one side can have its way with. */
    static List<List<String>> clashing(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Schema.Table table) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        Map<String, Parts.Part> all = new LinkedHashMap<>(base);
        all.putAll(ours);
        all.putAll(theirs);
        boolean hashes = table.keys() == Schema.TableKeys.HASHES;
        all.forEach((key, part) -> groups.computeIfAbsent(
                        hashes ? "" : NUMBER.matcher(part.key().text()).replaceFirst(""), stem -> new ArrayList<>())
                .add(key));
        List<List<String>> clashing = new ArrayList<>();
        for (List<String> keys : groups.values()) {
            if (keys.size() > 1) {
                Map<String, String> was = meanings(keys, base, table);
                Map<String, String> a = meanings(keys, ours, table);
                Map<String, String> b = meanings(keys, theirs, table);
                boolean scalars = keys.stream()
                        .allMatch(key -> requireNonNull(all.get(key)).value() instanceof Scalar);
                if (touches(b, shifted(was, a, scalars, hashes), was, a)
                        || touches(a, shifted(was, b, scalars, hashes), was, b)) {
                    clashing.add(keys);
                }
            }
        }
        return clashing;
    }

    private static Map<String, String> meanings(List<String> keys, Map<String, Parts.Part> parts, Schema.Table table) {
        Map<String, String> meanings = new LinkedHashMap<>();
        keys.forEach(key -> Optional.ofNullable(parts.get(key))
                .ifPresent(part -> meanings.put(key, NamedTrees.meaning(part.value(), table.value()))));
        return meanings;
    }

    private static boolean touches(
            Map<String, String> side, Set<String> keys, Map<String, String> base, Map<String, String> other) {
        return keys.stream()
                .anyMatch(key -> !Objects.equals(side.get(key), base.get(key))
                        && !Objects.equals(side.get(key), other.get(key)));
    }

    /** The keys that a side may have given to other entries than had them. */
    private static Set<String> shifted(
            Map<String, String> base, Map<String, String> side, boolean scalars, boolean hashes) {
        List<String> changed = base.keySet().stream()
                .filter(key -> !Objects.equals(base.get(key), side.get(key)))
                .toList();
        if (changed.stream().noneMatch(side::containsKey)
                || (scalars && side.keySet().equals(base.keySet()))) {
            return Set.of();
        }
        Set<String> left = changed.stream().map(base::get).collect(Collectors.toSet());
        boolean moved = side.keySet().stream()
                .anyMatch(key -> !Objects.equals(base.get(key), side.get(key)) && left.contains(side.get(key)));
        // Closing a gap loses the last number, whatever else has been edited.
        boolean closed = !hashes && !side.containsKey(List.copyOf(base.keySet()).get(base.size() - 1));
        return moved || closed ? Set.copyOf(changed) : Set.of();
    }
}
