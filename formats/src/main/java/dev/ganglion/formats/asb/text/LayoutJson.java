package dev.ganglion.formats.asb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Layout;
import dev.ganglion.formats.asb.binary.AsbWriter;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.baev.text.PoolHint;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file's {@link Layout} as hints, the same in JSON and in the named form. */
public final class LayoutJson {
    private final Asb model;
    private final PoolHint pool;

    /** {@code written} is the {@linkplain AsbWriter#trial trial} of the model. */
    public LayoutJson(Asb model, Optional<AsbWriter.Written> written) {
        this.model = model;
        this.pool = written.map(trial ->
                        PoolHint.between(trial.strings(), model.layout().strings()))
                .orElse(PoolHint.between(List.of(), List.of()));
    }

    boolean isEmpty() {
        return pool.isEmpty() && model.layout().withStrings(List.of()).equals(Layout.USUAL);
    }

    /** Adds the hints to an open object. */
    public void write(JsonWriter json) {
        Layout layout = model.layout();
        Layout.Orders orders = layout.orders();
        Layout.Calculations calculations = layout.calculations();
        RecordsToJson records = new RecordsToJson(new Members.Sink(json, model.name(), Context.create()));
        pool.write(json);
        order(json, "Sync Data", orders.syncData(), records::syncData);
        order(json, "State Transitions", orders.stateTransitions(), records::stateTransition);
        order(json, "Events", orders.events(), records::events);
        order(json, "Command Groups", orders.commandGroups(), records::texts);
        order(json, "Tag Groups", orders.tagGroups(), records::texts);
        order(json, "Markings", orders.markings(), records::marking);
        order(json, "Material Blends", orders.materialBlends(), records::blend);
        order(json, "Calculations", calculations.order(), records::calculation);
        if (!calculations.ranges().isEmpty()) {
            json.key("Calculation Ranges")
                    .oneLine()
                    .array(
                            calculations.ranges(),
                            range -> json.array(List.of(range.node(), range.first(), range.count()), json::value));
        }
        if (calculations.headerCount() != calculations.records()) {
            json.key("Calculation Count").oneLine().beginObject();
            json.key("Header").unsigned(calculations.headerCount());
            json.key("Records").value(calculations.records()).endObject();
        }
        if (!layout.enumOrder().isEmpty()) {
            json.key("Enum Order").value(runs(layout.enumOrder()));
        }
        if (!layout.nans().isEmpty()) {
            json.key("NaNs").oneLine().array(layout.nans(), bits -> json.value(Hex.of(bits)));
        }
        if (!layout.padding().isEmpty()) {
            json.key("Padding").oneLine().beginObject();
            layout.padding().forEach((section, zeros) -> json.key(section).value(zeros));
            json.endObject();
        }
    }

    private static <T> void order(JsonWriter json, String key, Layout.@Nullable Order<T> order, Consumer<T> each) {
        if (order != null) {
            json.key(key).oneLine().beginObject().key("Users").value(Hex.of(order.users()));
            json.key("Slots").value(runs(order.slots()));
            if (!order.unused().isEmpty()) {
                json.key("Unused").array(order.unused(), each);
            }
            json.endObject();
        }
    }

    /** Numbers with their ascending runs folded, as in {@code 0-41 7 42-90}. */
    public static String runs(List<Integer> numbers) {
        StringJoiner text = new StringJoiner(" ");
        for (int from = 0, to; from < numbers.size(); from = to + 1) {
            to = from;
            while (to + 1 < numbers.size() && numbers.get(to + 1) == numbers.get(to) + 1) {
                to++;
            }
            text.add(numbers.get(from) + (to > from ? "-" + numbers.get(to) : ""));
        }
        return text.toString();
    }

    /** The reverse of {@link #runs(List)}. */
    public static List<Integer> runs(TextNode node) {
        List<Integer> numbers = new ArrayList<>();
        for (String run :
                node.asString().isEmpty() ? new String[0] : node.asString().split(" ")) {
            int dash = run.indexOf('-');
            int from = Scalar.plain(dash < 0 ? run : run.substring(0, dash)).asInt(0, Limits.BINARY);
            int to = Scalar.plain(run.substring(dash + 1)).asInt(from, Limits.BINARY);
            Limits.check(numbers.size() + (long) to - from, Limits.EXPANSION, "numbers in a hint", node.place());
            IntStream.rangeClosed(from, to).forEach(numbers::add);
        }
        return numbers;
    }

    /** The model with as much of its layout as the hints give. */
    public static Asb apply(Asb model, Fields hints) {
        return Hints.apply(hints, model, sound -> hinted(model, sound));
    }

    private static Asb hinted(Asb model, Fields hints) {
        RecordsFromJson records =
                new RecordsFromJson(new JsonObject.Origin(model.name(), Context.create()), IntUnaryOperator.identity());
        Layout.Orders orders = new Layout.Orders(
                order(hints, "Sync Data", records::syncData),
                order(hints, "State Transitions", records::stateTransition),
                order(hints, "Events", records::events),
                order(hints, "Command Groups", RecordsFromJson::texts),
                order(hints, "Tag Groups", RecordsFromJson::texts),
                order(hints, "Markings", RecordsFromJson::marking),
                order(hints, "Material Blends", records::blend));
        Fields count = Fields.of(hints.optional("Calculation Count").orElse(Mapping.EMPTY), "a count");
        Layout.Calculations calculations = new Layout.Calculations(
                order(hints, "Calculations", records::calculation),
                hints.list("Calculation Ranges", LayoutJson::range),
                count.optional("Header").map(TextNode::asBits32).orElse(0),
                count.integer("Records", 0, Integer.MAX_VALUE, 0));
        Map<String, Integer> padding = new HashMap<>();
        hints.table("Padding")
                .forEach(entry -> padding.put(entry.name(), entry.value().asInt()));
        Layout layout = new Layout(
                List.of(),
                orders,
                calculations,
                hints.optional("Enum Order").map(LayoutJson::runs).orElse(List.of()),
                hints.list("NaNs", Hex::bits),
                padding);
        PoolHint pool = PoolHint.read(hints);
        Asb ordered = model.withLayout(layout);
        if (pool.isEmpty() && layout.equals(Layout.USUAL)) {
            return model;
        }
        // Hints must never be what keeps a file from being written.
        return AsbWriter.trial(ordered, List.of())
                .map(trial -> model.withLayout(layout.withStrings(pool.apply(trial.strings()))))
                .orElse(model);
    }

    private static <T> Layout.@Nullable Order<T> order(Fields hints, String key, Function<TextNode, T> each) {
        if (!hints.has(key)) {
            return null;
        }
        Fields order = Fields.of(hints.get(key), "an order");
        return new Layout.Order<>(Hex.bits(order.get("Users")), runs(order.get("Slots")), order.list("Unused", each));
    }

    private static Layout.Range range(TextNode node) {
        List<TextNode> parts = node.asList();
        if (parts.size() != 3) {
            throw node.expected("three numbers");
        }
        return new Layout.Range(
                parts.get(0).asInt(), parts.get(1).asInt(), parts.get(2).asInt());
    }
}
