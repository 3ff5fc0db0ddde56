package dev.ganglion.studio;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;

/** An answer to a request. */
record Reply(int status, String type, Bytes body) {
    static Reply json(int status, Mapping object) {
        return new Reply(
                status,
                "application/json; charset=utf-8",
                Bytes.of(new JsonWriter(0, 4096).value(object).toBytes()));
    }

    static Reply error(int status, String message) {
        return json(status, Mapping.builder().put("error", message).build());
    }
}
