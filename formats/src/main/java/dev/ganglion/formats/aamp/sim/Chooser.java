package dev.ganglion.formats.aamp.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.ElementType;
import dev.ganglion.formats.aamp.schema.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a selector or blender turns its input into weights for its children. */
final class Chooser {
    /** A child, by its position, and its part of the parent's weight. */
    record Share(int child, float weight) {}

    private final Element element;
    private final List<String> strings;
    private final List<Integer> integers;
    private final List<Element.Range> ranges;
    private final List<String> childIds = new ArrayList<>();

    Chooser(Element element, List<Element> elements) {
        this.element = element;
        strings = element.strings();
        integers = element.integers();
        ranges = element.ranges();
        for (Parameter reference : element.children()) {
            Element child = Trees.target(reference, elements);
            childIds.add(child == null ? "" : child.id());
        }
    }

    /** The input that is assumed: one for the default case if there is one, and else for the first child. */
    Value usualInput() {
        if (element.type().isBoolSelector()) {
            return Value.of(false);
        }
        if (!ranges.isEmpty()) {
            boolean coversZero = ranges.stream().anyMatch(range -> range.start() <= 0 && range.end() > 0);
            return Value.of(coversZero ? 0f : ranges.get(0).start());
        }
        if (!strings.isEmpty()) {
            return Value.of(hasDefault(strings, Element.DEFAULT_STRING) ? Element.DEFAULT_STRING : strings.get(0));
        }
        return Value.of(integers.isEmpty() || hasDefault(integers, Element.DEFAULT_INT) ? 0 : integers.get(0));
    }

    private static <T> boolean hasDefault(List<T> labels, T fallback) {
        return !labels.isEmpty() && labels.get(labels.size() - 1).equals(fallback);
    }

    /** The children to play; none if no case matches. The id of a child chooses it, whatever the labels. */
    List<Share> choose(Value input, Stage stage) {
        int byId = input instanceof Value.Str word && !strings.contains(word.value())
                ? childIds.indexOf(word.value())
                : -1;
        if (byId >= 0) {
            return only(byId);
        }
        try {
            if (element.type().isBoolSelector()) {
                stage.assume("aamp.bool-selector", "a BoolSelector plays its second child when its flag is set");
                return only(input.asBoolean() ? 1 : 0);
            }
            if (!ranges.isEmpty()) {
                return byRange(input.asFloat(), stage);
            }
            if (!strings.isEmpty()) {
                return byCase(strings, input.asString(), Element.DEFAULT_STRING);
            }
            return integers.isEmpty() ? only(input.asInt()) : byCase(integers, input.asInt(), Element.DEFAULT_INT);
        } catch (GanglionException e) {
            throw Stage.badAnswer(element.id(), element.type().name(), e.problem());
        }
    }

    private List<Share> only(int child) {
        return child >= 0 && child < childIds.size() ? List.of(new Share(child, 1)) : List.of();
    }

    private <T> List<Share> byCase(List<T> labels, T input, T fallback) {
        int child = labels.indexOf(input);
        return only(child < 0 && hasDefault(labels, fallback) ? labels.size() - 1 : child);
    }

    private List<Share> byRange(float input, Stage stage) {
        stage.assume(
                "aamp.ranges",
                "a range holds its start and not its end, an input outside all takes the nearest, and a blender fades"
                        + " linearly where two overlap");
        int count = Math.min(ranges.size(), childIds.size());
        int nearest = 0;
        for (int i = 0; i < count; i++) {
            if (holds(i, input)) {
                return element.type().kind() == ElementType.Kind.BLENDER && i + 1 < count && holds(i + 1, input)
                        ? blend(i, input)
                        : only(i);
            }
            nearest = distance(i, input) <= distance(nearest, input) ? i : nearest;
        }
        return only(nearest);
    }

    private boolean holds(int child, float input) {
        return input >= ranges.get(child).start() && input < ranges.get(child).end();
    }

    private float distance(int child, float input) {
        return Math.max(
                ranges.get(child).start() - input, input - ranges.get(child).end());
    }

    private List<Share> blend(int first, float input) {
        double from = Math.max(ranges.get(first).start(), ranges.get(first + 1).start());
        double to = Math.min(ranges.get(first).end(), ranges.get(first + 1).end());
        float second = (float) ((input - from) / (to - from));
        return second > 0 ? List.of(new Share(first, 1 - second), new Share(first + 1, second)) : only(first);
    }

    /** Inputs that between them choose every child, and lie on both sides of each bound. */
    List<Value> inputs() {
        if (element.type().isBoolSelector()) {
            return List.of(Value.of(false), Value.of(true));
        } else if (!ranges.isEmpty()) {
            return Stream.concat(
                            ranges.stream().map(range -> range.start() / 2 + range.end() / 2),
                            ranges.stream()
                                    .flatMap(range -> Stream.of(
                                            range.start(),
                                            range.end(),
                                            Math.nextDown(range.start()),
                                            Math.nextDown(range.end()))))
                    .filter(input -> Float.isFinite(input) && (!element.type().isRandom() || (input >= 0 && input < 1)))
                    .distinct()
                    .map(input -> Value.of((float) input))
                    .toList();
        }
        return !strings.isEmpty()
                ? strings.stream().map(label -> Value.of(label)).toList()
                : (integers.isEmpty() ? IntStream.range(0, childIds.size()).boxed() : integers.stream())
                        .map(label -> Value.of((int) label))
                        .toList();
    }
}
