package dev.ganglion.toolkit.tree;

import dev.ganglion.core.game.Catalogue;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.List;

/** What a game's classes add to the schema of a named form. It suggests, and refuses no class that a code mod may add. */
final class ClassSchema {
    private ClassSchema() {}

    private static Mapping one(String key, TextNode value) {
        return Mapping.builder().put(key, value).build();
    }

    static Mapping of(Catalogue classes, Knowledge game) {
        List<String> names = classes.names(game);
        Mapping name = one(
                "anyOf",
                Sequence.of(List.of(
                        one("enum", Sequence.of(names, each -> Scalar.of(each))), one("type", Scalar.of("string")))));
        Mapping node = one("properties", one("class", name))
                .with(
                        "allOf",
                        Sequence.of(names.stream()
                                .flatMap(each ->
                                        classes.find(each, game).stream().limit(1))
                                .map(ClassSchema::ofClass)
                                .toList()));
        return one("properties", one(Named.NODES, one("additionalProperties", node)));
    }

    private static Mapping ofClass(Catalogue.Signature signature) {
        Mapping.Builder sections = Mapping.builder();
        for (Mapping.Entry section : signature.node().entries()) {
            if (section.value() instanceof Mapping table) {
                sections.put(
                        section.name(),
                        one(
                                "properties",
                                Mapping.of(table.entries().stream()
                                        .map(entry -> new Mapping.Entry(entry.key(), one("default", entry.value())))
                                        .toList())));
            }
        }
        Mapping test = one("properties", one("class", one("const", Scalar.of(signature.name()))))
                .with("required", Sequence.of(List.of(Scalar.of("class"))));
        return one("if", test).with("then", one("properties", sections.build()));
    }
}
