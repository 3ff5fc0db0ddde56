package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decides the child elements of a rule, and their order. Elements that are still wanted keep their places, and new ones
 * go beside their own kind.
 */
final class Body {
    /** One thing to write inside a rule. */
    sealed interface Item {
        /** The element that it takes its comments and layout from. */
        @Nullable
        Element origin();
    }

    record Child(RuleSpec spec, @Nullable Element origin) implements Item {}

    /** A parameter, with its name, or a condition or mode. */
    record Text(
            String tag, String name, String value, @Nullable Element origin) implements Item {}

    /** The place of an old element, where its loose comments stay. */
    record Place(Element origin) implements Item {}

    private final List<Element> old;
    private List<Item> items = new ArrayList<>();

    private Body(@Nullable Element element) {
        old = element == null ? List.of() : element.children;
        old.forEach(child -> items.add(new Place(child)));
    }

    static List<Item> ofFile(List<RuleSpec> rules, Element root) {
        Body body = new Body(root);
        body.placeRules(rules);
        return body.items;
    }

    static List<Item> ofRule(RuleSpec spec, @Nullable Element element) {
        Body body = new Body(element);
        body.placeRules(spec.children());
        body.place(RuleReader.CONDITION, body.conditions(spec.conditions()), Body::isRule);
        body.place(RuleReader.MODE, body.mode(spec.conditionMode()), item -> !is(item, RuleReader.PARAMETER));
        body.place(RuleReader.PARAMETER, body.parameters(spec.parameters()), item -> true);
        return body.items;
    }

    private void placeRules(List<RuleSpec> rules) {
        List<Item> wanted = new ArrayList<>();
        rules.forEach(rule -> wanted.add(new Child(rule, rule.origin())));
        arrange(element -> RuleReader.kindOf(element.tag) != null, wanted, item -> false);
    }

    private void place(String tag, List<Item> wanted, Predicate<Item> goesBefore) {
        arrange(element -> element.tag.equals(tag), wanted, goesBefore);
    }

    /**
     * Puts the wanted items of one kind, in their order, in the places of the old elements that are among them.
     *
     * @param goesBefore where they go if the rule had none of this kind: before the first such item, else at the end
     */
    private void arrange(Predicate<Element> kind, List<Item> wanted, Predicate<Item> goesBefore) {
        Set<Element> kept = new HashSet<>();
        wanted.forEach(item -> kept.add(item.origin()));
        kept.retainAll(old.stream().filter(kind).collect(Collectors.toSet()));
        Set<Element> unplaced = new HashSet<>(kept);
        Deque<Item> rest = new ArrayDeque<>(wanted);
        List<Item> arranged = new ArrayList<>();
        int restGoesTo = -1;
        for (Item item : items) {
            arranged.add(item);
            if (item instanceof Place place && kind.test(place.origin)) {
                boolean filled = !kept.contains(place.origin);
                while (!filled) {
                    Item next = rest.remove();
                    arranged.add(next);
                    filled = unplaced.remove(next.origin());
                }
                restGoesTo = arranged.size();
            }
        }
        if (restGoesTo < 0) {
            restGoesTo = (int) arranged.stream().takeWhile(goesBefore.negate()).count();
        }
        arranged.addAll(restGoesTo, rest);
        items = arranged;
    }

    private List<Item> conditions(List<String> names) {
        List<Element> elements = oldElements(RuleReader.CONDITION);
        Map<String, Deque<Element>> byName = new HashMap<>();
        elements.forEach(
                element -> byName.computeIfAbsent(XmlText.value(element).text(), name -> new ArrayDeque<>())
                        .add(element));
        Set<String> wantedNames = new HashSet<>(names);
        List<Item> wanted = new ArrayList<>();
        for (String name : names) {
            Element origin = byName.containsKey(name) ? byName.get(name).poll() : null;
            if (origin == null && wanted.size() < elements.size()) {
                // A condition that took the position of one that is gone was renamed.
                Element there = elements.get(wanted.size());
                origin = wantedNames.contains(XmlText.value(there).text()) ? null : there;
            }
            wanted.add(new Text(RuleReader.CONDITION, "", name, origin));
        }
        return wanted;
    }

    private List<Item> mode(ConditionMode mode) {
        List<Element> elements = oldElements(RuleReader.MODE);
        if (elements.isEmpty() && mode != ConditionMode.ALL_TRUE) {
            return List.of(new Text(RuleReader.MODE, "", mode.toString(), null));
        }
        List<Item> wanted = new ArrayList<>();
        for (Element element : elements) {
            boolean counts = wanted.size() == elements.size() - 1;
            String value = counts ? mode.toString() : XmlText.value(element).text();
            wanted.add(new Text(RuleReader.MODE, "", value, element));
        }
        return wanted;
    }

    private List<Item> parameters(Map<String, String> values) {
        List<Element> elements = oldElements(RuleReader.PARAMETER);
        Map<String, Element> last = new HashMap<>();
        elements.forEach(element -> last.put(element.attribute("name"), element));
        List<Item> wanted = new ArrayList<>();
        for (Element element : elements) {
            String name = requireNonNull(element.attribute("name"));
            String value = values.get(name);
            if (value != null) {
                String written = last.get(name) == element
                        ? value
                        : XmlText.value(element).text();
                wanted.add(new Text(RuleReader.PARAMETER, name, written, element));
            }
        }
        values.forEach((name, value) -> {
            if (!last.containsKey(name)) {
                wanted.add(new Text(RuleReader.PARAMETER, name, value, null));
            }
        });
        return wanted;
    }

    private List<Element> oldElements(String tag) {
        return old.stream().filter(element -> element.tag.equals(tag)).toList();
    }

    private static boolean isRule(Item item) {
        return item instanceof Child || (item instanceof Place place && RuleReader.kindOf(place.origin.tag) != null);
    }

    private static boolean is(Item item, String tag) {
        return item instanceof Place place && place.origin.tag.equals(tag);
    }
}
