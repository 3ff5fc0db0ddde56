package dev.ganglion.formats.aamp.graph;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.formats.aamp.schema.Element;
import java.util.ArrayList;
import java.util.List;

/** When each child of an element is played, in words. */
final class Conditions {
    private static final String OTHERWISE = "otherwise";

    private Conditions() {}

    /** One condition for each child; empty where there is nothing to say. */
    static List<String> of(Element element) {
        int count = element.children().size();
        List<String> conditions = new ArrayList<>(element.type().chooses() ? labels(element) : List.of());
        while (conditions.size() < count) {
            conditions.add("");
        }
        return conditions.subList(0, count);
    }

    private static List<String> labels(Element element) {
        String input = element.input();
        if (element.type().isBoolSelector()) {
            return List.of("not " + input, input);
        }
        if (element.type().isBoneBlender()) {
            return List.of();
        }
        List<Element.Range> ranges = element.ranges();
        if (!ranges.isEmpty()) {
            return ranges.stream()
                    .map(range -> input + " from " + Numbers.brief(range.start()) + " to " + Numbers.brief(range.end()))
                    .toList();
        }
        List<String> strings = element.strings();
        return strings.isEmpty()
                ? cases(input, element.integers(), Element.DEFAULT_INT)
                : cases(input, strings, Element.DEFAULT_STRING);
    }

    private static <T> List<String> cases(String input, List<T> labels, T fallback) {
        List<String> conditions = new ArrayList<>();
        for (T label : labels) {
            boolean last = conditions.size() == labels.size() - 1;
            conditions.add(
                    last && label.equals(fallback) ? OTHERWISE : input + " == " + (label.equals("") ? "''" : label));
        }
        return conditions;
    }
}
