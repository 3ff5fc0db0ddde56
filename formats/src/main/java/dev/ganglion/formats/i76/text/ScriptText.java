package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.binary.Meaning;
import dev.ganglion.formats.i76.binary.NameFields;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import dev.ganglion.formats.i76.script.Table;
import dev.ganglion.formats.i76.script.Tables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A script's tables in a mission's text: {@code entities}, {@code paths}, {@code clips} and, rarely, {@code actions}. */
final class ScriptText {
    private static final String ACTIONS = "actions";
    private static final String CELLS = "cells";

    private ScriptText() {}

    static void write(Script script, Listing listing, Mapping.Builder out, Hints hints) {
        out.putUnlessEmpty(
                "entities",
                Values.table(
                        Table.ENTITY.ids(script),
                        script.entities(),
                        each -> Scalar.of(each.key().toString())));
        out.putUnlessEmpty(
                "paths", Values.table(Table.PATH.ids(script), script.paths(), path -> Values.points(path.points())));
        out.putUnlessEmpty("clips", Sequence.of(script.clips(), Scalar::of));
        if (Meaning.actionTableMatters(script)) {
            out.put(ACTIONS, Sequence.of(script.actions(), Scalar::of));
        } else if (!script.actions().equals(usualActions(!listing.text().isBlank()))) {
            hints.addNames(ACTIONS, script.actions());
        }
        if (!listing.cellOrder().isEmpty()) {
            hints.addNames(CELLS, listing.cellOrder());
        }
    }

    private static List<String> usualActions(boolean hasSource) {
        return hasSource ? Action.stockTable() : List.of();
    }

    static Script read(Fields root, MissionTree.SourceReader source, Hints hints, Context context) {
        List<Mapping.Entry> entityEntries = root.table("entities");
        List<Mapping.Entry> pathEntries = root.table("paths");
        List<Script.Entity> entities = new ArrayList<>();
        for (Mapping.Entry entry : entityEntries) {
            context.mark(entry.key().place(), "entity", entities.size());
            entities.add(
                    new Script.Entity(label(entry), Values.key(entry.value().asString(), entry.value())));
        }
        List<Script.Path> paths = new ArrayList<>();
        for (Mapping.Entry entry : pathEntries) {
            context.mark(entry.key().place(), "path", paths.size());
            paths.add(new Script.Path(
                    label(entry),
                    entry.value().asList().stream().map(Values::point).toList()));
        }
        root.optional(ACTIONS).ifPresent(node -> context.mark(node.place(), ACTIONS));
        List<String> actions = root.has(ACTIONS)
                ? root.list(ACTIONS, ScriptText::name)
                : hints.names(ACTIONS)
                        .filter(ScriptText::isHarmless)
                        .orElse(usualActions(!source.text().isBlank()));
        List<String> clips = root.list("clips", ScriptText::name);
        Script base = new Script(actions, entities, clips, paths, List.of(), List.of(), List.of(), Optional.empty());
        ScriptCompiler compiler = new ScriptCompiler(new Tables(base, ids(entityEntries), ids(pathEntries)));
        source.addTo(compiler);
        Script script = compiler.link(hints.names(CELLS).orElse(List.of()), context);
        return Listing.isDecompiled(script, source.text())
                ? script
                : script.withSource(new Script.Source(tidy(source.text()), compiler.cells()));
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

    private static String label(Mapping.Entry entry) {
        return NameFields.fit(
                Ids.withoutRepeat(entry.name()), NameFields.LABEL, entry.key().place());
    }

    /** There is an action called {@code null}, so no scalar is taken for an absent value. */
    private static String name(TextNode node) {
        if (!(node instanceof Scalar scalar)) {
            throw node.expected("a name");
        }
        return NameFields.fit(scalar.text(), NameFields.LABEL, node.place());
    }
}
