package dev.ganglion.toolkit.search;

import dev.ganglion.archive.Location;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.index.GameIndex;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.tree.FieldPath;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where a class, variable, clip, module, key or value is used. */
public final class Searching {
    private static final int MOST_REMEMBERED = 100_000;

    private final String text;
    private final Predicate<String> matches;
    private final Set<Term.Kind> kinds;
    private final int hash;

    /** Whether no number can match. */
    private final boolean needsLetters;

    /** The hits in each content seen. The same member sits in many packs of a game. */
    private final Map<String, List<Hit>> known = new ConcurrentHashMap<>();

    /** A search for text in any letter case, or for a regular expression. No kinds means all. */
    public Searching(String text, boolean regex, Set<Term.Kind> kinds) {
        this.text = text;
        this.needsLetters = text.matches("(?is).*[g-hj-mo-wyz_].*|.*[^ -~].*")
                && (!regex || text.replace(".*", "").matches("[\\w ^$.+]*"));
        this.kinds = kinds.isEmpty() ? EnumSet.allOf(Term.Kind.class) : kinds;
        OptionalLong number = Numbers.parseWhole(text);
        this.hash = number.isPresent() ? (int) number.getAsLong() : KeyNames.hash(text);
        try {
            String lower = text.toLowerCase(Locale.ROOT);
            this.matches = regex
                    ? Pattern.compile(text).asPredicate()
                    : other -> other.toLowerCase(Locale.ROOT).contains(lower);
        } catch (PatternSyntaxException e) {
            throw GanglionException.usage("'" + text + "' is not a regular expression: " + e.getDescription()
                    + " at position " + e.getIndex());
        }
    }

    /** A search that finds nothing, and hands on every word that it looks at. */
    private Searching(Consumer<String> looked) {
        text = "";
        kinds = EnumSet.allOf(Term.Kind.class);
        hash = 0;
        matches = word -> {
            if (!Numbers.isFloat(word) && !Numbers.isInteger(word)) {
                looked.accept(word);
            }
            return false;
        };
        needsLetters = false;
    }

    /** Gives all in a file that a search could match, but for numbers. */
    public static void terms(Logic<?> logic, Consumer<String> terms) {
        new Searching(terms).new InFile(logic).hits();
    }

    public Outcome<Hit> run(Scope scope) {
        Workspace workspace = scope.workspace();
        Path folder = scope.location().file().toAbsolutePath().normalize();
        return workspace
                .game()
                .index()
                .filter(any -> needsLetters
                        && scope.isFolder()
                        && workspace.game().folders().stream().anyMatch(folder::startsWith))
                .map(index -> byIndex(scope, folder, index))
                .orElseGet(() -> walk(scope));
    }

    /** Only files that the index gives are opened, and of equal ones only the first. */
    private Outcome<Hit> byIndex(Scope scope, Path folder, GameIndex index) {
        Workspace workspace = scope.workspace();
        List<GameIndex.Copy> copies = index.candidates(
                folder,
                matches,
                key -> key == hash
                        || Optional.ofNullable(workspace.names().nameOf(key))
                                .filter(matches)
                                .isPresent());
        Function<Location, Location> asTyped =
                at -> new Location(scope.location().file().resolve(folder.relativize(at.file())), at.members());
        Set<Integer> seen = new HashSet<>();
        Map<Path, List<GameIndex.Copy>> firsts = copies.stream()
                .filter(copy -> copy.number() < 0 || seen.add(copy.number()))
                .collect(
                        Collectors.groupingBy(copy -> copy.location().file(), LinkedHashMap::new, Collectors.toList()));
        Map<Integer, List<Hit>> hits = new ConcurrentHashMap<>();
        Sink<Hit> all = new Sink<>(workspace);
        all.absorb(Walk.<List<GameIndex.Copy>, Hit>each(workspace, List.copyOf(firsts.values()), (wanted, sink) -> {
            Map<Location, Integer> numbers = wanted.stream()
                    .collect(Collectors.toMap(
                            copy -> asTyped.apply(copy.location()), GameIndex.Copy::number, Math::max));
            Walk.inside(
                    scope.source(asTyped.apply(wanted.get(0).location()).file()),
                    sink,
                    (source, unused) -> Optional.ofNullable(
                                    numbers.get(source.item().location()))
                            .ifPresent(number -> source.recognise()
                                    .ifPresent(found -> hits.put(number, new InFile(source.read(found)).hits()))));
        }));
        copies.forEach(copy -> hits.getOrDefault(copy.number(), List.of())
                .forEach(hit -> all.result(new Hit(
                        asTyped.apply(copy.location()).toString(),
                        hit.node(),
                        hit.kind(),
                        hit.text(),
                        hit.context()))));
        return all.outcome();
    }

    private Outcome<Hit> walk(Scope scope) {
        return Walk.all(
                scope,
                (source, sink) -> source.recognise().ifPresent(recognition -> {
                    String sum = Sums.of(source.item().content());
                    List<Hit> hits = known.get(sum);
                    if (hits == null) {
                        hits = new InFile(source.read(recognition)).hits();
                        if (known.size() < MOST_REMEMBERED) {
                            known.put(sum, hits);
                        }
                    }
                    hits.forEach(hit ->
                            sink.result(new Hit(source.location(), hit.node(), hit.kind(), hit.text(), hit.context())));
                }));
    }

    /** The graph knows what names stand for; the named form has all the rest. */
    private final class InFile {
        private final Logic<?> logic;
        private final boolean hasKey;
        private final Set<Hit> hits = new LinkedHashSet<>();
        private final Set<List<String>> told = new HashSet<>();

        InFile(Logic<?> logic) {
            this.logic = logic;
            this.hasKey = kinds.contains(Term.Kind.KEY) && logic.keyHashes().anyMatch(key -> key == hash);
        }

        List<Hit> hits() {
            Graph graph = logic.graph();
            for (Graph.Node node : graph.nodes()) {
                node.terms()
                        .forEach(term -> term(
                                node.id(),
                                term,
                                () -> node.details().stream()
                                        .filter(detail -> detail.contains(term.text()))
                                        .findFirst()
                                        .orElse(node.title())));
            }
            graph.edges().forEach(edge -> edge.terms().forEach(term -> term(edge.from(), term, edge::condition)));
            if (kinds.contains(Term.Kind.MODULE)) {
                logic.references().stream()
                        .filter(path -> matches.test(path)
                                && hits.stream()
                                        .noneMatch(hit -> hit.kind() == Term.Kind.MODULE && path.contains(hit.text())))
                        .forEach(path -> hits.add(new Hit("", "", Term.Kind.MODULE, path, "names this file")));
            }
            if (logic.format().named().isPresent()
                    && !Collections.disjoint(kinds, Set.of(Term.Kind.KEY, Term.Kind.VALUE, Term.Kind.VARIABLE))) {
                Mapping tree = logic.named().tree();
                walk(
                        tree.without(Named.FORMAT).without(Named.VERSION),
                        logic.namedForm().schema().resolve(tree),
                        () -> FieldPath.ROOT);
            }
            if (hasKey && hits.stream().noneMatch(hit -> hit.kind() == Term.Kind.KEY)) {
                hits.add(new Hit(
                        "",
                        "",
                        Term.Kind.KEY,
                        text,
                        "a key of this file has the hash " + Integer.toUnsignedString(hash)));
            }
            return List.copyOf(hits);
        }

        private void term(String node, Term term, Supplier<String> context) {
            if (matches.test(term.text()) && kinds.contains(term.kind())) {
                told.add(List.of(node, term.text()));
                hits.add(new Hit("", node, term.kind(), term.text(), context.get()));
            }
        }

        /** Places are worked out only for hits, since nearly all of a game is passed over. */
        private void walk(TextNode node, Schema schema, Supplier<FieldPath> path) {
            Schema resolved = schema.resolve(node);
            if (node instanceof Mapping mapping) {
                for (Mapping.Entry entry : mapping.entries()) {
                    Supplier<FieldPath> inner = () -> path.get().key(entry.name());
                    if (!(resolved instanceof Schema.Struct)
                            && (matches.test(entry.name()) || isHashedKey(entry.name()))) {
                        key(entry, inner.get());
                    }
                    if (resolved.role(entry.name()) != Schema.Role.IDENTITY) {
                        walk(entry.value(), resolved.inner(entry.name()), inner);
                    }
                }
            } else if (node instanceof Sequence list) {
                for (int i = 0; i < list.items().size(); i++) {
                    int index = i;
                    walk(
                            list.items().get(i),
                            resolved.inner(""),
                            () -> path.get().item(Integer.toString(index)));
                }
            } else if (!(resolved instanceof Schema.Link) && matches.test(((Scalar) node).text())) {
                FieldPath at = path.get();
                String value = ((Scalar) node).text();
                (value.contains("\n") ? value.lines().filter(matches).map(String::strip) : Stream.of(value))
                        .forEach(line -> add(at, Term.Kind.VALUE, line, at.field() + ": " + line));
            }
        }

        private boolean isHashedKey(String key) {
            return hasKey && (key.equals(Integer.toUnsignedString(hash)) || KeyNames.hash(key) == hash);
        }

        private void key(Mapping.Entry entry, FieldPath at) {
            if (!at.field().isEmpty()) {
                boolean declares = at.node().isEmpty() && at.field().equals(Named.BLACKBOARD + "." + entry.name());
                boolean unnamed = hasKey && entry.name().equals(Integer.toUnsignedString(hash));
                add(
                        at,
                        declares ? Term.Kind.VARIABLE : Term.Kind.KEY,
                        unnamed ? text : entry.name(),
                        at.field() + ": " + NamedTrees.brief(entry.value(), Schema.ANY));
            }
        }

        private void add(FieldPath at, Term.Kind kind, String found, String context) {
            if (kinds.contains(kind) && !told.contains(List.of(at.node(), found))) {
                hits.add(new Hit("", at.node(), kind, found, context));
            }
        }
    }
}
