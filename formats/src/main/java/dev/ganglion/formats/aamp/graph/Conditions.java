package dev.ganglion.formats.aamp.graph;

import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Condition.Kind;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.formats.aamp.schema.Element;
import java.util.ArrayList;
import java.util.List;

/** When each child of an element is played. */
final class Conditions {

    private Conditions() {}

    /** One condition for each child. */
    static List<Condition> of(Element element) {
        int count = element.children().size();
        List<Condition> conditions = new ArrayList<>(element.type().chooses() ? labels(element) : List.of());
        while (conditions.size() < count) {
            conditions.add(Condition.ALWAYS);
        }
        return conditions.subList(0, count);
    }

    private static List<Condition> labels(Element element) {
        String input = element.input();
        if (element.type().isBoolSelector()) {
            return List.of(Condition.of(Kind.FALSE, input), Condition.of(Kind.TRUE, input));
        }
        if (element.type().isBoneBlender()) {
            return List.of();
        }
        List<Element.Range> ranges = element.ranges();
        if (!ranges.isEmpty()) {
            return ranges.stream()
                    .map(range ->
                            Condition.of(Kind.BETWEEN, input, Numbers.brief(range.start()), Numbers.brief(range.end())))
                    .toList();
        }
        List<String> strings = element.strings();
        return strings.isEmpty()
                ? cases(input, element.integers(), Element.DEFAULT_INT)
                : cases(input, strings, Element.DEFAULT_STRING);
    }

    private static <T> List<Condition> cases(String input, List<T> labels, T fallback) {
        List<Condition> conditions = new ArrayList<>();
        for (T label : labels) {
            boolean last = conditions.size() == labels.size() - 1;
            conditions.add(
                    last && label.equals(fallback)
                            ? Condition.of(Kind.OTHERWISE)
                            : Condition.of(Kind.COMPARISON, input, "==", label.equals("") ? "''" : label.toString()));
        }
        return conditions;
    }
}
