package dev.ganglion.toolkit.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Limits;
import dev.ganglion.core.bytes.ByteWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** An index is a ZIP file of parts that are written once, so that a command inflates only what it asks for. */
final class Parts {
    private Parts() {}

    /** A part that is being made, of numbers and texts. */
    static final class Out {
        private final ByteWriter bytes = new ByteWriter(ByteOrder.BIG_ENDIAN, 1024, Limits.FILE);

        Out number(int value) {
            bytes.s32(value);
            return this;
        }

        Out text(String text) {
            byte[] utf8 = text.getBytes(UTF_8);
            bytes.s32(utf8.length).bytes(utf8);
            return this;
        }

        <T> Out list(Collection<T> items, Consumer<T> write) {
            number(items.size());
            items.forEach(write);
            return this;
        }
    }

    /** A part that is being read. */
    record In(ByteBuffer bytes) {
        int number() {
            return bytes.getInt();
        }

        String text() {
            int length = number();
            byte[] text = new byte[length];
            bytes.get(text);
            return new String(text, UTF_8);
        }

        int[] numbers() {
            int[] numbers = new int[number()];
            Arrays.setAll(numbers, i -> number());
            return numbers;
        }

        <T> List<T> list(Supplier<T> read) {
            int count = bytes.hasRemaining() ? number() : 0;
            List<T> items = new ArrayList<>(count);
            while (items.size() < count) {
                items.add(read.get());
            }
            return items;
        }
    }

    static Map<String, byte[]> finished(Map<String, Out> parts) {
        Map<String, byte[]> all = new TreeMap<>();
        parts.forEach((name, part) -> all.put(name, part.bytes.toArray()));
        return all;
    }

    static byte[] zip(Map<String, byte[]> parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(1);
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** One part of a file, which must be there and sound. */
    static byte[] read(Path file, String name) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry entry = zip.getEntry(name);
            byte[] content =
                    entry == null ? new byte[0] : zip.getInputStream(entry).readAllBytes();
            CRC32 crc = new CRC32();
            crc.update(content);
            if (entry == null || crc.getValue() != entry.getCrc()) {
                throw new IOException("the index is damaged");
            }
            return content;
        }
    }
}
