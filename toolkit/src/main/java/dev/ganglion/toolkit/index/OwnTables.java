package dev.ganglion.toolkit.index;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.core.Format;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.game.Teaching;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Recognition;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A mod may bring its own tables of classes, which the game then reads in place of its own. */
public record OwnTables(Knowledge mod, Knowledge game) implements Knowledge {
    /** A scope that knows the tables of the mod that it lies in. */
    public static Scope of(Scope scope) {
        Path root = GameLayout.contentOf(scope.root());
        Workspace workspace = scope.workspace();
        if (!workspace.game().isGiven() || workspace.isInGame(root)) {
            return scope;
        }
        Facts facts = new Facts();
        for (Format<?> format : Formats.ALL) {
            for (String path : Teaching.of(format).map(Teaching::tables).orElse(List.of())) {
                Disk.find(root, path)
                        .ifPresent(place -> Walk.all(
                                Scope.of(workspace, Location.of(place), root),
                                (source, sink) -> Recognition.of(source.item())
                                        .filter(found -> found.format().equals(format))
                                        .ifPresent(found -> facts.learn(source.read(found), source.location()))));
            }
        }
        return facts.topics().isEmpty()
                ? scope
                : Scope.of(
                        workspace.withKnowledge(new OwnTables(facts, workspace.knowledge())),
                        scope.location(),
                        scope.root());
    }

    @Override
    public List<Fact> facts(String topic, String key) {
        return (mod.facts(topic, key).isEmpty() ? game : mod).facts(topic, key);
    }

    @Override
    public List<String> keys(String topic) {
        return mod.keys(topic).isEmpty()
                ? game.keys(topic)
                : Stream.concat(mod.keys(topic).stream(), game.keys(topic).stream())
                        .distinct()
                        .sorted()
                        .toList();
    }
}
