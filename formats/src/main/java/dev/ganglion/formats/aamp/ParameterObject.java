package dev.ganglion.formats.aamp;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.binary.Members;
import java.util.List;
import java.util.Optional;

/**
 * A sequence of parameters. Order is data. Look-ups take the first match, as the game does.
 *
 * @param key the {@linkplain KeyNames#hash hash} of the name
 */
public record ParameterObject(int key, List<Parameter> parameters) {
    public ParameterObject {
        parameters = Members.copyOf(parameters);
    }

    public static ParameterObject of(String name, Parameter... parameters) {
        return new ParameterObject(KeyNames.hash(name), List.of(parameters));
    }

    public Optional<ParameterValue> get(String name) {
        return get(KeyNames.hash(name));
    }

    public Optional<ParameterValue> get(int hash) {
        return Keyed.find(parameters, Parameter::key, hash).map(Parameter::value);
    }

    /** A copy with this value in place of the one of that name, or else at the end. */
    public ParameterObject with(String name, ParameterValue value) {
        return new ParameterObject(key, Keyed.put(parameters, Parameter::key, Parameter.of(name, value)));
    }

    public ParameterObject without(String name) {
        return new ParameterObject(key, Keyed.remove(parameters, Parameter::key, KeyNames.hash(name)));
    }
}
