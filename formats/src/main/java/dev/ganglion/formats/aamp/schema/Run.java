package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.text.Crc;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Numbered siblings that are items of one collection, such as {@code ASDefine_0}, {@code ASDefine_1}. Nothing refers to
 * their numbers, so they can be numbered afresh.
 *
 * @param stem what comes before the number; in a run of parameters, that of the one whose value names an item
 * @param digits the width to which the number is padded
 * @param first the number of the first item
 * @param columns the stems of the parameters that make up one item, in order; for objects and lists, the stem alone
 * @param identity what names an item; null if nothing does
 */
public record Run(
        Member member,
        String stem,
        int digits,
        int first,
        List<String> columns,
        @Nullable Identity identity) {
    /** The three kinds of sibling. */
    public enum Member {
        PARAMETER,
        OBJECT,
        LIST
    }

    /**
     * The string that names an item.
     *
     * @param object in a run of lists, the object that holds it
     * @param parameter in a run of objects or lists, its name
     */
    public record Identity(String object, String parameter, ParameterType type) {}

    /**
     * One item among its siblings.
     *
     * @param index its position in the run, from 0
     * @param from its first position among the siblings
     * @param to the position after its last
     */
    public record Item(Run run, int index, int from, int to) {}

    /** The stem with a {@code #} for each digit. */
    public String pattern() {
        return stem + "#".repeat(digits);
    }

    /** The usual type of the string that names an item. */
    public ParameterType nameType() {
        return identity == null ? ParameterType.STRING_REF : identity.type();
    }

    public String name(String column, int index) {
        return Crc.numbered(column, first + index, digits);
    }

    public int key(String column, int index) {
        return KeyNames.hash(name(column, index));
    }

    public int key(int index) {
        return key(stem, index);
    }

    /** The column that a parameter of an item is in. */
    public String columnOf(int key, int index) {
        return columns.stream()
                .filter(column -> key(column, index) == key)
                .findFirst()
                .orElseThrow();
    }

    /** How many items are there before the first gap. */
    int length(Set<Integer> keys) {
        int length = 0;
        while (keys.contains(key(length))) {
            length++;
        }
        return length;
    }

    /** The items among siblings; none unless all are there, in order, each in one piece. */
    List<Item> items(Map<Integer, Integer> positions) {
        List<Item> items = new ArrayList<>();
        int length = length(positions.keySet());
        int end = 0;
        for (int index = 0; index < length; index++) {
            int from = -1;
            for (String column : columns) {
                Integer position = positions.get(key(column, index));
                if (position != null) {
                    if (from < 0 ? position < end : position != end) {
                        return List.of();
                    }
                    from = from < 0 ? position : from;
                    end = position + 1;
                }
            }
            items.add(new Item(this, index, from, end));
        }
        // After a gap there may be stragglers, whose numbers a longer run would take.
        for (int index = length; index <= positions.size() + 8; index++) {
            for (String column : columns) {
                if (positions.containsKey(key(column, index))) {
                    return List.of();
                }
            }
        }
        return items;
    }
}
