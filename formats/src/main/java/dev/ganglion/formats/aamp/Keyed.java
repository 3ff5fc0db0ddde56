package dev.ganglion.formats.aamp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Look-ups and edits by key, for the three kinds of member. */
final class Keyed {
    private Keyed() {}

    private static <T> int indexOf(List<T> members, ToIntFunction<T> keyOf, int key) {
        for (int i = 0; i < members.size(); i++) {
            if (keyOf.applyAsInt(members.get(i)) == key) {
                return i;
            }
        }
        return -1;
    }

    static <T> Optional<T> find(List<T> members, ToIntFunction<T> keyOf, int key) {
        int index = indexOf(members, keyOf, key);
        return index < 0 ? Optional.empty() : Optional.of(members.get(index));
    }

    static <T> List<T> put(List<T> members, ToIntFunction<T> keyOf, T member) {
        List<T> changed = new ArrayList<>(members);
        int index = indexOf(members, keyOf, keyOf.applyAsInt(member));
        if (index < 0) {
            changed.add(member);
        } else {
            changed.set(index, member);
        }
        return changed;
    }

    static <T> List<T> remove(List<T> members, ToIntFunction<T> keyOf, int key) {
        return members.stream()
                .filter(member -> keyOf.applyAsInt(member) != key)
                .toList();
    }
}
