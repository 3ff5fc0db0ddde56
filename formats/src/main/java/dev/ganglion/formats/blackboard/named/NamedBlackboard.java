package dev.ganglion.formats.blackboard.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.Blackboard.Inherit;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.text.BlackboardHints;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The blackboard's part of a named form: a mapping from each entry's name to its value, or to a mapping where there is
 * more to say. Places are marked as {@code "blackboard", type, index}.
 */
public final class NamedBlackboard {
    private static final List<String> TYPES =
            Stream.of(BlackboardType.values()).map(BlackboardType::word).toList();
    /** By {@link Inherit}. */
    private static final List<String> MODES = List.of("root", "parent", "none", "unknown");

    private NamedBlackboard() {}

    /** The shape of the whole mapping. */
    public static Shape shape() {
        return Shape.table(Shape.either(
                Shape.struct(
                        Shape.field("name", Shape.TEXT, "The stored name, if it is not the key without its #2."),
                        Shape.field("type", Shape.choice(TYPES), "The type, if the value does not show it."),
                        Shape.field("value", Shape.ANY, "What the entry starts as."),
                        Shape.field("file", Shape.TEXT, "The path of the table that declares the entry."),
                        Shape.field(
                                "inherit",
                                Shape.choice(MODES),
                                "Whom the entry is shared with. The default is root with a file, else none."),
                        Shape.field("notes", Shape.TEXT, "A comment that is stored in an AINB file."),
                        Shape.field("enum-class", Shape.TEXT, "The enum whose value the game puts in this int."),
                        Shape.field("enum-value", Shape.TEXT, "The name of that value.")),
                Shape.ANY));
    }

    /** The mapping, which is empty for an empty blackboard. */
    public static Mapping toTree(BlackboardNames names, BlackboardLayout layout) {
        Mapping.Builder tree = Mapping.builder();
        forEach(names, (label, entry) -> tree.put(label, entry(label, entry, layout)));
        return tree.build();
    }

    private static void forEach(BlackboardNames names, BiConsumer<String, BlackboardEntry> action) {
        names.blackboard().lists().forEach((type, entries) -> {
            for (int i = 0; i < entries.size(); i++) {
                action.accept(names.names(type).get(i), entries.get(i));
            }
        });
    }

    private static Inherit usualMode(@Nullable String file, BlackboardLayout layout) {
        return file != null || !layout.hasNotes() ? Inherit.FROM_ROOT : Inherit.NONE;
    }

    private static TextNode entry(String label, BlackboardEntry entry, BlackboardLayout layout) {
        BlackboardType type = entry.type();
        TextNode value = switch (type) {
            case BOOL -> Scalar.of(entry.value().asBoolean());
            case FLOAT -> Scalar.of(entry.value().asFloat());
            default -> entry.value().toNode();
        };
        Mapping.Builder fields = Mapping.builder();
        if (!Ids.withoutRepeat(label).equals(entry.name())) {
            fields.put("name", entry.name());
        }
        if (type == BlackboardType.UINT || type == BlackboardType.POINTER) {
            fields.put("type", type.word());
        }
        if (type != BlackboardType.POINTER) {
            fields.put("value", value);
        }
        if (entry.file() != null) {
            fields.put("file", entry.file());
        }
        if (entry.inherit() != usualMode(entry.file(), layout)) {
            fields.put("inherit", MODES.get(entry.inherit().ordinal()));
        }
        fields.putUnlessEmpty("notes", Scalar.of(entry.notes()));
        if (entry.patch() != null) {
            fields.put("enum-class", entry.patch().enumClass())
                    .put("enum-value", entry.patch().valueName());
        }
        Mapping mapping = fields.build();
        return mapping.keys().equals(List.of("value")) ? value : mapping;
    }

    /** What only a byte-exact file needs; as a rule an empty mapping. */
    public static Mapping hint(BlackboardNames names) {
        Mapping.Builder entries = Mapping.builder();
        forEach(
                names,
                (label, entry) -> entries.putUnlessEmpty(
                        label, Hints.versioned(BlackboardHints.addEntry(Mapping.builder(), entry))));
        return Hints.versioned(BlackboardHints.addFiles(Mapping.builder(), names.blackboard())
                .putUnlessEmpty("entries", entries.build()));
    }

    /**
     * Builds the blackboard. Resolve the tree's references with the names that this gives, since they are the tree's own.
     *
     * @param tree the mapping, or a null scalar for none
     * @param hint what {@link #hint} gave, perhaps for another blackboard; or null
     */
    public static BlackboardNames fromTree(
            TextNode tree, BlackboardLayout layout, @Nullable TextNode hint, Context context) {
        Map<String, TextNode> entryHints = new HashMap<>();
        Hints.apply(hint, List.<Mapping.Entry>of(), fields -> fields.table("entries"))
                .forEach(each -> entryHints.put(each.name(), each.value()));
        List<BlackboardEntry> entries = new ArrayList<>();
        Set<String> labels = new LinkedHashSet<>();
        int[] counts = new int[TYPES.size()];
        for (Mapping.Entry item : Fields.entries(tree)) {
            if (!labels.add(item.name())) {
                throw item.key().error("the blackboard entry '" + item.name() + "' is repeated. Keep one");
            }
            BlackboardEntry entry = entry(item, layout);
            context.mark(
                    item.key().place(),
                    "blackboard",
                    entry.type(),
                    counts[entry.type().ordinal()]++);
            entries.add(BlackboardHints.applyToEntry(entryHints.get(item.name()), entry));
        }
        return new BlackboardNames(
                Blackboard.of(entries).withFiles(BlackboardHints.files(hint)), entries, List.copyOf(labels));
    }

    private static BlackboardEntry entry(Mapping.Entry item, BlackboardLayout layout) {
        TextNode node = item.value();
        Fields fields = Fields.of(
                node instanceof Mapping
                        ? node
                        : Mapping.builder().put("value", node).build(),
                "a blackboard entry");
        Optional<TextNode> value = fields.optional("value");
        BlackboardType type = fields.optional("type")
                .map(word -> BlackboardType.values()[word.asIndexIn(TYPES, "type")])
                .orElseGet(() -> typeOf(fields.get("value")));
        if (!layout.types().contains(type)) {
            throw node.error("this version of the file has no " + type.word() + " entries in its blackboard");
        }
        if (type == BlackboardType.POINTER && value.isPresent() && !value.get().isNull()) {
            throw value.get().expected("no value for a pointer");
        }
        String file = fields.optional("file").map(TextNode::asString).orElse(null);
        EnumPatch patch = null;
        if (type == BlackboardType.INT && (fields.has("enum-class") || fields.has("enum-value"))) {
            patch = new EnumPatch(
                    fields.get("enum-class").asString(),
                    fields.get("enum-value").asString());
        }
        BlackboardEntry entry = new BlackboardEntry(
                type,
                fields.string("name", Ids.withoutRepeat(item.name())),
                value.map(text ->
                                type == BlackboardType.INT ? Value.of(text.asInt()) : BlackboardJson.parse(type, text))
                        .orElse(type.zero()),
                layout.hasNotes() ? fields.string("notes", "") : "",
                fields.optional("inherit")
                        .map(word -> Inherit.values()[word.asIndexIn(MODES, "inherit mode")])
                        .orElse(usualMode(file, layout)),
                file,
                patch);
        fields.refuseOthers();
        return entry;
    }

    private static BlackboardType typeOf(TextNode value) {
        if (!(value instanceof Scalar scalar)) {
            return BlackboardType.VECTOR;
        }
        return switch (scalar.type()) {
            case NULL ->
                throw value.expected("a value that shows the entry's type, such as 0, 0.0, false, \"\" or [0, 0, 0]");
            case BOOLEAN -> BlackboardType.BOOL;
            case INTEGER -> BlackboardType.INT;
            case FLOAT -> BlackboardType.FLOAT;
            case STRING -> BlackboardType.STRING;
        };
    }
}
