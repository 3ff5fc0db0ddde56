package dev.ganglion.toolkit.editing;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a path that a person typed stands for in a tree. A key may itself hold slashes. */
final class PathFinder {
    /** Whether what a path leads to is there. */
    enum State {
        STATED,
        /** A known key that the tree leaves out. */
        LEFT_OUT,
        /** A key that the file could choose, or the position after a list's end. */
        NEW
    }

    /**
     * One place.
     *
     * @param value for a key that is left out, its usual value if it has one
     * @param holder the resolved schema of the list or mapping around it
     */
    record Match(List<String> path, @Nullable TextNode value, Schema schema, Schema holder, State state) {
        String key() {
            return path.get(path.size() - 1);
        }

        List<String> parent() {
            return path.subList(0, path.size() - 1);
        }

        boolean isNode() {
            return parent().equals(List.of(Named.NODES));
        }

        @Override
        public String toString() {
            return String.join("/", path);
        }
    }

    /** A path that matches nothing, which in a folder of files is no error yet. */
    static final class NoMatch extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** How many keys did match, to tell the nearest of several misses. */
        final int depth;

        NoMatch(int depth, String message) {
            super(message, null, false, false);
            this.depth = depth;
        }
    }

    private final String pattern;
    private final List<String> steps;
    private final Map<String, String> labels;
    private final List<Match> found = new ArrayList<>();
    private int missedAt = -1;

    /** The advice in it takes time, so it is worded only if it is needed. */
    private Supplier<String> miss = () -> "the path is empty";

    /** {@code labels} gives the key in the tree for each node's id. */
    PathFinder(Mapping tree, Schema schema, Map<String, String> labels, String pattern) {
        this.pattern = pattern;
        this.steps = List.of(pattern.split("/", -1));
        this.labels = labels;
        descend(new Match(List.of(), tree, schema, Schema.ANY, State.STATED), Mapping.EMPTY, 0);
    }

    /** What is there. If nothing is, that is a {@link NoMatch}. */
    List<Match> stated() {
        return orMiss(
                found.stream().filter(match -> match.state == State.STATED).toList());
    }

    /** What is there or left out, or else, if that is allowed and there is no {@code *}, what could be added. */
    List<Match> settable(boolean mayAdd) {
        List<Match> known =
                found.stream().filter(match -> match.state != State.NEW).toList();
        return orMiss(known.isEmpty() && mayAdd && !pattern.contains("*") ? found : known);
    }

    private List<Match> orMiss(List<Match> matches) {
        if (matches.isEmpty()) {
            throw new NoMatch(missedAt, miss.get());
        }
        return matches;
    }

    static Match one(List<Match> matches, String pattern) {
        if (matches.size() > 1) {
            throw GanglionException.usage("'" + pattern + "' must be one place, but matches " + matches.size()
                    + ", such as " + matches.get(0) + " and " + matches.get(1));
        }
        return matches.get(0);
    }

    /** {@code usual} holds the entries that a table has without stating them. */
    private void descend(Match at, Mapping usual, int step) {
        if (step == steps.size()) {
            found.add(at);
            return;
        }
        TextNode node = holderAt(at);
        Schema resolved = at.schema.resolve(node);
        List<Mapping.Entry> parts = Trees.parts(node);
        int before = found.size();
        for (int end = steps.size(); end > step && found.size() == before; end--) {
            String word = String.join("/", steps.subList(step, end));
            List<Mapping.Entry> named =
                    parts.stream().filter(part -> part.name().equals(word)).toList();
            for (Mapping.Entry part : named.isEmpty() ? others(at, resolved, node, word, end == step + 1) : named) {
                descend(inside(at, resolved, part.name(), part.value(), at.state), usualOf(resolved, part.name()), end);
            }
        }
        String word = steps.get(step);
        if (found.size() == before || word.contains("*")) {
            leftOut(at, resolved, node, usual, step);
        }
    }

    /** The list or mapping to look into. A value in its short form is taken in its long one. */
    private static TextNode holderAt(Match at) {
        TextNode node = at.value;
        boolean isTable = at.schema instanceof Schema.Table;
        if (node == null || (at.state != State.STATED && isTable)) {
            return at.schema.resolve(Sequence.EMPTY) instanceof Schema.Items ? Sequence.EMPTY : Mapping.EMPTY;
        }
        return node instanceof Sequence ? node : at.schema.lengthened(node);
    }

    private static Mapping usualOf(Schema resolved, String key) {
        Schema.Field field = resolved instanceof Schema.Struct struct ? struct.field(key) : null;
        return field != null && field.usual() instanceof Mapping usual ? usual : Mapping.EMPTY;
    }

    private static Match inside(Match at, Schema resolved, String key, @Nullable TextNode value, State state) {
        Schema schema = resolved instanceof Schema.Leaf ? resolved : resolved.inner(key);
        return new Match(Stream.concat(at.path.stream(), Stream.of(key)).toList(), value, schema, resolved, state);
    }

    private static boolean matches(String word, String name) {
        return word.equals(name)
                || (word.contains("*")
                        && name.matches("(?s)"
                                + Stream.of(word.split("\\*", -1))
                                        .map(Pattern::quote)
                                        .collect(Collectors.joining(".*"))));
    }

    /** The parts that a word names other than by their very key. A word with slashes is no pattern. */
    private List<Mapping.Entry> others(Match at, Schema resolved, TextNode node, String word, boolean single) {
        String label = labels.getOrDefault(word, word);
        boolean nodes = at.path.equals(List.of(Named.NODES));
        List<Mapping.Entry> parts = Trees.parts(node);
        List<Mapping.Entry> byId = parts.stream()
                .filter(part -> nodes && part.name().equals(label))
                .toList();
        return !byId.isEmpty() || (!single && word.contains("*"))
                ? byId
                : parts.stream()
                        .filter(part -> namesOf(part, resolved, nodes || node instanceof Sequence)
                                .anyMatch(name ->
                                        matches(word, name) || (node instanceof Sequence && name.equals(label))))
                        .toList();
    }

    /** What a part can be called. A node or an item also goes by what it holds. */
    private static Stream<String> namesOf(Mapping.Entry part, Schema resolved, boolean byContent) {
        Schema.Field field = resolved instanceof Schema.Struct struct ? struct.field(part.name()) : null;
        Stream<String> keys = Stream.concat(
                Stream.of(part.name(), NamedTrees.nameIn(resolved, part.name()), RunKeys.nameIn(part.name())),
                field == null ? Stream.empty() : field.aliases().stream());
        if (!byContent || resolved instanceof Schema.Leaf) {
            return keys;
        }
        Schema item = resolved.inner("");
        Schema own = item.resolve(part.value());
        Stream<TextNode> values = part.value() instanceof Mapping mapping
                ? mapping.entries().stream()
                        .filter(entry ->
                                List.of(Role.KIND, Role.NAME, Role.LABEL).contains(own.role(entry.name()))
                                        || (resolved instanceof Schema.Items
                                                && List.of("name", "node", item.shortKey())
                                                        .contains(entry.name()))
                                        || (item instanceof Schema.Data data
                                                && data.keys().contains(entry.name())))
                        .map(Mapping.Entry::value)
                : Stream.of(part.value());
        return Stream.concat(
                keys,
                values.filter(value -> value instanceof Scalar && !value.isNull())
                        .map(TextNode::asString));
    }

    private void leftOut(Match at, Schema resolved, TextNode node, Mapping usual, int step) {
        String word = steps.get(step);
        List<String> stated = Trees.parts(node).stream()
                .map(part -> NamedTrees.nameIn(resolved, part.name()))
                .toList();
        Set<String> known = new LinkedHashSet<>();
        Trees.parts(node)
                .forEach(part -> namesOf(
                                part, resolved, node instanceof Sequence || at.path.equals(List.of(Named.NODES)))
                        .forEach(known::add));
        boolean isThere = known.stream().anyMatch(name -> matches(word, name))
                || (labels.containsKey(word) && at.path.equals(List.of(Named.NODES)));
        int before = found.size();
        for (Schema.Field field :
                resolved instanceof Schema.Struct struct ? struct.fields() : List.<Schema.Field>of()) {
            known.add(field.name());
            if (!stated.contains(field.name())
                    && (word.equals(field.name()) || field.aliases().contains(word))) {
                isThere = true;
                descend(
                        inside(at, resolved, field.name(), field.usual(), State.LEFT_OUT),
                        usualOf(resolved, field.name()),
                        step + 1);
            }
        }
        for (Mapping.Entry entry : usual.entries()) {
            known.add(entry.name());
            if (!stated.contains(entry.name())
                    && NamedTrees.nameIn(resolved, word).equals(entry.name())) {
                descend(inside(at, resolved, entry.name(), entry.value(), State.LEFT_OUT), Mapping.EMPTY, step + 1);
            }
        }
        boolean open = resolved instanceof Schema.Table
                || (resolved instanceof Schema.Items && word.equals(Integer.toString(stated.size())));
        if (open && !isThere && found.size() == before && step + 1 == steps.size()) {
            found.add(inside(at, resolved, word, null, State.NEW));
        }
        if (step > missedAt) {
            missedAt = step;
            boolean unstated = isThere;
            known.remove(word);
            String where = at.path.isEmpty() ? "the file" : at.toString();
            miss = () -> "'" + pattern + "' matches nothing: " + where + (unstated ? " states no '" : " has no '")
                    + word + "'" + (unstated ? "" : Spelling.advice(word, known));
        }
    }
}
