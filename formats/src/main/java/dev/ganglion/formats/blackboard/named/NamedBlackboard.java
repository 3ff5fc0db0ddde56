package dev.ganglion.formats.blackboard.named;

import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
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
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The blackboard's part of a named form: a mapping from each entry's name to its value, or to a mapping where there is
 * more to say. Places are marked as {@code "blackboard", type, index}.
 */
public final class NamedBlackboard {
    private static final Codec<BlackboardType> TYPE =
            Codec.choice("type", List.of(BlackboardType.values()), BlackboardType::word);
    private static final Codec<Inherit> MODE =
            Codec.choice("inherit mode", List.of(Inherit.values()), List.of("root", "parent", "none", "unknown"));

    private NamedBlackboard() {}

    /** Declares a file's blackboard. Its names serve even after a mistake, so that the rest of the file is read. */
    public static <T> BlackboardNames declare(
            Declaration<T> d, Function<T, Blackboard> get, BlackboardLayout layout, TextNode hint, Context context) {
        Codec<TextNode> table = Codec.raw(() -> entry(layout).entries(false).schema());
        BlackboardNames own = BlackboardNames.of(d.model() == null ? Blackboard.EMPTY : get.apply(d.model()));
        TextNode tree = d.optional(
                Named.BLACKBOARD, table, any -> toTree(own, layout), Mapping.EMPTY, "The variables, by name");
        BlackboardNames names = d.reading(() -> read(tree, layout, hint, context), own);
        return d.reading(names::sound, names);
    }

    /** The mapping, which is empty for an empty blackboard. */
    public static Mapping toTree(BlackboardNames names, BlackboardLayout layout) {
        return entry(layout)
                .table(any -> List.copyOf(names.names()), false)
                .write(names.blackboard().entries())
                .asMapping();
    }

    /** What only a byte-exact file needs; as a rule an empty mapping. */
    public static Mapping hint(BlackboardNames names) {
        Mapping.Builder entries = Mapping.builder();
        Iterator<String> labels = names.names().iterator();
        for (BlackboardEntry entry : names.blackboard().entries()) {
            entries.putUnlessEmpty(labels.next(), Hints.versioned(BlackboardHints.addEntry(Mapping.builder(), entry)));
        }
        return Hints.versioned(BlackboardHints.addFiles(Mapping.builder(), names.blackboard())
                .putUnlessEmpty("entries", entries.build()));
    }

    /** Builds the blackboard, with the tree's own names. The hint is what {@link #hint} gave, perhaps for another. */
    public static BlackboardNames fromTree(
            TextNode tree, BlackboardLayout layout, @Nullable TextNode hint, Context context) {
        return read(tree, layout, hint, context).sound();
    }

    private static BlackboardNames read(
            TextNode tree, BlackboardLayout layout, @Nullable TextNode hint, Context context) {
        Map<String, TextNode> hints = new HashMap<>();
        Hints.apply(hint, List.<Mapping.Entry>of(), fields -> fields.table("entries"))
                .forEach(each -> hints.put(each.name(), each.value()));
        Map<String, BlackboardEntry> entries = new LinkedHashMap<>();
        Map<String, GanglionException> mistaken = new HashMap<>();
        int[] counts = new int[BlackboardType.values().length];
        for (Mapping.Entry item : Fields.entries(tree)) {
            try {
                BlackboardEntry entry = entry(layout).read(item.value(), new Codec.Site(item.key(), 0));
                context.mark(
                        item.key().place(),
                        "blackboard",
                        entry.type(),
                        counts[entry.type().ordinal()]++);
                if (entries.put(item.name(), BlackboardHints.applyToEntry(hints.get(item.name()), entry)) != null) {
                    throw item.key().error("the blackboard entry '" + item.name() + "' is repeated. Keep one");
                }
            } catch (GanglionException e) {
                mistaken.put(item.name(), e);
            }
        }
        List<BlackboardEntry> all = List.copyOf(entries.values());
        return new BlackboardNames(
                Blackboard.of(all).withFiles(BlackboardHints.files(hint)),
                all,
                List.copyOf(entries.keySet()),
                mistaken);
    }

    private static Codec<BlackboardEntry> entry(BlackboardLayout layout) {
        return Codec.struct("a blackboard entry", "value", d -> entry(d, layout));
    }

    private static BlackboardEntry entry(Declaration<BlackboardEntry> d, BlackboardLayout layout) {
        String name = d.name(BlackboardEntry::name);
        BlackboardType type = d.derive(BlackboardEntry::type, NamedBlackboard::typeOf, BlackboardType.INT);
        boolean pointer = type == BlackboardType.POINTER;
        d.nullable(
                "type",
                TYPE,
                any -> pointer || type == BlackboardType.UINT ? type : null,
                "If the value does not show it");
        d.refuse(
                !layout.types().contains(type),
                "",
                "this version of the file has no " + type.word() + " entries in its blackboard");
        Value value = d.always(
                "value", value(type), entry -> pointer ? null : entry.value(), type.zero(), "What it starts as");
        String file = d.nullable("file", TEXT, BlackboardEntry::file, "The path of the table that declares the entry");
        Inherit usual = file != null || !layout.hasNotes() ? Inherit.FROM_ROOT : Inherit.NONE;
        Inherit inherit = d.optional(
                "inherit",
                MODE,
                BlackboardEntry::inherit,
                usual,
                "Whom it is shared with: by default root with a file, else none");
        String notes = d.when(layout.hasNotes())
                .optional("notes", TEXT, BlackboardEntry::notes, "", "A comment that is stored in an AINB file");
        return new BlackboardEntry(
                type,
                name,
                value,
                notes,
                inherit,
                file,
                patch(d.when(type == BlackboardType.INT), BlackboardEntry::patch));
    }

    /** Declares the enum value that the game puts in the place of an int. */
    public static <T> @Nullable EnumPatch patch(Declaration<T> d, Function<T, @Nullable EnumPatch> get) {
        Codec<String> word = TEXT.as(Role.SUPPLY);
        return d.maybe(
                get,
                own -> new EnumPatch(
                        own.required(
                                "enum-class", word, EnumPatch::enumClass, "The enum whose value the game puts here"),
                        own.required("enum-value", word, EnumPatch::valueName, "The name of that value")),
                "enum-class",
                "enum-value");
    }

    private static Codec<Value> value(BlackboardType type) {
        return Codec.leaf(
                LeafType.ANY,
                node -> {
                    if (type == BlackboardType.POINTER && !node.isNull()) {
                        throw node.expected("no value for a pointer");
                    }
                    return type == BlackboardType.INT ? Value.of(node.asInt()) : BlackboardJson.parse(type, node);
                },
                value -> switch (type) {
                    case BOOL -> Scalar.of(value.asBoolean());
                    case FLOAT -> Scalar.of(value.asFloat());
                    default -> value.toNode();
                },
                type.zero());
    }

    private static BlackboardType typeOf(Fields entry) {
        if (entry.has("type")) {
            return TYPE.read(entry.get("type"));
        }
        return typeOf(entry.get("value"))
                .orElseThrow(() -> entry.get("value")
                        .expected("a value that shows the entry's type, such as 0, 0.0, false, \"\" or [0, 0, 0]"));
    }

    /** The type that a value's spelling gives; none for a null. */
    public static Optional<BlackboardType> typeOf(TextNode value) {
        return Optional.ofNullable(
                !(value instanceof Scalar scalar)
                        ? BlackboardType.VECTOR
                        : switch (scalar.type()) {
                            case NULL -> null;
                            case BOOLEAN -> BlackboardType.BOOL;
                            case INTEGER -> BlackboardType.INT;
                            case FLOAT -> BlackboardType.FLOAT;
                            case STRING -> BlackboardType.STRING;
                        });
    }
}
