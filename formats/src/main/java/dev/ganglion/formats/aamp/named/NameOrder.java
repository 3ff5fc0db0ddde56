package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.schema.Program;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Sorts what the game wants sorted by name. A file that had some names out of order keeps them so through a hint, for
 * as long as they are exactly those names in that order.
 */
final class NameOrder {
    private static final String HINT = "unsorted";

    private final Set<Integer> unsorted = new TreeSet<>();

    static NameOrder parse(List<String> hints) {
        NameOrder order = new NameOrder();
        order.unsorted.addAll(Layout.unhex(Layout.byName(hints).get(HINT)));
        return order;
    }

    private static int fingerprint(List<String> names) {
        return KeyNames.hash(String.join("\n", names));
    }

    void note(List<String> names) {
        if (Program.firstUnsorted(names) >= 0) {
            unsorted.add(fingerprint(names));
        }
    }

    List<String> toHints() {
        return unsorted.isEmpty() ? List.of() : List.of(Layout.hint(HINT, Layout.hex(unsorted)));
    }

    <T> List<T> sorted(List<T> items, Function<T, String> nameOf) {
        if (!unsorted.isEmpty()
                && unsorted.contains(fingerprint(items.stream().map(nameOf).toList()))) {
            return items;
        }
        return items.stream()
                .sorted(Comparator.comparing(nameOf, Program::compareNames))
                .toList();
    }
}
