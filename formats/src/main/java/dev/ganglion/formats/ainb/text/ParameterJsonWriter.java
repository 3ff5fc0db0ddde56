package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import java.util.List;

/** Writes properties, inputs, outputs and attachments. */
final class ParameterJsonWriter {
    private final JsonWriter json;
    private final Extras.Writer extras;

    ParameterJsonWriter(JsonWriter json, Extras.Writer extras) {
        this.json = json;
        this.extras = extras;
    }

    void attachment(Attachment attachment) {
        json.beginObject().key("Name").value(attachment.name());
        json.key("Debug").unsigned(attachment.debug());
        byType("Properties", attachment.properties());
        json.endObject();
    }

    void byType(String key, List<? extends Parameter> parameters) {
        json.key(key).beginObject();
        for (int i = 0; i < parameters.size(); ) {
            ParameterType type = parameters.get(i).type();
            json.key(Words.TYPES.get(type.ordinal())).beginArray();
            while (i < parameters.size() && parameters.get(i).type() == type) {
                parameter(parameters.get(i++));
            }
            json.endArray();
        }
        json.endObject();
    }

    private void parameter(Parameter parameter) {
        String name = parameter.name();
        json.beginObject().key("Name").value(name);
        if (parameter instanceof Property property) {
            value(property.value());
            flags(name, property.binding(), property.flags());
            patch(name, property.value());
        } else if (parameter instanceof Input input) {
            value(input.value());
            feed(input);
            patch(name, input.value());
        } else if (parameter instanceof Output output) {
            if (output.type() == ParameterType.POINTER) {
                json.key("Classname").value(output.className());
            }
            json.key(Words.IS_OUTPUT).value(output.isRead());
        }
        extras.endObject();
    }

    private void patch(String name, ParameterValue value) {
        if (value instanceof ParameterValue.Int number) {
            extras.patch(name, number.patch());
        }
    }

    private void value(ParameterValue value) {
        if (value instanceof ParameterValue.Pointer pointer) {
            json.key("Classname").value(pointer.className());
        }
        json.key("Default Value");
        if (value instanceof ParameterValue.Int number) {
            json.value(extras.shown(number));
        } else if (value instanceof ParameterValue.Bool truth) {
            json.value(truth.value());
        } else if (value instanceof ParameterValue.Real real) {
            json.value(real.value());
        } else if (value instanceof ParameterValue.Str text) {
            json.value(text.value());
        } else if (value instanceof ParameterValue.Vector vector) {
            json.value(vector.value());
        } else {
            json.nullValue();
        }
    }

    private void feed(Input input) {
        if (input.feed() instanceof Source source) {
            source(input.name(), source);
        } else {
            json.key("Sources").array(input.feed().sources(), source -> {
                json.beginObject();
                source(input.name(), source);
                extras.endObject();
            });
        }
        if (input.setsBlackboard()) {
            json.key("Is Set Blackboard").value(true);
        }
    }

    private void source(String name, Source source) {
        json.key("Node Index").value(source.node()).key("Output Index").value(source.output());
        flags(name, source.binding(), source.flags());
    }

    private void flags(String name, Binding binding, ParameterFlags flags) {
        json.key("Flags").beginArray();
        if (flags.has(ParameterFlags.USES_DEFAULT)) {
            json.value(Words.USES_DEFAULT);
        }
        if (flags.has(ParameterFlags.IS_OUTPUT)) {
            json.value(Words.IS_OUTPUT);
        }
        json.endArray();
        if (binding instanceof Binding.ToExpression use) {
            json.key("Expression Index").value(use.index());
        } else if (binding instanceof Binding.ToBlackboard entry) {
            json.key("Blackboard Index").value(entry.index());
            if (entry.component() != Binding.Component.WHOLE) {
                json.key("Vector Component").value(entry.component().name());
            }
        }
        extras.flagBits(name, flags.unknown());
    }
}
