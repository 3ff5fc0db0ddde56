package dev.ganglion.toolkit.editing;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.editing.PathFinder.Match;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Applies edits to the tree of a named form, the same for every format. Nodes keep their keys throughout, whatever ids
 * they will have in the result.
 */
public final class TreeEditor {
    final DeclaredForm<?> form;
    final Schema schema;
    final Random random;
    final List<String> effects = new ArrayList<>();
    Mapping tree;

    /** Whether a node's key is stored, as in a named file. */
    boolean keepsLabels;

    boolean mayAdd = true;
    Function<String, TreeEditor> sources = location -> {
        throw GanglionException.usage("nothing can be copied from another file here");
    };

    /** The key of each node that the file had, by its id there. */
    final Map<String, String> labels = new HashMap<>();

    /** The key of the node that was added or copied last. */
    String added = "";

    /** The file's hint lines, which follow renames and copies. */
    List<String> hints = List.of();

    /** The renames so far, in order. */
    final List<Renamed> renames = new ArrayList<>();

    /** An entry's path before and after it got another key. */
    record Renamed(List<String> from, List<String> to) {}

    private final Removals removals = new Removals(this);

    /** An editor that takes new GUIDs from a random source. */
    public TreeEditor(DeclaredForm<?> form, Mapping tree, Random random) {
        this.form = form;
        this.schema = form.schema();
        this.tree = tree;
        this.random = random;
    }

    PathFinder find(String path) {
        String implied = form.impliedKey();
        boolean whole = implied.isEmpty() || path.equals(implied) || path.startsWith(implied + "/");
        return new PathFinder(tree, schema, labels, whole ? path : implied + "/" + path);
    }

    /** Makes an edit. A path that matches nothing is an error. */
    public TreeEditor apply(Edit edit) {
        try {
            attempt(edit);
            return this;
        } catch (PathFinder.NoMatch e) {
            throw GanglionException.usage(String.valueOf(e.getMessage()));
        }
    }

    void attempt(Edit edit) {
        try {
            if (edit instanceof Edit.Set set) {
                find(set.path()).settable(mayAdd).forEach(match -> set(match, set.value()));
            } else if (edit instanceof Edit.Add add) {
                add(add.path(), add.value(), false);
            } else if (edit instanceof Edit.Remove) {
                removals.remove(find(edit.path()).stated());
            } else if (edit instanceof Edit.Disconnect) {
                removals.disconnect(find(edit.path()).stated());
            } else if (edit instanceof Edit.Connect connect) {
                find(edit.path()).settable(mayAdd).forEach(match -> connect(match, connect.target()));
            } else if (edit instanceof Edit.Reorder reorder) {
                reorder(PathFinder.one(find(edit.path()).stated(), edit.path()), reorder.position());
            } else if (edit instanceof Edit.Rename rename) {
                find(edit.path()).stated().forEach(match -> rename(match, rename.name()));
            } else if (edit instanceof Edit.Copy copy) {
                new BranchCopy(copy.location().isEmpty() ? this : sources.apply(copy.location()), this)
                        .copy(copy.from(), copy.path());
            }
        } catch (GanglionException e) {
            // A line would be one of the value that was typed, and not of the file.
            throw e.place().location().isEmpty() ? GanglionException.usage(edit.path() + ": " + e.problem()) : e;
        }
    }

    /** The tree, once nothing that was removed is still needed. */
    public Mapping finish() {
        removals.requireUnused();
        return tree;
    }

    static String listed(List<String> names) {
        return String.join(", ", names.subList(0, Math.min(5, names.size())))
                + (names.size() > 5 ? " and " + (names.size() - 5) + " more" : "");
    }

    /** The nodes and other entries that name the entry at a path, which are those that a new name would change. */
    List<String> usersOf(Mapping whole, List<String> path) {
        String key = path.get(path.size() - 1);
        return changed(whole, form.followRename(whole, path, key + "_probe"), path);
    }

    private static List<String> changed(Mapping before, Mapping after, List<String> except) {
        List<String> paths = new ArrayList<>();
        for (Mapping.Entry section : before.entries()) {
            List<Mapping.Entry> old = Trees.parts(section.value());
            List<Mapping.Entry> now = Trees.parts(after.get(section.name()).orElse(section.value()));
            IntStream.range(0, Math.min(old.size(), now.size()))
                    .filter(i -> !old.get(i).value().equals(now.get(i).value())
                            && !except.equals(List.of(section.name(), old.get(i).name())))
                    // A table of contents that lists the entry is no user of it.
                    .filter(i -> Trees.parts(old.get(i).value()).stream()
                            .map(Mapping.Entry::name)
                            .toList()
                            .equals(Trees.parts(now.get(i).value()).stream()
                                    .map(Mapping.Entry::name)
                                    .toList()))
                    .forEach(i -> paths.add(section.name() + "/" + old.get(i).name()));
        }
        return paths;
    }

    /** The key of the one node that an id, a label or a class names. */
    String node(String name) {
        try {
            return PathFinder.one(
                            find(Named.NODES + "/" + name).stated().stream()
                                    .filter(Match::isNode)
                                    .toList(),
                            name)
                    .key();
        } catch (PathFinder.NoMatch | IndexOutOfBoundsException e) {
            throw GanglionException.usage(
                    Spelling.unknown("node", name, NamedTrees.nodes(tree).keySet()));
        }
    }

    void put(List<String> path, TextNode value) {
        tree = Values.put(tree, schema, path, value).asMapping();
    }

    private void set(Match match, TextNode given) {
        if (match.path().size() == 1 && List.of(Named.FORMAT, Named.VERSION).contains(match.key())) {
            throw GanglionException.usage("this says what the file is, and cannot be set");
        }
        Set<String> nodes = NamedTrees.nodes(tree).keySet();
        TextNode value = NamedTrees.relinked(
                given, match.schema(), name -> nodes.contains(name) ? name : labels.getOrDefault(name, name));
        TextNode now = Values.replacing(match.value(), value, match.schema());
        if (match.state() == PathFinder.State.NEW && match.holder() instanceof Schema.Table) {
            warnIfAlike(match);
        } else if (match.value() != null
                && !(given instanceof Mapping)
                && !NamedTrees.having(match.value(), match.schema(), Role.SUPPLY)
                        .isEmpty()) {
            effects.add(
                    match + " is now a fixed value, and no longer " + NamedTrees.brief(match.value(), match.schema()));
        }
        put(match.path(), now);
    }

    private void warnIfAlike(Match match) {
        Map<String, String> keys = new LinkedHashMap<>();
        Trees.get(tree, match.parent())
                .map(Trees::parts)
                .orElse(List.of())
                .forEach(part -> keys.put(RunKeys.nameIn(NamedTrees.nameIn(match.holder(), part.name())), part.name()));
        String name = RunKeys.nameIn(NamedTrees.nameIn(match.holder(), match.key()));
        effects.add(match + " is new"
                + Spelling.nearest(name, keys.keySet())
                        .map(like -> ", though there is '" + keys.get(like) + "'; was that meant?")
                        .orElse(""));
    }

    /** Adds a value, and gives its path. With {@code asIs}, it has its GUIDs and the keys of its links already. */
    List<String> add(String pattern, TextNode given, boolean asIs) {
        // A new node's label is not looked for among the classes of thousands of others.
        boolean isNode = form.impliedKey().isEmpty()
                && pattern.matches(Named.NODES + "/[^/*]+")
                && Trees.get(tree, List.of(Named.NODES)).orElse(null) instanceof Mapping;
        PathFinder finder = isNode
                ? new PathFinder(tree.with(Named.NODES, Mapping.EMPTY), schema, Map.of(), pattern)
                : find(pattern);
        Match match = PathFinder.one(finder.settable(true), pattern);
        boolean toEnd = match.schema().resolve(Sequence.EMPTY) instanceof Schema.Items
                && !(match.holder() instanceof Schema.Items)
                && !(given instanceof Sequence && match.state() != PathFinder.State.STATED);
        Schema own = toEnd ? match.schema().resolve(Sequence.EMPTY).inner("") : match.schema();
        boolean stated = !NamedTrees.having(given, own, Role.IDENTITY).isEmpty();
        TextNode value = asIs
                ? given
                : NamedTrees.relinked(
                        stated ? given : Values.renewed(given, own, random),
                        own,
                        name -> labels.getOrDefault(name, name));
        List<String> list = toEnd ? match.path() : match.parent();
        if (toEnd || match.holder() instanceof Schema.Items) {
            List<TextNode> items =
                    new ArrayList<>(Trees.get(tree, list).map(TextNode::asList).orElse(List.of()));
            int position = toEnd ? items.size() : Integer.parseInt(match.key());
            if (position < items.size()
                    && match.holder() instanceof Schema.Items order
                    && order.order() == Order.POSITION) {
                throw GanglionException.usage(
                        "each position here has its own meaning, so nothing can be put between; set it instead");
            }
            items.add(
                    position,
                    own instanceof Schema.Data && !items.isEmpty() && !asIs
                            ? Values.like(items.get(Math.min(position, items.size() - 1)), value)
                            : value);
            put(list, Sequence.of(items));
            return Stream.concat(list.stream(), Stream.of(Integer.toString(position)))
                    .toList();
        }
        // A node's class is no key, so a new node may be called after one.
        String key = match.isNode() ? pattern.substring(Named.NODES.length() + 1) : match.key();
        List<String> path = Stream.concat(list.stream(), Stream.of(key)).toList();
        if (Trees.get(tree, path).isPresent() || (match.isNode() && labels.containsKey(key))) {
            throw GanglionException.usage("there is a '" + key + "' here already");
        }
        put(path, value);
        added = match.isNode() ? key : added;
        return path;
    }

    void connect(Match match, String target) {
        int slash =
                NamedTrees.nodes(tree).containsKey(labels.getOrDefault(target, target)) ? -1 : target.lastIndexOf('/');
        Scalar to = Scalar.of(node(slash < 0 ? target : target.substring(0, slash)));
        Schema.Field source = match.schema().resolve(Mapping.EMPTY) instanceof Schema.Struct struct && !match.isNode()
                ? struct.fields().stream()
                        .filter(field -> field.schema() instanceof Schema.Link)
                        .findFirst()
                        .orElse(null)
                : null;
        if (source != null && (match.value() == null || match.schema().lengthened(match.value()) instanceof Mapping)) {
            Mapping old = match.value() == null
                    ? Mapping.EMPTY
                    : match.schema().lengthened(match.value()).asMapping();
            Mapping linked = NamedTrees.without(old, match.schema(), Role.SUPPLY, Role.PORT)
                    .with(source.name(), to);
            if (slash >= 0) {
                String port = NamedTrees.field(linked, match.schema(), Role.PORT)
                        .orElseThrow(() -> GanglionException.usage("this link takes no output"))
                        .name();
                linked = linked.with(port, Scalar.of(target.substring(slash + 1)));
            }
            put(match.path(), linked);
        } else if (slash >= 0) {
            throw GanglionException.usage("only an input can take an output");
        } else if (match.isNode() && match.state() == PathFinder.State.STATED) {
            tree = form.connect(tree, match.key(), to.text());
        } else if (match.schema().resolve(to) instanceof Schema.Link) {
            put(match.path(), to);
        } else if (match.schema().resolve(Sequence.EMPTY) instanceof Schema.Items items
                && items.item().resolve(to) instanceof Schema.Link) {
            add(match.toString(), to, true);
        } else {
            throw GanglionException.usage("this is no place for a link; name a node, a slot or an input");
        }
    }

    private void reorder(Match match, int position) {
        TextNode holder = Trees.get(tree, match.parent()).orElseThrow();
        List<Mapping.Entry> old = Trees.parts(holder);
        if (match.holder() instanceof Schema.Items && !match.holder().isOrdered()) {
            throw GanglionException.usage("the order of this list means nothing");
        } else if (position < 0 || position >= old.size()) {
            throw GanglionException.usage("expected a position from 0 to " + (old.size() - 1) + ", found " + position);
        }
        List<Mapping.Entry> parts = new ArrayList<>(old);
        parts.add(
                position,
                parts.remove(old.stream().map(Mapping.Entry::name).toList().indexOf(match.key())));
        boolean positional = match.holder() instanceof Schema.Items items && items.order() == Order.POSITION;
        for (int i = 0; positional && i < parts.size(); i++) {
            // The label of a position stays with the position.
            Optional<TextNode> name = Trees.get(old.get(i).value(), List.of("name"));
            if (name.isPresent() && parts.get(i).value() instanceof Mapping item) {
                parts.set(i, new Mapping.Entry(parts.get(i).key(), item.with("name", name.get())));
            }
        }
        put(match.parent(), Trees.withParts(holder, parts));
    }

    private void rename(Match match, String name) {
        String old = match.key();
        Schema holder = match.holder();
        if (!(holder instanceof Schema.Table) || name.isEmpty()) {
            throw GanglionException.usage(
                    name.isEmpty()
                            ? "the new name is empty"
                            : "this key is not the file's to choose, so it cannot be renamed");
        }
        boolean typed = !NamedTrees.nameIn(holder, name).equals(name);
        String key = typed
                ? name
                : old.substring(0, old.length() - NamedTrees.nameIn(holder, old).length())
                        + RunKeys.withName(old, name);
        Mapping table = Trees.get(tree, match.parent()).orElseThrow().asMapping();
        if (table.keys().stream()
                .anyMatch(other -> !other.equals(old)
                        && NamedTrees.nameIn(holder, other).equals(NamedTrees.nameIn(holder, key)))) {
            throw GanglionException.usage("there is a '" + name + "' here already");
        }
        renames.add(new Renamed(
                match.path(),
                Stream.concat(match.parent().stream(), Stream.of(key)).toList()));
        hints = form.hintsAfterRename(hints, match.path(), key);
        if (match.isNode()) {
            renameNode(match, key);
            return;
        }
        Mapping followed = form.followRename(tree, match.path(), key);
        List<String> users = changed(tree, followed, match.path());
        if (!users.isEmpty()) {
            effects.add("'" + old + "' is '" + key + "' in " + listed(users) + " too");
        }
        // A name that is stated beside its key would win over the new key.
        Mapping bare = Trees.update(
                followed,
                match.path(),
                value -> value instanceof Mapping own && match.schema().resolve(own) instanceof Schema.Struct
                        ? own.without("name")
                        : value);
        tree = Trees.update(bare, match.parent(), all -> Trees.renamed(all.asMapping(), old, key));
    }

    private void renameNode(Match match, String key) {
        String old = match.key();
        Mapping node = requireNonNull(match.value()).asMapping();
        Schema.Field stored = NamedTrees.field(node, match.schema(), Role.LABEL).orElse(null);
        String was = stored == null ? "" : Trees.text(node, stored.name());
        if (stored != null
                && (!keepsLabels || (!was.isEmpty() && Ids.withoutRepeat(old).endsWith(was)))) {
            // A name may be stated as what it adds to another.
            String prefix =
                    was.startsWith(".") && old.endsWith(was) ? old.substring(0, old.length() - was.length()) : "";
            String name = key.startsWith(prefix + ".") ? key.substring(prefix.length()) : key;
            put(
                    match.path(),
                    node.with(
                            stored.name(),
                            Values.replacing(node.get(stored.name()).orElse(null), Scalar.of(name), stored.schema())));
        } else if (!keepsLabels) {
            throw GanglionException.usage(
                    "this node's id follows from its class and content, and only a named file can hold a label");
        }
        tree = NamedTrees.renamed(tree, schema, Map.of(old, key));
        labels.replaceAll((id, label) -> label.equals(old) ? key : label);
    }
}
