package dev.ganglion.formats.asb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.hints.Hints;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A JSON object being written. What the dialect has no place for is noted under the key that it concerns, and the
 * notes close the object, so that they move with it in an edit.
 */
final class Members {
    final JsonWriter json;

    private final Sink sink;
    private final Map<String, Runnable> notes = new LinkedHashMap<>(0);

    /** Where a file's objects go. */
    static final class Sink {
        final JsonWriter json;
        final Context context;
        final String fileName;
        private final Set<String> losses = new HashSet<>();

        Sink(JsonWriter json, String fileName, Context context) {
            this.json = json;
            this.fileName = fileName;
            this.context = context;
        }

        Members begin() {
            json.beginObject();
            return new Members(this);
        }

        /** Whether content that the dialect has no place for is written. If not, that is reported once. */
        boolean keeps(String content) {
            if (context.plain() && losses.add(content)) {
                context.report(Rule.LOST_CONTENT, Place.NOWHERE, "plain JSON leaves out " + content);
            }
            return !context.plain();
        }
    }

    private Members(Sink sink) {
        this.sink = sink;
        this.json = sink.json;
    }

    void end() {
        if (!notes.isEmpty()) {
            json.key(Hints.KEY).oneLine().beginObject();
            notes.forEach((key, writer) -> {
                json.key(key);
                writer.run();
            });
            json.endObject();
        }
        json.endObject();
    }

    void note(String key, String content, Runnable writer) {
        if (sink.keeps(content)) {
            notes.put(key, writer);
        }
    }

    Members text(String key, String value) {
        json.key(key).value(value);
        return this;
    }

    Members guid(UUID guid) {
        return text("GUID", guid.toString());
    }

    Members number(String key, int bits) {
        json.key(key).unsigned(bits);
        return this;
    }

    Members real(String key, float value) {
        json.key(key).value(value);
        return this;
    }

    /** A number by its name, if it has one. */
    Members word(String key, int number, List<String> words) {
        return number >= 0 && number < words.size() ? text(key, words.get(number)) : number(key, number);
    }

    Members flag(String key, int number) {
        json.key(key).value(number != 0);
        if (number >>> 1 != 0) {
            note(key, "the numbers of flags that are neither 0 nor 1", () -> json.unsigned(number));
        }
        return this;
    }

    Members reserved(int number) {
        if (number != 0) {
            note("Reserved", "reserved fields that are not 0", () -> json.unsigned(number));
        }
        return this;
    }

    <T> Members list(String key, List<T> items, Consumer<T> each) {
        json.key(key).array(items, each);
        return this;
    }

    <T> Members listUnlessEmpty(String key, List<T> items, Consumer<T> each) {
        return items.isEmpty() ? this : list(key, items, each);
    }

    Members parameter(String key, Parameter<?> parameter) {
        json.key(key);
        return value(key, parameter);
    }

    /** Writes a parameter as the next value, with its notes under a key. */
    Members value(String key, Parameter<?> parameter) {
        Source source = parameter.source();
        ValueType type = ValueType.of(parameter);
        boolean shown = parameter.isLiteral() || source instanceof Source.Computed || showsUnused(parameter);
        if (parameter.isLiteral()) {
            literal(parameter);
        } else {
            Members object = sink.begin().source(parameter);
            if (shown && !(source instanceof Source.Computed)) {
                json.key("Default Value");
                literal(parameter);
            }
            object.end();
        }
        boolean hidden = !shown && !parameter.value().equals(type == ValueType.STRING ? sink.fileName : type.zero());
        boolean retyped = source instanceof Source.CommandData data && Words.ofCommandData(data.type()) != type;
        Parameter.Extra extra = parameter.extra();
        boolean content = extra.patch() != null && sink.keeps("which parameters are set from an enum's value");
        content |= (extra.flags() != 0 || extra.truth() != 0) && sink.keeps("unknown bits of parameters");
        if (content || ((hidden || retyped) && !sink.context.plain())) {
            notes.put(key, () -> extras(parameter, hidden, retyped));
        }
        return this;
    }

    /** The tool shows an unused value unless Python takes it for false. */
    private static boolean showsUnused(Parameter<?> parameter) {
        Object value = parameter.value();
        if (value instanceof Float real) {
            return real != 0 && !(parameter.source() instanceof Source.Calculation);
        }
        return value instanceof Vector3 || !value.equals(ValueType.of(parameter).zero());
    }

    private void extras(Parameter<?> parameter, boolean hidden, boolean retyped) {
        Parameter.Extra extra = parameter.extra();
        json.beginObject();
        if (extra.patch() != null) {
            text("Class Name", extra.patch().enumClass());
            text("Value Name", extra.patch().valueName());
        }
        if (extra.flags() != 0) {
            text("Flags", Hex.of(Flags.of(parameter)));
        }
        if (extra.truth() != 0) {
            number("True", extra.truth());
        }
        if (retyped) {
            text("Type", Words.of(ValueType.of(parameter)));
        }
        if (hidden) {
            json.key("Unused");
            literal(parameter);
        }
        json.endObject();
    }

    void literal(Parameter<?> parameter) {
        Object value = parameter.value();
        switch (ValueType.of(parameter)) {
            case FLOAT -> json.value((float) value);
            case INT -> json.value((int) value);
            case BOOL -> json.value((boolean) value);
            case STRING -> json.value((String) value);
            case VECTOR -> json.value((Vector3) value);
        }
    }

    private Members source(Parameter<?> parameter) {
        Source source = parameter.source();
        if (source instanceof Source.Computed computed) {
            number("Expression Index", computed.index()).json.key("Input");
            literal(parameter);
        } else if (source instanceof Source.Calculation calculation) {
            calculation(calculation);
        } else {
            simpleSource(source, ValueType.of(parameter));
        }
        return select(parameter.select());
    }

    Members select(Select select) {
        return word("Select Flag", select.ordinal(), Words.SELECTS);
    }

    private Members simpleSource(Source source, ValueType type) {
        if (source instanceof Source.CommandData data) {
            return number("Command Data Type", data.type());
        }
        number("Blackboard Index", Flags.index(source));
        return source instanceof Source.Component component
                ? text("Type", Words.of(ValueType.VECTOR)).word("Axis", component.axis(), Words.AXES)
                : text("Type", Words.of(type));
    }

    Members calculation(Source.Calculation record) {
        json.key("Parameter");
        sink.begin().simpleSource(record.input(), ValueType.FLOAT).end();
        return real("Adjust Value", record.maxStep())
                .word("Calc Mode", record.mode(), Words.CALCULATION_MODES)
                .real("Default Value", record.initial())
                .real("Adjust Rate", record.scale())
                .real("Base Result", record.offset())
                .real("Min", record.min())
                .real("Max", record.max())
                .reserved(record.flags());
    }
}
