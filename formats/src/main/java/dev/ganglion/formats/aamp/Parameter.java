package dev.ganglion.formats.aamp;

import dev.ganglion.core.KeyNames;

/**
 * One typed value under its key.
 *
 * @param key the {@linkplain KeyNames#hash hash} of the name
 */
public record Parameter(int key, ParameterValue value) {
    public static Parameter of(String name, ParameterValue value) {
        return new Parameter(KeyNames.hash(name), value);
    }
}
