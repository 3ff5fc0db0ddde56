package dev.ganglion.formats.i76.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.core.walk.Pairing;
import dev.ganglion.formats.hints.HintLines;
import dev.ganglion.formats.hints.Hints;
import dev.ganglion.formats.i76.I76Format;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.script.AuthoredSource;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.Parts;
import dev.ganglion.formats.i76.script.Renames;
import dev.ganglion.formats.i76.script.Table;
import dev.ganglion.formats.i76.text.MissionTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mission's named form: its text, with the script split so that variables, routines and machines merge one by one. */
public final class NamedMission implements DeclaredForm<Mission> {
    private static final int VERSION = 1;
    private static final Parts NO_PARTS = new Parts(Map.of(), Map.of(), List.of());

    private static final class Described {
        static final Schema SCHEMA = codec(null, NO_PARTS, new HintLines(List.of()), Context.create())
                .schema();
    }

    private static Codec<Mission> codec(@Nullable Listing listing, Parts parts, HintLines hints, Context context) {
        return Codec.struct("a mission", d -> {
            d.header(I76Format.INSTANCE.name(), VERSION);
            return MissionTree.declare(d, listing, hints, context, own -> SplitSource.declare(own, parts));
        });
    }

    private static Named write(Mission model, Listing listing, Parts parts, Context context) {
        HintLines hints = new HintLines(List.of());
        Mapping tree =
                codec(listing, parts, hints, Context.create()).write(model).asMapping();
        return new Named(tree, context.plain() ? List.of() : hints.lines());
    }

    @Override
    public Named toNamed(Mission model, Context context) {
        Listing listing = Listing.steady(model.script());
        return write(model, listing, listing.parts(), context);
    }

    @Override
    public Named toEditable(Mission model, Context context) {
        return Listing.ofAuthor(model.script())
                .map(listing -> write(model, listing, new AuthoredSource(listing.text()).parts(), context))
                .orElseGet(() -> toNamed(model, context));
    }

    @Override
    public Mission fromNamed(Named named, @Nullable Mission earlier, Context context) {
        named.version(VERSION);
        Mission mission =
                codec(null, NO_PARTS, new HintLines(named.hints()), context).read(named.tree());
        Script script = mission.script();
        if (earlier == null || earlier.script().source().isEmpty()) {
            return mission;
        }
        // An edit should not cost the author's names and comments.
        String authored = earlier.script().source().get().text();
        return mission.withScript(script.source()
                .map(source -> script.withSource(new Script.Source(
                        new AuthoredSource(authored)
                                .with(SplitSource.of(named.tree()).parts()),
                        source.cells())))
                .filter(kept -> Listing.ofAuthor(kept).isPresent())
                .orElse(earlier.script().withoutSource().equals(script) ? earlier.script() : script));
    }

    @Override
    public Schema schema() {
        return Described.SCHEMA;
    }

    @Override
    public Mapping followRename(Mapping tree, List<String> path, String key) {
        String old = path.get(path.size() - 1);
        Parts parts = SplitSource.of(tree).parts();
        List<String> entities = Trees.table(tree, "entities").keys();
        List<String> paths = Trees.table(tree, "paths").keys();
        return switch (path.size() == 2 ? path.get(0) : "") {
            case "objects" -> Trees.update(tree, List.of("entities"), table -> Trees.replaced(table, old, key));
            case "entities" -> SplitSource.into(tree, Renames.labels(parts, entities, paths, Table.ENTITY, old, key));
            case "paths" -> SplitSource.into(tree, Renames.labels(parts, entities, paths, Table.PATH, old, key));
            case "routines" -> SplitSource.into(tree, Renames.uses(parts, Map.of(old, key), Map.of()));
            case "variables" -> {
                if (entities.contains(key) || paths.contains(key)) {
                    throw GanglionException.usage(
                            "a variable called '" + key + "' would hide the entity or path of that name");
                }
                yield SplitSource.into(tree, Renames.uses(parts, Map.of(), Map.of(old, key)));
            }
            default -> tree;
        };
    }

    @Override
    public List<String> hintsAfterRename(List<String> hints, List<String> path, String key) {
        String prefix = Map.of(
                        "entities", Table.ENTITY + ".", "paths", Table.PATH + ".", "variables", "", "objects", "")
                .get(path.get(0));
        return prefix == null
                ? hints
                : Hints.read(hints).stream()
                        .map(hint -> Trees.replaced(hint, prefix + path.get(1), prefix + key)
                                .toString())
                        .toList();
    }

    @Override
    public Mapping aligned(Mapping tree, Mapping base) {
        Mapping aligned = SplitSource.into(
                tree,
                Renames.alignedWith(
                        SplitSource.of(base).parts(), SplitSource.of(tree).parts()));
        Map<String, String> roads = Pairing.bestMatches(sections(base), sections(tree), 0.5);
        Ids labels = new Ids();
        roads.values().forEach(labels::next);
        Mapping whole = Trees.update(
                aligned,
                List.of("roads"),
                table -> Mapping.of(table.asMapping().entries().stream()
                        .map(road -> new Mapping.Entry(
                                roads.containsKey(road.name()) ? roads.get(road.name()) : labels.next(road.name()),
                                road.value()))
                        .toList()));
        try {
            return whole.equals(tree) || I76Format.INSTANCE.sameMeaning(read(tree), read(whole)) ? whole : tree;
        } catch (GanglionException e) {
            // One of the base's names hides another here.
            return tree;
        }
    }

    private Mission read(Mapping tree) {
        return fromNamed(new Named(tree, List.of()), null, Context.create());
    }

    private static Map<String, List<TextNode>> sections(Mapping tree) {
        Map<String, List<TextNode>> roads = new LinkedHashMap<>();
        Trees.table(tree, "roads")
                .entries()
                .forEach(road ->
                        roads.put(road.name(), Fields.of(road.value(), "a road").list("sections")));
        return roads;
    }

    @Override
    public List<Blank> blanks() {
        return List.of(
                new Blank(
                        "Mission (Interstate '76)",
                        ".msn",
                        "world: {title: NAME}, objects: {vppirna1: {class: car, at: [3400, 39800], player: true, team: 1}}, entities: {player: vppirna1}"));
    }
}
