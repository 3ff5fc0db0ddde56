package dev.ganglion.core.bytes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A pool of NUL-terminated strings being written: each once, in order of first use. */
public final class StringPool {
    private final Map<String, Integer> offsets = new HashMap<>();
    private final List<String> strings = new ArrayList<>();
    private final ByteWriter bytes = ByteWriter.littleEndian(512);
    private final TreeMap<Integer, String> strays = new TreeMap<>();

    /** Has these strings added, used or not, when the pool reaches their positions. See {@link StringTable#order}. */
    public StringPool withStrays(Map<Integer, String> byPosition) {
        strays.putAll(byPosition);
        return this;
    }

    private void addStrays(boolean all) {
        while (!strays.isEmpty() && (all || strays.firstKey() <= strings.size())) {
            append(strays.pollFirstEntry().getValue());
        }
    }

    /** The offset of a string, which is added if it is new. */
    public int offsetOf(String text) {
        Integer known = offsets.get(text);
        if (known == null && !strays.isEmpty()) {
            addStrays(false);
            known = offsets.get(text);
        }
        return known != null ? known : append(text);
    }

    /** Adds a string even if the pool has it, as some tools do. Later uses still get the first. */
    public int append(String text) {
        int offset = bytes.position();
        bytes.string(text);
        offsets.putIfAbsent(text, offset);
        strings.add(text);
        return offset;
    }

    /** The strings so far, in order. */
    public List<String> strings() {
        return Collections.unmodifiableList(strings);
    }

    public int size() {
        return bytes.position();
    }

    public void writeTo(ByteWriter out) {
        addStrays(true);
        out.bytes(bytes);
    }
}
