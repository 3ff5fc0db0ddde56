package dev.ganglion.toolkit.index;

import dev.ganglion.core.Place;
import dev.ganglion.core.game.Catalogue;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.results.GameClass;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Looks classes up in every format's catalogue. */
public final class Classes {
    private Classes() {}

    private static Stream<Map.Entry<String, Catalogue>> catalogues() {
        return Formats.ALL.stream()
                .flatMap(format ->
                        format.capability(Catalogue.class).map(own -> Map.entry(format.name(), own)).stream());
    }

    /** The names that hold a text, in any letter case. */
    public static List<String> names(Workspace workspace, String part) {
        return catalogues()
                .flatMap(each -> each.getValue().names(workspace.knowledge()).stream())
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT)))
                .distinct()
                .sorted()
                .toList();
    }

    public static List<GameClass> describe(Workspace workspace, String name) {
        return catalogues()
                .flatMap(each -> each.getValue().find(name, workspace.knowledge()).stream()
                        .map(found -> new GameClass(
                                name,
                                each.getKey(),
                                found.kinds(),
                                switch (found.origin()) {
                                    case GAME -> "the game's files";
                                    case TABLE -> "the game's table";
                                    case BUILT_IN -> "Ganglion's generic classes";
                                },
                                found.members().stream()
                                        .map(member -> new GameClass.Parameter(
                                                member.section(),
                                                member.type(),
                                                member.name(),
                                                member.section().equals("outputs")
                                                                || member.usual()
                                                                        .isNull()
                                                        ? ""
                                                        : YamlWriter.inFlow(member.usual()),
                                                member.values().stream()
                                                        .map(YamlWriter::inFlow)
                                                        .toList()))
                                        .toList(),
                                found.children(),
                                YamlWriter.part(Scalar.of(name), found.node(), 0, 2),
                                found.uses(),
                                found.examples().stream()
                                        .map(example -> Place.ofLocation(example.location())
                                                .withNode(example.node()))
                                        .toList())))
                .toList();
    }
}
