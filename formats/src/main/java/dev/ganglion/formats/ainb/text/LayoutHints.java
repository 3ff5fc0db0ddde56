package dev.ganglion.formats.ainb.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Layout;
import dev.ganglion.formats.ainb.NodeLayout;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.hints.Hints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The hints for a {@link Layout} and a {@link NodeLayout}, alike in JSON and in the named form. */
public final class LayoutHints {
    private LayoutHints() {}

    public static Mapping.Builder add(Mapping.Builder hint, Layout layout) {
        Mapping.Builder strays = Mapping.builder();
        layout.strayStrings().forEach((position, text) -> strays.put(position.toString(), text));
        Mapping.Builder spares = Mapping.builder();
        layout.spareAttachments().forEach((number, spare) -> spares.put(number.toString(), tree(spare)));
        hint.putUnlessEmpty("strings", strays.build()).putUnlessEmpty("spare attachments", spares.build());
        if (layout.tablesInNodeOrder()) {
            hint.put("node order", true);
        }
        Layout.Category category = layout.category();
        if (category != null) {
            hint.put("category", Sequence.of(List.of(Scalar.of(category.name()), Scalar.of(category.number()))));
        }
        if (layout.formerOutputs() != 0) {
            hint.put("outputs", layout.formerOutputs());
        }
        Layout.ReplacementTable table = layout.replacementTable();
        if (table != null) {
            hint.put(
                            "replaced",
                            Hints.numbers(
                                    table.nodes(), table.attachments(), table.nodesAfter(), table.attachmentsAfter()))
                    .putUnlessEmpty("fillers", numbers(table.fillers()));
        }
        return hint.putUnlessEmpty("nans", numbers(layout.nans()));
    }

    public static Sequence numbers(List<Integer> numbers) {
        return Sequence.of(numbers, number -> Scalar.of((int) number));
    }

    private static TextNode tree(Attachment spare) {
        JsonWriter json = new JsonWriter(0, 256);
        new ParameterJsonWriter(json, new Extras.Writer(json, Context.create())).attachment(spare);
        String text = new String(json.toBytes(), UTF_8);
        // A hint is strict JSON, which has no such numbers.
        return text.contains("NaN") || text.contains("Infinity")
                ? Scalar.of(text)
                : Text.of(text).tree();
    }

    public static Layout layout(Fields hint, boolean hasSection6C) {
        Map<Integer, String> strays = new HashMap<>();
        for (Mapping.Entry entry : hint.table("strings")) {
            String text = entry.value().asString();
            // What cannot be stored would make the writer fail over a mere hint.
            if (StorableText.isStorable(text)) {
                strays.put(position(entry), text);
            }
        }
        Map<Integer, Attachment> spares = new HashMap<>();
        for (Mapping.Entry entry : hint.table("spare attachments")) {
            TextNode spare =
                    entry.value() instanceof Scalar text ? Text.of(text.text()).tree() : entry.value();
            spares.put(position(entry), ParameterJsonReader.spare(spare));
        }
        return new Layout(
                strays,
                spares,
                hint.bool("node order", false),
                hint.optional("category")
                        .map(node -> Hints.tuple(node, 2))
                        .map(pair -> new Layout.Category(
                                pair.get(0).asString(), pair.get(1).asInt()))
                        .orElse(null),
                hint.integer("outputs", Integer.MIN_VALUE, Integer.MAX_VALUE, 0),
                hint.optional("replaced")
                        .map(node -> table(Hints.tuple(node, 4), hint))
                        .orElse(null),
                hasSection6C,
                hint.list("nans", TextNode::asInt));
    }

    /** The layout of a file that has no hints. */
    public static Layout usual(boolean hasSection6C) {
        return layout(Fields.of(Mapping.EMPTY, "a hint"), hasSection6C);
    }

    private static int position(Mapping.Entry entry) {
        return Scalar.plain(entry.name()).asInt(0, Integer.MAX_VALUE);
    }

    private static Layout.ReplacementTable table(List<TextNode> numbers, Fields hint) {
        return new Layout.ReplacementTable(
                numbers.get(0).asInt(),
                numbers.get(1).asInt(),
                s16(numbers.get(2)),
                s16(numbers.get(3)),
                hint.list("fillers", LayoutHints::s16));
    }

    private static int s16(TextNode node) {
        return node.asInt(Short.MIN_VALUE, Short.MAX_VALUE);
    }

    public static void add(BiConsumer<String, TextNode> hint, NodeLayout layout) {
        if (layout.extraMultiCount() != 0) {
            hint.accept("multi", Scalar.of(layout.extraMultiCount()));
        }
        if (!layout.attachmentEntries().isEmpty()) {
            hint.accept("entries", numbers(layout.attachmentEntries()));
        }
        if (layout.shortPlugs()) {
            hint.accept("short plugs", Scalar.of(true));
        }
    }

    public static NodeLayout nodeLayout(Fields hint) {
        return new NodeLayout(
                hint.integer("multi", 0, 0xFFFF, 0),
                hint.list("entries", node -> node.asInt(0, Integer.MAX_VALUE)),
                hint.bool("short plugs", false));
    }

    public static TextNode echo(Plug.Echo echo) {
        return Sequence.of(List.of(Scalar.of(echo.unknown()), Scalar.of(echo.bits()), Scalar.of(echo.text())));
    }

    public static Plug.Echo echo(TextNode hint) {
        List<TextNode> parts = Hints.tuple(hint, 3);
        return new Plug.Echo(
                parts.get(0).asInt(), parts.get(1).asInt(), parts.get(2).asString());
    }
}
