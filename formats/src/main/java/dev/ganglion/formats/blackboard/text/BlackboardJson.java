package dev.ganglion.formats.blackboard.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.Blackboard.Inherit;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The blackboard in the peers' JSON. Hints and enum patches stand inside its entries, so a host keeps nothing for it.
 * Places are marked as {@code "blackboard", type, index}.
 */
public enum BlackboardJson {
    /** The reference AINB tool's, also as its earlier releases wrote it. */
    AINB("Default Value", "String", "S32", "U32", "F32", "Bool", "Vec3f", "VoidPtr"),
    /** The old AINB tool's, in any generation. It is only read. */
    OLD_AINB("Default Value", "string", "s32", "u32", "f32", "bool", "vec3f", "pointer"),
    ASB("Init Value", "string", "int", "uint", "float", "bool", "vec3f", "ptr");

    private static final List<String> MODES = List.of("InheritFromRoot", "InheritFromParent", "DontInherit");
    private static final Map<String, String> OLDER_KEYS =
            Map.of("s32", "int", "f32", "float", "pointer", "userdefined");
    private static final String ENUM_CLASS = "Enum Class";
    private static final String ENUM_VALUE = "Enum Value";

    private final String valueKey;
    private final String typeKeys;

    BlackboardJson(String valueKey, String... typeKeys) {
        this.valueKey = valueKey;
        this.typeKeys = String.join(" ", typeKeys);
    }

    private String key(BlackboardType type) {
        return typeKeys.split(" ")[type.ordinal()];
    }

    /** Writes one value: an object of the types that have entries. */
    public void write(JsonWriter json, Blackboard blackboard, Context context) {
        if (this == OLD_AINB) {
            throw GanglionException.usage("the old AINB tool's JSON is only read");
        }
        json.beginObject();
        boolean first = true;
        for (BlackboardType type : blackboard.lists().keySet()) {
            json.key(key(type)).beginArray();
            int index = 0;
            for (BlackboardEntry entry : blackboard.entries(type)) {
                json.beginObject();
                if (this == AINB) {
                    ainbKeys(json, entry, index++);
                } else {
                    asbKeys(json, entry);
                }
                // The peers take every key of the blackboard itself for a type, so its hint rides on the first entry.
                Mapping.Builder hint =
                        first ? BlackboardHints.addFiles(Mapping.builder(), blackboard) : Mapping.builder();
                writeHint(json, hint, entry, context);
                json.endObject();
                first = false;
            }
            json.endArray();
        }
        json.endObject();
    }

    private void ainbKeys(JsonWriter json, BlackboardEntry entry, int index) {
        json.key("Blackboard Index")
                .value(index)
                .key("Name")
                .value(entry.name())
                .key("Notes")
                .value(entry.notes());
        if (entry.file() != null) {
            json.key("Source File").value(entry.file());
        }
        json.key("Inherit Mode");
        if (entry.inherit() == Inherit.UNKNOWN) {
            json.value(entry.inherit().ordinal());
        } else {
            json.value(MODES.get(entry.inherit().ordinal()));
        }
        value(json, entry);
    }

    private void asbKeys(JsonWriter json, BlackboardEntry entry) {
        value(json.key("Name").value(entry.name()), entry);
        if (entry.file() != null) {
            json.key("Reference File").value(entry.file());
        }
    }

    private JsonWriter value(JsonWriter json, BlackboardEntry entry) {
        Value value = entry.value();
        json.key(valueKey);
        return switch (entry.type()) {
            case STRING -> json.value(value.asString());
            case INT -> this == ASB ? json.unsigned(value.asInt()) : json.value(value.asInt());
            case UINT -> json.unsigned(value.asInt());
            case FLOAT -> json.value(value.asFloat());
            case BOOL -> json.value(value.asBoolean());
            case VECTOR -> json.value(value.asVector());
            case POINTER -> json.nullValue();
        };
    }

    private void writeHint(JsonWriter json, Mapping.Builder hint, BlackboardEntry entry, Context context) {
        EnumPatch patch = entry.patch();
        if (patch != null && context.plain()) {
            context.report(
                    Rule.LOST_CONTENT,
                    Place.NOWHERE,
                    "the blackboard entry '" + entry.name() + "' is the enum value " + patch.valueName()
                            + ", which is left out of the plain text");
        } else if (!context.plain()) {
            if (patch != null) {
                hint.put(ENUM_CLASS, patch.enumClass()).put(ENUM_VALUE, patch.valueName());
            }
            if (this == ASB && entry.inherit() != Inherit.FROM_ROOT) {
                hint.put("inherit", entry.inherit().ordinal());
            }
            Hints.write(json, Hints.versioned(BlackboardHints.addEntry(hint, entry)));
        }
    }

    /** Reads the value, which may be null. A type that the host's layout lacks is an error at its line. */
    public Blackboard read(TextNode node, BlackboardLayout layout, Context context) {
        if (node.isNull() || node.equals(Sequence.EMPTY)) {
            return Blackboard.EMPTY;
        }
        Fields lists = Fields.of(node, "the blackboard");
        List<BlackboardEntry> entries = new ArrayList<>();
        List<Blackboard.FileReference> files = List.of();
        Mistakes mistakes = new Mistakes();
        for (BlackboardType type : BlackboardType.values()) {
            List<TextNode> items = new ArrayList<>(lists.list(key(type)));
            String older = OLDER_KEYS.get(key(type));
            if (this == OLD_AINB && older != null) {
                items.addAll(lists.list(older));
            }
            for (int i = 0; i < items.size(); i++) {
                TextNode item = items.get(i);
                if (!layout.types().contains(type)) {
                    throw item.error("this version of the file has no " + type.word() + " entries in its blackboard");
                }
                context.mark(item.place(), "blackboard", type, i);
                Fields fields = Fields.of(item, "a blackboard entry");
                if (this == AINB) {
                    fields.ignorePosition("Blackboard Index", i, context);
                }
                TextNode hint = fields.optional(Hints.KEY).orElse(null);
                files = files.isEmpty() ? BlackboardHints.files(hint) : files;
                mistakes.attempt(() -> {
                    entries.add(BlackboardHints.applyToEntry(hint, entry(type, fields, hint, context)));
                    fields.warnOfOthers(context);
                });
            }
        }
        mistakes.throwIfAny();
        lists.warnOfOthers(context);
        return Blackboard.of(entries).withFiles(files);
    }

    private BlackboardEntry entry(BlackboardType type, Fields fields, @Nullable TextNode hint, Context context) {
        String name = fields.get("Name").asString();
        fields.ignore(valueKey);
        Value value = type == BlackboardType.POINTER ? Value.none() : parse(type, fields.get(valueKey));
        String file = switch (this) {
            case AINB -> fields.optional("Source File").map(TextNode::asString).orElse(null);
            case OLD_AINB ->
                fields.optional("File Reference")
                        .map(node -> oldFile(node, context))
                        .orElse(null);
            case ASB ->
                fields.optional("Reference File").map(TextNode::asString).orElse(null);
        };
        Inherit usual = file != null ? Inherit.FROM_ROOT : Inherit.NONE;
        Inherit inherit = switch (this) {
            case AINB ->
                fields.ignore("Flags")
                        .optional("Inherit Mode")
                        .or(() -> fields.optional("Flags"))
                        .map(BlackboardJson::mode)
                        .orElse(usual);
            case OLD_AINB -> usual;
            case ASB ->
                Hints.apply(hint, Inherit.FROM_ROOT, ours -> Inherit.values()[ours.integer("inherit", 0, 3, 0)]);
        };
        String notes = this == ASB ? "" : fields.string("Notes", "");
        return new BlackboardEntry(type, name, value, notes, inherit, file, patch(type, hint));
    }

    private static String oldFile(TextNode node, Context context) {
        Fields fields = Fields.of(node, "a file reference").ignore("Unknown Hash 1", "Unknown Hash 2");
        String path = fields.get("Filename").asString();
        fields.warnOfOthers(context);
        return path;
    }

    private static Inherit mode(TextNode node) {
        boolean number = node instanceof Scalar scalar && scalar.type() == Scalar.Type.INTEGER;
        return Inherit.values()[number ? node.asInt(0, 3) : node.asIndexIn(MODES, "inherit mode")];
    }

    private static @Nullable EnumPatch patch(BlackboardType type, @Nullable TextNode hint) {
        if (!(hint instanceof Mapping mapping)
                || (mapping.get(ENUM_CLASS).isEmpty() && mapping.get(ENUM_VALUE).isEmpty())) {
            return null;
        }
        if (type != BlackboardType.INT) {
            throw hint.error("only an int can be an enum value, and this entry is a " + type.word());
        }
        Fields fields = Fields.of(hint, "an enum value");
        return new EnumPatch(
                fields.get(ENUM_CLASS).asString(), fields.get(ENUM_VALUE).asString());
    }

    /** The value of an entry of this type. Ints may be printed signed or not, as the tools differ in that. */
    public static Value parse(BlackboardType type, TextNode node) {
        return switch (type) {
            case STRING -> Value.of(node.asString());
            case INT -> Value.of(node.asBits32());
            case UINT -> Value.of(node.asLong(0, 0xFFFF_FFFFL));
            case FLOAT -> Value.of(node.asFloat());
            case BOOL -> Value.of(node.asBoolean());
            case VECTOR -> Value.of(node.asVector());
            case POINTER -> Value.none();
        };
    }
}
