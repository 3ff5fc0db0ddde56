package dev.ganglion.toolkit.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.game.Catalogue;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.formats.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** JSON Schemas made from declarations, with which editors complete and check the named forms and scenarios. */
public final class Schemas {
    private static final String SCENARIO = "scenario";

    private final Map<String, TextNode> definitions = new TreeMap<>();

    private Schemas() {}

    /** The names of the schemas: one for scenarios, and one for each format's named form. */
    public static List<String> names() {
        return Stream.concat(Stream.of(SCENARIO), Formats.names().stream()).toList();
    }

    public static String of(String name) {
        return of(name, Knowledge.NONE);
    }

    /** The schema, in which a node of one of the game's classes is offered that class's parameters. */
    public static String of(String name, Knowledge game) {
        Schema shape = name.equals(SCENARIO)
                ? ScenarioSchema.of()
                : Formats.named(name)
                        .flatMap(Format::named)
                        .map(form -> ((DeclaredForm<?>) form).schema())
                        .orElseThrow(() -> GanglionException.usage(Spelling.unknown("schema", name, names())));
        Schemas schemas = new Schemas();
        Mapping body = shape instanceof Schema.Struct struct ? schemas.struct(struct) : schemas.schema(shape);
        Mapping.Builder root = Mapping.builder()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", name.equals(SCENARIO) ? "A Ganglion scenario" : "Ganglion's named form of " + name);
        body.entries().forEach(entry -> root.put(entry.name(), entry.value()));
        Formats.named(name)
                .flatMap(format -> format.capability(Catalogue.class))
                .filter(any -> !game.equals(Knowledge.NONE))
                .ifPresent(classes -> root.put("if", true).put("then", ClassSchema.of(classes, game)));
        Mapping.Builder definitions = Mapping.builder();
        schemas.definitions.forEach(definitions::put);
        return new String(
                        new JsonWriter(2, 1 << 14)
                                .value(root.putUnlessEmpty("definitions", definitions.build())
                                        .build())
                                .toBytes(),
                        UTF_8)
                + "\n";
    }

    private static Mapping.Builder typed(String... types) {
        return Mapping.builder()
                .put(
                        "type",
                        types.length == 1 ? Scalar.of(types[0]) : Sequence.of(List.of(types), type -> Scalar.of(type)));
    }

    /** A key with nothing after it is an empty list or table to the readers, so null passes for those. */
    private Mapping schema(Schema schema) {
        if (schema instanceof Schema.Struct struct) {
            Mapping whole = defined(struct.what(), struct(struct));
            // A value that stands for a mapping is no mapping, or a misspelt key would pass.
            return struct.shortKey().isEmpty()
                    ? whole
                    : anyOf(List.of(
                            whole,
                            withKey(
                                    schema(struct.inner(struct.shortKey())),
                                    "not",
                                    typed("object").build())));
        } else if (schema instanceof Schema.Variants variants) {
            return anyOf(variants.options().stream().map(this::schema).toList());
        } else if (schema instanceof Schema.Table table) {
            return typed("object", "null")
                    .put("additionalProperties", schema(table.value()))
                    .build();
        } else if (schema instanceof Schema.Items items) {
            return typed("array", "null").put("items", schema(items.item())).build();
        } else if (schema instanceof Schema.Either either) {
            return anyOf(either.options().stream().map(this::schema).toList());
        } else if (schema instanceof Schema.Recursive recursive) {
            if (definitions.putIfAbsent(recursive.name(), Mapping.EMPTY) == null) {
                definitions.put(recursive.name(), schema(recursive.schema().get()));
            }
            return reference(recursive.name());
        }
        return schema instanceof Schema.Leaf leaf
                ? leaf(leaf)
                : schema instanceof Schema.Data
                        ? Mapping.EMPTY
                        : typed("string", "number", "null").build();
    }

    private Mapping struct(Schema.Struct struct) {
        Mapping.Builder fields = Mapping.builder();
        List<Mapping> required = new ArrayList<>();
        for (Schema.Field field : struct.fields()) {
            Mapping value = withKey(schema(field.schema()), "description", Scalar.of(field.description()));
            List<String> words = Stream.concat(Stream.of(field.name()), field.aliases().stream())
                    .toList();
            words.forEach(word ->
                    fields.put(word, field.usual() instanceof Scalar usual ? value.with("default", usual) : value));
            if (field.required()) {
                required.add(anyOf(words.stream()
                        .map(word -> Mapping.builder()
                                .put("required", Sequence.of(List.of(Scalar.of(word))))
                                .build())
                        .toList()));
            }
        }
        return (required.isEmpty() && struct.shortKey().isEmpty() ? typed("object", "null") : typed("object"))
                .put("properties", fields.build())
                .put("additionalProperties", false)
                .putUnlessEmpty("allOf", Sequence.of(required))
                .build();
    }

    /** Whatever stands beside a reference is ignored. */
    private static Mapping withKey(Mapping schema, String key, TextNode value) {
        return (schema.get("$ref").isPresent()
                        ? Mapping.builder()
                                .put("allOf", Sequence.of(List.of(schema)))
                                .build()
                        : schema)
                .with(key, value);
    }

    private static Mapping anyOf(List<Mapping> options) {
        return options.size() == 1
                ? options.get(0)
                : Mapping.builder().put("anyOf", Sequence.of(options)).build();
    }

    private static Mapping reference(String name) {
        return Mapping.builder().put("$ref", "#/definitions/" + name).build();
    }

    /** A reference to a mapping's schema, which is written once however many kinds of node have it. */
    private Mapping defined(String what, Mapping schema) {
        String stem = what.replaceFirst("^(an?|the) ", "").replaceAll("\\W+", "-");
        String name = stem;
        for (int number = 2; !definitions.computeIfAbsent(name, any -> schema).equals(schema); number++) {
            name = stem + "-" + number;
        }
        return reference(name);
    }

    private static Mapping leaf(Schema.Leaf leaf) {
        if (!leaf.choices().isEmpty()) {
            // A word such as 0x407 is a number to an editor.
            Stream<TextNode> numbers =
                    leaf.choices().stream().filter(Numbers::isInteger).map(Scalar::plain);
            return Mapping.builder()
                    .put(
                            "enum",
                            Sequence.of(Stream.concat(leaf.choices().stream().map(Scalar::of), numbers)
                                    .toList()))
                    .build();
        }
        return switch (leaf.type()) {
            case ANY -> Mapping.EMPTY;
            case TEXT, SOURCE -> typed("string", "number", "boolean").build();
            case INTEGER -> typed("integer").build();
            case NUMBER -> typed("number").build();
            case BOOLEAN -> typed("boolean").build();
            case VECTOR -> typed("array").build();
        };
    }
}
