package dev.ganglion.toolkit.tree;

import static dev.ganglion.core.declare.Codec.BOOLEAN;
import static dev.ganglion.core.declare.Codec.FLOAT;
import static dev.ganglion.core.declare.Codec.INT;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.named.Shape.LeafType;
import java.util.List;

/** What a scenario may hold. */
final class ScenarioSchema {
    private ScenarioSchema() {}

    private static Schema.Field field(String name, Schema schema, String description) {
        return new Schema.Field(name, List.of(), schema, description, Role.CONTENT, null, false);
    }

    private static Schema struct(String what, Schema.Field... fields) {
        return new Schema.Struct(what, List.of(fields), "");
    }

    private static Schema table(Schema value) {
        return new Schema.Table(value, false, Schema.TableKeys.NAMES);
    }

    private static Schema list(Schema item) {
        return new Schema.Items(item, Order.SEQUENCE, "");
    }

    private static Schema either(Schema... options) {
        return new Schema.Either(List.of(options));
    }

    private static Schema choice(List<String> words) {
        return new Schema.Leaf(LeafType.TEXT, words);
    }

    static Schema of() {
        Schema.Field set = field("set", table(Schema.ANY), "Blackboard, parameter table or mission variables");
        Schema.Field start = field("start", Schema.TEXT, "A command or entry point");
        Schema.Field at = field("at", INT.schema(), "One tick, counted from 0");
        Schema.Field from = field("from", INT.schema(), "The first tick");
        Schema.Field to = field("to", INT.schema(), "The last tick");
        Schema names = either(list(Schema.TEXT), Schema.TEXT);
        Schema clip = struct(
                "clip",
                field("frames", FLOAT.schema(), "The length"),
                field("loop", BOOLEAN.schema(), "Whether it loops"));
        Schema answer = struct(
                "answer",
                field("name", Schema.TEXT, "An action, condition, class or node id"),
                field(
                        "args",
                        either(list(Schema.ANY), table(Schema.ANY)),
                        "The leading arguments, or some by name; null matches anything"),
                at,
                from,
                to,
                field("node", Schema.TEXT, "Only for calls by this node"),
                field("value", Schema.ANY, "What the call gives"),
                field("case", Schema.ANY, "For a class that selects by case, the value that it compares"),
                field("values", list(Schema.ANY), "What successive calls give; the last repeats"),
                field("outputs", table(Schema.ANY), "The node's outputs, by name"));
        Schema expectation = struct(
                "expectation",
                field("calls", Schema.TEXT, "This is called, entered or reported"),
                field("never", Schema.TEXT, "This is not called, entered or reported"),
                field("times", INT.schema(), "Exactly this often"),
                at,
                from,
                to,
                field("active", names, "Node ids, classes or clips that are active at that tick"),
                field("inactive", names, "Those that are not"),
                field("variables", table(Schema.ANY), "The values of variables at that tick"),
                field("result", choice(List.of("running", "success", "failure", "runaway")), "That tick's result"),
                field(
                        "outcome",
                        either(choice(List.of("won", "lost", "success", "failure", "finished")), list(Schema.ANY)),
                        "How the run ends"));
        return struct(
                "scenario",
                field("$schema", Schema.TEXT, "For editors; ignored"),
                field("version", INT.schema(), "The version of the scenario format: 1"),
                field("file", Schema.TEXT, "The logic file, relative to this one"),
                start,
                field("ticks", INT.schema(), "At most this many; default 100"),
                field("seconds-per-tick", FLOAT.schema(), "Default: the format's usual frame"),
                field("seed", INT.schema(), "Starts the random numbers"),
                set,
                field("clips", table(either(clip, FLOAT.schema())), "The lengths of animation clips"),
                field("answers", list(answer), "What the game would say; the first match wins"),
                field("changes", list(struct("change", at, set, start)), "What changes before a tick"),
                field("expect", list(expectation), "What 'ganglion test' judges"));
    }
}
