package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * All the state of a context. It is big-endian; a text is a 32-bit length and UTF-8, and a list a 32-bit count and its
 * items. Version 1 lacks what is marked with a star.
 *
 * <pre>
 * "GBTS", u8 version, cursor
 * list of {text flag}, list of {text timer, f32 seconds}, list of {text entry, value}
 * * list of cursor, for the lanes
 * * list of {place, text key, u8 started, list of s64, value}, for the rules that remember something
 * * list of s64: the clock and the random state
 * * u32 CRC-32 of all before it
 *
 * cursor: u8 bits (1: first run, 2: in mid-action), place
 * place:  list of {text id, u32 position}, text kind, text name, * list of {text parameter, text value}
 * value:  'b' u8 | 'i' s32 | 'f' f32 | 's' text | * 'o' a codec's bytes, as a text | * 'n'
 * </pre>
 */
record Snapshot(Position position, Memory memory) {
    private static final int MAGIC = 0x47425453;
    private static final int VERSION = 2;
    private static final int FIRST_RUN = 1;
    private static final int MID_ACTION = 2;

    static boolean recognises(byte[] bytes) {
        return bytes.length >= 4 && ByteBuffer.wrap(bytes).getInt() == MAGIC;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    byte[] toBytes(@Nullable SnapshotCodec codec) {
        Writer out = new Writer(codec);
        out.number(MAGIC, 4).number(VERSION, 1).cursor(position.cursors().get(0));
        out.list(memory.flags == null ? List.of() : memory.flags.toSet(), out::text);
        out.list(
                (memory.timers == null ? Map.<String, Float>of() : memory.timers.toMap()).entrySet(),
                timer -> out.text(timer.getKey()).number(Float.floatToRawIntBits(timer.getValue()), 4));
        out.list(
                (memory.table == null ? Map.<String, Object>of() : memory.table.toMap()).entrySet(),
                entry -> out.text(entry.getKey()).value("the table's entry", entry.getKey(), entry.getValue()));
        out.list(position.cursors().subList(1, position.cursors().size()), out::cursor);
        out.list(
                position.parts(),
                part -> out.place(part.place())
                        .text(part.key())
                        .number(part.started() ? 1 : 0, 1)
                        .list(part.slots(), slot -> out.number(slot, 8))
                        .value("the state of the rule", part.key(), part.state()));
        out.list(position.shared(), slot -> out.number(slot, 8));
        return out.number(checksum(out.bytes.toByteArray(), out.bytes.size()), 4)
                .bytes
                .toByteArray();
    }

    private record Writer(
            ByteArrayOutputStream bytes, @Nullable SnapshotCodec codec) {
        Writer(@Nullable SnapshotCodec codec) {
            this(new ByteArrayOutputStream(), codec);
        }

        Writer number(long value, int size) {
            bytes.write(ByteBuffer.allocate(8).putLong(value).array(), 8 - size, size);
            return this;
        }

        Writer text(String text) {
            return counted(text.getBytes(UTF_8));
        }

        Writer counted(byte[] content) {
            number(content.length, 4).bytes.writeBytes(content);
            return this;
        }

        <T> Writer list(Collection<T> items, Consumer<T> write) {
            number(items.size(), 4);
            items.forEach(write);
            return this;
        }

        void cursor(Position.Cursor cursor) {
            number((cursor.firstRun() ? FIRST_RUN : 0) | (cursor.midAction() ? MID_ACTION : 0), 1)
                    .place(cursor.place());
        }

        Writer place(Bookmark place) {
            return list(place.path(), level -> text(level.id()).number(level.position(), 4))
                    .text(place.kind())
                    .text(place.action())
                    .list(
                            Objects.requireNonNullElse(place.parameters(), Map.<String, String>of())
                                    .entrySet(),
                            parameter -> text(parameter.getKey()).text(parameter.getValue()));
        }

        void value(String what, String key, @Nullable Object value) {
            if (value == null) {
                number('n', 1);
            } else if (value instanceof Boolean truth) {
                number('b', 1).number(truth ? 1 : 0, 1);
            } else if (value instanceof Integer whole) {
                number('i', 1).number(whole, 4);
            } else if (value instanceof Float real) {
                number('f', 1).number(Float.floatToRawIntBits(real), 4);
            } else if (value instanceof String text) {
                number('s', 1).text(text);
            } else {
                byte[] encoded = codec == null ? null : codec.encode(key, value);
                if (encoded == null) {
                    throw new BehaviorTreeException(
                            BehaviorTreeException.Kind.SAVED_STATE,
                            Location.NOWHERE,
                            "cannot save " + what + " '" + key + "': give snapshot a codec that takes a "
                                    + value.getClass().getName());
                }
                number('o', 1).counted(encoded);
            }
        }
    }

    static Snapshot read(byte[] bytes, @Nullable SnapshotCodec codec) {
        if (!recognises(bytes)) {
            throw EngineSave.refused("a snapshot starts with 'GBTS', and these bytes do not");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(4);
        try {
            int version = in.get() & 0xFF;
            if (version < 1 || version > VERSION) {
                throw EngineSave.refused("expected a snapshot of version 1 or " + VERSION + ", found " + version);
            }
            if (version > 1 && checksum(bytes, bytes.length - 4) != in.getInt(bytes.length - 4)) {
                throw EngineSave.refused("the snapshot is damaged or cut short: its checksum does not match");
            }
            return new Reader(in.limit(bytes.length - (version > 1 ? 4 : 0)), version, codec).snapshot();
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            throw damaged(in);
        }
    }

    private record Reader(
            ByteBuffer in, int version, @Nullable SnapshotCodec codec) {
        Snapshot snapshot() {
            List<Position.Cursor> cursors = new ArrayList<>(List.of(cursor()));
            Memory memory = new Memory();
            list(this::text).forEach(flag -> memory.flags().set(flag, true));
            list(() -> Map.entry(text(), in.getFloat()))
                    .forEach(timer -> memory.timers().start(timer.getKey(), timer.getValue()));
            for (int left = count(); left > 0; left--) {
                String name = text();
                Optional.ofNullable(value(name))
                        .ifPresent(value -> memory.table().setObject(name, value));
            }
            cursors.addAll(newer(this::cursor));
            Position position = new Position(cursors, newer(this::part), newer(in::getLong));
            if (in.hasRemaining() || position.shared().size() > Control.FIRST_FREE) {
                throw damaged(in);
            }
            return new Snapshot(position, memory);
        }

        private Position.Cursor cursor() {
            int bits = in.get();
            return new Position.Cursor(place(), (bits & FIRST_RUN) != 0, (bits & MID_ACTION) != 0);
        }

        private Position.Part part() {
            Bookmark place = place();
            String key = text();
            return new Position.Part(place, key, in.get() != 0, list(in::getLong), value(key));
        }

        private Bookmark place() {
            return new Bookmark(
                    list(() -> new Bookmark.Level(text(), in.getInt() & Integer.MAX_VALUE)),
                    text(),
                    text(),
                    version == 1
                            ? null
                            : list(() -> Map.entry(text(), text())).stream()
                                    .collect(Collectors.toMap(
                                            Map.Entry::getKey, Map.Entry::getValue, (first, last) -> last)));
        }

        private @Nullable Object value(String key) {
            return switch (in.get()) {
                case 'n' -> null;
                case 'b' -> Boolean.valueOf(in.get() != 0);
                case 'i' -> Integer.valueOf(in.getInt());
                case 'f' -> Float.valueOf(in.getFloat());
                case 's' -> text();
                case 'o' -> {
                    if (codec == null) {
                        throw EngineSave.refused(
                                "'" + key + "' is an object of the game; give restoreSnapshot the codec that saved it");
                    }
                    yield codec.decode(key, counted());
                }
                default -> throw damaged(in);
            };
        }

        private <T> List<T> newer(Supplier<T> item) {
            return version == 1 ? List.of() : list(item);
        }

        private <T> List<T> list(Supplier<T> item) {
            return Stream.generate(item).limit(count()).toList();
        }

        private int count() {
            int count = in.getInt();
            if (count < 0 || count > in.remaining()) {
                throw damaged(in);
            }
            return count;
        }

        private byte[] counted() {
            byte[] bytes = new byte[count()];
            in.get(bytes);
            return bytes;
        }

        private String text() {
            return new String(counted(), UTF_8);
        }
    }

    private static BehaviorTreeException damaged(ByteBuffer in) {
        return EngineSave.refused("the snapshot is damaged or cut short near byte " + in.position());
    }
}
