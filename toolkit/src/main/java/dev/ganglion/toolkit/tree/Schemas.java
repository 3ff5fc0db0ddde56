package dev.ganglion.toolkit.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.formats.Formats;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** JSON Schemas made from shapes, with which editors complete and check the named forms and scenarios. */
public final class Schemas {
    private static final String SCENARIO = "scenario";

    private final Map<String, TextNode> definitions = new TreeMap<>();

    private Schemas() {}

    /** The names of the schemas: one for scenarios, and one for each format's named form. */
    public static List<String> names() {
        return Stream.concat(Stream.of(SCENARIO), Formats.names().stream()).toList();
    }

    public static String of(String name) {
        Shape shape = name.equals(SCENARIO)
                ? scenario()
                : Formats.named(name)
                        .flatMap(Format::named)
                        .map(NamedForm::shape)
                        .orElseThrow(() -> GanglionException.usage(Spelling.unknown("schema", name, names())));
        Schemas schemas = new Schemas();
        Mapping body = schemas.schema(shape);
        Mapping.Builder root = Mapping.builder()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", name.equals(SCENARIO) ? "A Ganglion scenario" : "Ganglion's named form of " + name);
        body.entries().forEach(entry -> root.put(entry.name(), entry.value()));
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
    private Mapping schema(Shape shape) {
        if (shape instanceof Shape.Struct struct) {
            Mapping.Builder fields = Mapping.builder();
            struct.fields()
                    .forEach(field -> fields.put(
                            field.name(), schema(field.shape()).with("description", Scalar.of(field.description()))));
            return typed("object")
                    .put("properties", fields.build())
                    .put("additionalProperties", false)
                    .build();
        } else if (shape instanceof Shape.Table table) {
            return typed("object", "null")
                    .put("additionalProperties", schema(table.value()))
                    .build();
        } else if (shape instanceof Shape.Items items) {
            return typed("array", "null").put("items", schema(items.item())).build();
        } else if (shape instanceof Shape.Either either) {
            return Mapping.builder()
                    .put("anyOf", Sequence.of(either.options(), this::schema))
                    .build();
        } else if (shape instanceof Shape.Recursive recursive) {
            String name = recursive.name().replaceAll("\\W", "-");
            if (definitions.putIfAbsent(name, Mapping.EMPTY) == null) {
                definitions.put(name, schema(recursive.shape().get()));
            }
            return Mapping.builder().put("$ref", "#/definitions/" + name).build();
        }
        return shape instanceof Shape.Leaf leaf
                ? leaf(leaf)
                : typed("string", "number", "null").build();
    }

    private static Mapping leaf(Shape.Leaf leaf) {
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
            case VECTOR ->
                typed("array")
                        .put("items", typed("number").build())
                        .put("minItems", 3)
                        .put("maxItems", 3)
                        .build();
        };
    }

    private static Shape scenario() {
        Shape.Field set =
                Shape.field("set", Shape.table(Shape.ANY), "Blackboard, parameter table or mission variables");
        Shape.Field start = Shape.field("start", Shape.TEXT, "A command or entry point");
        Shape.Field at = Shape.field("at", Shape.INTEGER, "One tick, counted from 0");
        Shape.Field from = Shape.field("from", Shape.INTEGER, "The first tick");
        Shape.Field to = Shape.field("to", Shape.INTEGER, "The last tick");
        Shape names = Shape.either(Shape.list(Shape.TEXT), Shape.TEXT);
        Shape clip = Shape.struct(
                Shape.field("frames", Shape.NUMBER, "The length"),
                Shape.field("loop", Shape.BOOLEAN, "Whether it loops"));
        Shape answer = Shape.struct(
                Shape.field("name", Shape.TEXT, "An action, condition, class or node id"),
                Shape.field(
                        "args",
                        Shape.either(Shape.list(Shape.ANY), Shape.table(Shape.ANY)),
                        "The leading arguments, or some by name; null matches anything"),
                at,
                from,
                to,
                Shape.field("value", Shape.ANY, "What the call gives"),
                Shape.field("values", Shape.list(Shape.ANY), "What successive calls give; the last repeats"),
                Shape.field("outputs", Shape.table(Shape.ANY), "The node's outputs, by name"));
        Shape expectation = Shape.struct(
                Shape.field("calls", Shape.TEXT, "This is called, entered or reported"),
                Shape.field("never", Shape.TEXT, "This is not called, entered or reported"),
                Shape.field("times", Shape.INTEGER, "Exactly this often"),
                at,
                from,
                to,
                Shape.field("active", names, "Node ids, classes or clips that are active at that tick"),
                Shape.field("inactive", names, "Those that are not"),
                Shape.field("variables", Shape.table(Shape.ANY), "The values of variables at that tick"),
                Shape.field(
                        "result",
                        Shape.choice(List.of("running", "success", "failure", "runaway")),
                        "That tick's result"),
                Shape.field(
                        "outcome",
                        Shape.either(
                                Shape.choice(List.of("won", "lost", "success", "failure", "finished")),
                                Shape.list(Shape.ANY)),
                        "How the run ends"));
        return Shape.struct(
                Shape.field("$schema", Shape.TEXT, "For editors; ignored"),
                Shape.field("version", Shape.INTEGER, "The version of the scenario format: 1"),
                Shape.field("file", Shape.TEXT, "The logic file, relative to this one"),
                start,
                Shape.field("ticks", Shape.INTEGER, "At most this many; default 100"),
                Shape.field("seconds-per-tick", Shape.NUMBER, "Default: the format's usual frame"),
                Shape.field("seed", Shape.INTEGER, "Starts the random numbers"),
                set,
                Shape.field("clips", Shape.table(Shape.either(clip, Shape.NUMBER)), "The lengths of animation clips"),
                Shape.field("answers", Shape.list(answer), "What the game would say; the first match wins"),
                Shape.field("changes", Shape.list(Shape.struct(at, set, start)), "What changes before a tick"),
                Shape.field("expect", Shape.list(expectation), "What 'ganglion test' judges"));
    }
}
