package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Splits a list into the members that a graph's form spells out and the rest, and joins them again. */
final class Parts {
    private Parts() {}

    static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    /** The members but for the first with each of these keys. */
    static <T> List<T> without(List<T> members, ToIntFunction<T> keyOf, List<Integer> keys) {
        Set<Integer> left = new HashSet<>(keys);
        List<T> rest = new ArrayList<>();
        for (T member : members) {
            if (!left.remove(keyOf.applyAsInt(member))) {
                rest.add(member);
            }
        }
        return rest;
    }

    static ParameterList rest(ParameterList list, List<Integer> objects, List<Integer> lists) {
        return new ParameterList(
                list.key(),
                without(list.objects(), ParameterObject::key, objects),
                without(list.lists(), ParameterList::key, lists));
    }

    /** Values keyed by a stem and their position. */
    static List<Parameter> numbered(String stem, List<ParameterValue> values) {
        return IntStream.range(0, values.size())
                .mapToObj(i -> Parameter.of(stem + i, values.get(i)))
                .toList();
    }

    static <T> boolean isNumbered(String stem, List<T> members, ToIntFunction<T> keyOf) {
        return IntStream.range(0, members.size())
                .allMatch(i -> keyOf.applyAsInt(members.get(i)) == KeyNames.hash(stem + i));
    }
}
