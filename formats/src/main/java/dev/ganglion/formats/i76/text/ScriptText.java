package dev.ganglion.formats.i76.text;

import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.Context;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.hints.HintLines;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.ObjectKey;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.binary.Meaning;
import dev.ganglion.formats.i76.binary.NameFields;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import dev.ganglion.formats.i76.script.Table;
import dev.ganglion.formats.i76.script.Tables;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A script's tables in a mission's text: {@code entities}, {@code paths}, {@code clips} and, rarely, {@code actions}. */
final class ScriptText {
    private static final String ACTIONS = "actions";
    private static final String ORDER = "order";
    private static final String CELLS = "cells";

    private ScriptText() {}

    private static List<String> usualActions(String source) {
        return source.isBlank() ? List.of() : Action.stockTable();
    }

    static Script declare(
            Declaration<Script> d,
            @Nullable Listing listing,
            Function<Declaration<Script>, MissionTree.SourceReader> form,
            HintLines hints,
            Context context) {
        Codec<ObjectKey> key = Codec.leaf(
                LeafType.TEXT,
                node -> Values.key(node.asString(), node),
                own -> Scalar.of(own.toString()),
                new ObjectKey(0));
        List<Map.Entry<Scalar, ObjectKey>> entities = table(
                d, "entities", Table.ENTITY, key, own -> own.entities().stream().map(Script.Entity::key), context);
        List<Map.Entry<Scalar, List<Vector3>>> paths = table(
                d,
                "paths",
                Table.PATH,
                Values.POINT.list(),
                own -> own.paths().stream().map(Script.Path::points),
                context);
        Codec<List<String>> names = TEXT.reading(ScriptText::name).list();
        List<String> clips =
                d.items("clips", names, Script::clips, "The script's clips; one that the source names is added");
        List<String> stated = d.nullable(
                ACTIONS,
                names,
                own -> Meaning.actionTableMatters(own) ? own.actions() : null,
                "The action table, if it has unknown or repeated names");
        d.text().optional(ACTIONS).ifPresent(node -> context.mark(node.place(), ACTIONS));
        MissionTree.SourceReader source = form.apply(d);
        Script model = d.model();
        if (model != null && listing != null) {
            if (stated == null && !model.actions().equals(usualActions(listing.text()))) {
                hints.addKind(ACTIONS, hint -> hint.put(ORDER, Sequence.of(model.actions(), Scalar::of)));
            }
            if (!listing.cellOrder().isEmpty()) {
                hints.addKind(CELLS, hint -> hint.put(ORDER, Sequence.of(listing.cellOrder(), Scalar::of)));
            }
        }
        List<String> usual = usualActions(source.text());
        List<String> hinted = hints.ofKind(ACTIONS, usual, hint -> hint.list(ORDER, TextNode::asString));
        Script base = new Script(
                stated != null ? stated : isHarmless(hinted) ? hinted : usual,
                entities.stream()
                        .map(each -> new Script.Entity(label(each.getKey()), each.getValue()))
                        .toList(),
                clips,
                paths.stream()
                        .map(each -> new Script.Path(label(each.getKey()), each.getValue()))
                        .toList(),
                List.of(),
                List.of(),
                List.of(),
                Optional.empty());
        return d.reading(
                () -> {
                    ScriptCompiler compiler = new ScriptCompiler(new Tables(
                            base, ids(d.text().table("entities")), ids(d.text().table("paths"))));
                    source.addTo(compiler);
                    Script script = compiler.link(
                            hints.ofKind(CELLS, List.of(), hint -> hint.list(ORDER, TextNode::asString)), context);
                    return Listing.isDecompiled(script, source.text())
                            ? script
                            : script.withSource(new Script.Source(tidy(source.text()), compiler.cells()));
                },
                base);
    }

    private static <V> List<Map.Entry<Scalar, V>> table(
            Declaration<Script> d,
            String key,
            Table table,
            Codec<V> value,
            Function<Script, Stream<V>> get,
            Context context) {
        Function<Script, List<Map.Entry<Scalar, V>>> entries = script -> {
            Iterator<String> ids = table.ids(script).iterator();
            return get.apply(script)
                    .map(each -> Map.entry(Scalar.of(ids.next()), each))
                    .toList();
        };
        Codec<V> marked = value.marked((place, index) -> context.mark(place, table.toString(), index));
        return d.items(key, marked.entries(true), entries, "The script's " + key + ", by label");
    }

    private static String label(Scalar key) {
        return NameFields.fit(Ids.withoutRepeat(key.text()), NameFields.LABEL, key.place());
    }

    /** Without blanks at the ends of lines or tabs at their starts, with which YAML would not write a block. */
    private static String tidy(String source) {
        return source.strip()
                .lines()
                .map(line -> " "
                                .repeat(
                                        line.isBlank()
                                                ? 0
                                                : line.length()
                                                        - line.stripLeading().length()) + line.strip() + "\n")
                .collect(Collectors.joining());
    }

    private static boolean isHarmless(List<String> actions) {
        return new HashSet<>(actions).size() == actions.size()
                && actions.stream().allMatch(name -> Action.named(name).isPresent());
    }

    private static List<String> ids(List<Mapping.Entry> entries) {
        Set<String> ids = new LinkedHashSet<>();
        for (Mapping.Entry entry : entries) {
            if (!ids.add(entry.name())) {
                throw entry.key().error("the key '" + entry.name() + "' is repeated. Keep one");
            }
        }
        return List.copyOf(ids);
    }

    /** There is an action called {@code null}, so no scalar is taken for an absent value. */
    private static String name(TextNode node) {
        if (!(node instanceof Scalar scalar)) {
            throw node.expected("a name");
        }
        return NameFields.fit(scalar.text(), NameFields.LABEL, node.place());
    }
}
