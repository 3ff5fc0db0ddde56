package dev.ganglion.formats.aamp.binary;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list that takes over the reader's array, where {@link List#of} would check and copy it. */
public final class Members<T> extends AbstractList<T> implements RandomAccess {
    private final T[] members;

    Members(T[] members) {
        this.members = members;
    }

    /** Like {@link List#copyOf}, but it takes one of these as it is. */
    public static <T> List<T> copyOf(List<T> list) {
        return list instanceof Members ? list : List.copyOf(list);
    }

    @Override
    public T get(int index) {
        return members[index];
    }

    @Override
    public int size() {
        return members.length;
    }
}
