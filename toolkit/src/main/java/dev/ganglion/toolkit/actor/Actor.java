package dev.ganglion.toolkit.actor;

import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that an actor loads, from its first file on. Every path is looked up as the actor sees it, from its own pack outwards. */
public final class Actor {
    /** One file naming another. */
    public record Load(String from, Reference reference) {}

    private final String name;
    private final String entry;
    private final Resolver resolver;
    private final Map<String, Logic<?>> files = new LinkedHashMap<>();
    private final Map<String, Optional<Resolver.Resource>> found = new HashMap<>();
    private final List<Load> loads = new ArrayList<>();

    /** Walks from a file, which has this path in its pack. */
    public Actor(String name, String entry, Logic<?> first) {
        this.name = name;
        this.entry = entry;
        resolver = first.context().resolver();
        files.put(entry, first);
        found.put(entry, resolver.find(entry));
        // A file may be met as a parent, which loads only its own parent, and later in its own right.
        Walks.reached(
                List.of(Map.entry(entry, false)),
                step -> Stream.ofNullable(open(step.getKey(), first.context()))
                        .flatMap(file -> referencesOf(file).stream())
                        .filter(reference -> !step.getValue() || reference.kind() == Reference.Kind.PARENT)
                        .map(reference -> {
                            loads.add(new Load(step.getKey(), reference));
                            return Map.entry(reference.path(), reference.kind() == Reference.Kind.PARENT);
                        }));
    }

    /** The actor that starts at a file, if that is named as its pack is. */
    public static Optional<Actor> at(Logic<?> logic, Location location) {
        String member = Packs.memberName(location);
        return nameAt(logic.format(), member)
                .filter(Packs.stem(location)::equals)
                .map(name -> new Actor(name, member, logic));
    }

    /** The actor of a pack, which may be unpacked. Failing one of its own name, that of its only entry. */
    public static Optional<Actor> of(Scope pack) {
        List<Source> entries = Packs.isPack(pack)
                ? pack.parts().stream()
                        .map(Supplier::get)
                        .filter(member -> nameAt(Packs.memberName(member.item().location()))
                                .isPresent())
                        .toList()
                : List.of();
        return entries.stream()
                .filter(member -> entries.size() == 1
                        || nameAt(Packs.memberName(member.item().location()))
                                .equals(Optional.of(Packs.stem(member.item().location()))))
                .findFirst()
                .map(member -> {
                    String path = Packs.memberName(member.item().location());
                    return new Actor(nameAt(path).orElseThrow(), path, member.read());
                });
    }

    public static Optional<String> nameAt(String member) {
        return Formats.ALL.stream()
                .flatMap(format -> nameAt(format, member).stream())
                .findFirst();
    }

    private static Optional<String> nameAt(Format<?> format, String member) {
        return Referring.of(format).flatMap(own -> own.actorAt(member));
    }

    public static <M> List<Reference> referencesOf(Logic<M> file) {
        return Referring.of(file.format())
                .map(own -> file.with(() -> own.references(file.model(), file.context())))
                .orElse(List.of());
    }

    public static <M> List<Referring.Request> requestsOf(Logic<M> file) {
        return Referring.of(file.format())
                .map(own -> own.requests(file.model(), file.context()))
                .orElse(List.of());
    }

    public static <M> Optional<Set<String>> offersOf(Logic<M> file, String sort) {
        return Referring.of(file.format()).flatMap(own -> own.offers(sort, file.model(), file.context()));
    }

    /** A neighbour of any format, which looks for its own neighbours as the asker does; empty if it is no sound logic file. */
    public static Optional<Logic<?>> read(Resolver.Resource resource, Context asker) {
        try {
            Item item = Item.of(Location.parse(resource.location()), resource.bytes(), new ZstdDictionaries(List.of()));
            return Recognition.of(item)
                    .map(recognition ->
                            Logic.read(item, recognition, asker.forFile(resource.location(), asker.resolver())));
        } catch (GanglionException e) {
            return Optional.empty(); // It is reported when it is checked itself.
        }
    }

    private @Nullable Logic<?> open(String path, Context context) {
        if (!found.containsKey(path)) {
            found.put(path, resolver.find(path));
            place(path).flatMap(resource -> read(resource, context)).ifPresent(file -> files.put(path, file));
        }
        return files.get(path);
    }

    public String name() {
        return name;
    }

    public String entry() {
        return entry;
    }

    /** The logic files that were found, by path, the first one first. */
    public Map<String, Logic<?>> files() {
        return files;
    }

    public List<Load> loads() {
        return loads;
    }

    public Optional<Resolver.Resource> place(String path) {
        return found.getOrDefault(path, Optional.empty());
    }

    /** Who loads what. Files that the game does without, and that are not at hand, are counted in their user. */
    public Graph graph() {
        Map<String, Integer> optional = new HashMap<>();
        Set<Graph.Edge> edges = new LinkedHashSet<>();
        for (Load load : loads) {
            if (load.reference().kind() == Reference.Kind.OPTIONAL
                    && place(load.reference().path()).isEmpty()) {
                optional.merge(load.from(), 1, Integer::sum);
            } else {
                edges.add(new Graph.Edge(
                        load.from(),
                        load.reference().path(),
                        Graph.Kind.CONTROL,
                        load.reference().field().replaceFirst("^Components/|/\\d+$", "")));
            }
        }
        String own = packOf(Objects.requireNonNull(files.get(entry)).context().location());
        List<Graph.Node> nodes = Stream.concat(Stream.of(entry), edges.stream().map(Graph.Edge::to))
                .distinct()
                .map(path -> {
                    List<String> details = new ArrayList<>();
                    String pack = place(path)
                            .map(resource -> packOf(resource.location()))
                            .orElse(null);
                    if (!own.equals(pack)) {
                        details.add(pack == null ? "not found" : pack.isEmpty() ? "a loose file" : "in " + pack);
                    }
                    if (optional.containsKey(path)) {
                        details.add("names " + optional.get(path) + " more that are not at hand");
                    }
                    Logic<?> file = files.get(path);
                    return new Graph.Node(
                            path,
                            pack == null
                                    ? Graph.Role.OTHER
                                    : file != null
                                                    && file.format().simulator().isPresent()
                                                    && !file.graph().nodes().isEmpty()
                                            ? Graph.Role.ACTION
                                            : Graph.Role.MODULE,
                            path.substring(path.lastIndexOf('/') + 1),
                            details,
                            List.of(),
                            "");
                })
                .toList();
        return new Graph(List.of(new Graph.Entry(name, entry)), nodes, List.copyOf(edges));
    }

    private static String packOf(String location) {
        return Packs.around(Location.parse(location)).map(Location::name).orElse("");
    }
}
