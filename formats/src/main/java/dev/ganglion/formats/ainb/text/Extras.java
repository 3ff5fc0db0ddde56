package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.hints.Hints;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one JSON object holds under the key {@code Ganglion}. */
final class Extras {
    private static final Extras NONE = new Extras(null);

    private final @Nullable Mapping mapping;

    private Extras(@Nullable Mapping mapping) {
        this.mapping = mapping;
    }

    static Extras of(Fields fields) {
        return fields.optional(Hints.KEY).orElse(null) instanceof Mapping mapping ? new Extras(mapping) : NONE;
    }

    /** Content, in which a mistake is an error. */
    Optional<TextNode> content(String key) {
        return mapping == null ? Optional.empty() : mapping.get(key);
    }

    /** A hint, in which a mistake gives {@code without}. */
    <T> T hint(T without, Function<Fields, T> reader) {
        return Hints.apply(mapping, without, reader);
    }

    int flagBits() {
        return content(Words.FLAG_BITS).map(TextNode::asU32).orElse(0);
    }

    @Nullable
    EnumPatch patch() {
        if (mapping == null
                || (content(Words.ENUM_CLASS).isEmpty()
                        && content(Words.ENUM_VALUE).isEmpty())) {
            return null;
        }
        Fields fields = Fields.of(mapping, "an enum patch");
        return new EnumPatch(
                fields.get(Words.ENUM_CLASS).asString(),
                fields.get(Words.ENUM_VALUE).asString());
    }

    /** Gathers the extras of one object after another. */
    static final class Writer {
        private final JsonWriter json;
        private final Context context;
        private final Set<String> lost = new HashSet<>();
        private Mapping.@Nullable Builder pending;

        Writer(JsonWriter json, Context context) {
            this.json = json;
            this.context = context;
        }

        void hint(String key, TextNode value) {
            if (!context.plain()) {
                pending = (pending == null ? Mapping.builder() : pending).put(key, value);
            }
        }

        private void content(String key, TextNode value, String what) {
            if (context.plain() && lost.add(what)) {
                context.report(Rule.LOST_CONTENT, Place.NOWHERE, "the plain text leaves out " + what);
            }
            hint(key, value);
        }

        void patch(String owner, @Nullable EnumPatch patch) {
            if (patch != null) {
                content(
                        Words.ENUM_CLASS,
                        Scalar.of(patch.enumClass()),
                        "that '" + owner + "' is the enum value " + patch.valueName());
                hint(Words.ENUM_VALUE, Scalar.of(patch.valueName()));
            }
        }

        /** The number to show for an int. Without its patch, the stored number of an enum value means nothing. */
        int shown(ParameterValue.Int number) {
            return context.plain() ? number.loaded().orElse(number.value()) : number.value();
        }

        void flagBits(String owner, int bits) {
            if (bits != 0) {
                content(
                        Words.FLAG_BITS,
                        Scalar.of(Integer.toUnsignedLong(bits)),
                        "the unknown flags of '" + owner + "'");
            }
        }

        void extraBytes(String owner, Bytes bytes) {
            if (!bytes.isEmpty()) {
                content(Words.EXTRA_BYTES, Scalar.of(bytes.toString()), "the extra bytes in plugs of " + owner);
            }
        }

        /** Writes what was gathered, and ends the object. */
        void endObject() {
            if (pending != null) {
                Hints.write(json, Hints.versioned(pending));
                pending = null;
            }
            json.endObject();
        }
    }
}
