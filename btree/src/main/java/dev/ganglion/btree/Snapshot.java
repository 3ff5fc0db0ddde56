package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All the state of a context. Version 1 is big-endian, and a text is a 32-bit length and UTF-8:
 *
 * <pre>
 * "GBTS", u8 version, u8 bits (1: first run, 2: in mid-action)
 * u32 count, each {text id, u32 position}; text kind; text action
 * u32 count, each {text flag}
 * u32 count, each {text timer, f32 seconds}
 * u32 count, each {text entry, 'b' u8 | 'i' s32 | 'f' f32 | 's' text}
 * </pre>
 */
record Snapshot(Bookmark place, boolean firstRun, boolean midAction, Memory memory) {
    private static final int MAGIC = 0x47425453;
    private static final int VERSION = 1;
    private static final int FIRST_RUN = 1;
    private static final int MID_ACTION = 2;

    static boolean recognises(byte[] bytes) {
        return bytes.length >= 4 && ByteBuffer.wrap(bytes).getInt() == MAGIC;
    }

    byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(MAGIC);
            out.writeByte(VERSION);
            out.writeByte((firstRun ? FIRST_RUN : 0) | (midAction ? MID_ACTION : 0));
            out.writeInt(place.path().size());
            for (Bookmark.Level level : place.path()) {
                writeText(out, level.id());
                out.writeInt(level.position());
            }
            writeText(out, place.kind());
            writeText(out, place.action());
            writeMemory(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void writeMemory(DataOutputStream out) throws IOException {
        Set<String> flags = memory.flags().toSet();
        out.writeInt(flags.size());
        for (String flag : flags) {
            writeText(out, flag);
        }
        Map<String, Float> timers = memory.timers().toMap();
        out.writeInt(timers.size());
        for (Map.Entry<String, Float> timer : timers.entrySet()) {
            writeText(out, timer.getKey());
            out.writeFloat(timer.getValue());
        }
        Map<String, Object> table = memory.table().toMap();
        out.writeInt(table.size());
        for (Map.Entry<String, Object> entry : table.entrySet()) {
            writeText(out, entry.getKey());
            if (entry.getValue() instanceof Boolean value) {
                out.writeByte('b');
                out.writeBoolean(value);
            } else if (entry.getValue() instanceof Integer value) {
                out.writeByte('i');
                out.writeInt(value);
            } else if (entry.getValue() instanceof Float value) {
                out.writeByte('f');
                out.writeFloat(value);
            } else {
                out.writeByte('s');
                writeText(out, entry.getValue().toString());
            }
        }
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static Snapshot read(byte[] bytes) {
        if (!recognises(bytes)) {
            throw EngineSave.refused("a snapshot starts with 'GBTS', and these bytes do not");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(4);
        try {
            int version = in.get() & 0xFF;
            if (version != VERSION) {
                throw EngineSave.refused("expected a snapshot of version " + VERSION + ", found " + version);
            }
            int bits = in.get();
            List<Bookmark.Level> path = new ArrayList<>();
            for (int left = readCount(in); left > 0; left--) {
                path.add(new Bookmark.Level(readText(in), in.getInt() & Integer.MAX_VALUE));
            }
            Bookmark place = new Bookmark(path, readText(in), readText(in));
            Memory memory = readMemory(in);
            if (in.hasRemaining()) {
                throw damaged(in);
            }
            boolean midAction = (bits & MID_ACTION) != 0 && place.kind().equals(Rule.Kind.ACTION.toString());
            return new Snapshot(place, (bits & FIRST_RUN) != 0, midAction, memory);
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            throw damaged(in);
        }
    }

    private static Memory readMemory(ByteBuffer in) {
        Memory memory = new Memory();
        for (int left = readCount(in); left > 0; left--) {
            memory.flags().set(readText(in), true);
        }
        for (int left = readCount(in); left > 0; left--) {
            memory.timers().start(readText(in), in.getFloat());
        }
        for (int left = readCount(in); left > 0; left--) {
            String name = readText(in);
            switch (in.get()) {
                case 'b' -> memory.table().set(name, in.get() != 0);
                case 'i' -> memory.table().set(name, in.getInt());
                case 'f' -> memory.table().set(name, in.getFloat());
                case 's' -> memory.table().set(name, readText(in));
                default -> throw damaged(in);
            }
        }
        return memory;
    }

    private static int readCount(ByteBuffer in) {
        int count = in.getInt();
        if (count < 0 || count > in.remaining()) {
            throw damaged(in);
        }
        return count;
    }

    private static String readText(ByteBuffer in) {
        byte[] bytes = new byte[readCount(in)];
        in.get(bytes);
        return new String(bytes, UTF_8);
    }

    private static BehaviorTreeException damaged(ByteBuffer in) {
        return EngineSave.refused("the snapshot is damaged or cut short near byte " + in.position());
    }
}
