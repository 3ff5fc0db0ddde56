package dev.ganglion.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.ResourceSize.Platform;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** A resource size table: RSTB of Breath of the Wild or RESTBL of Tears of the Kingdom. Immutable. */
public final class SizeTable {
    private static final int RSTB_NAME = 128;

    private final Platform platform;
    private final int nameWidth;
    /** Each hash in the high half and its size in the low, sorted unsigned. */
    private final long[] hashed;

    private final Map<String, Long> named;

    private SizeTable(Platform platform, int nameWidth, long[] hashed, Map<String, Long> named) {
        this.platform = platform;
        this.nameWidth = nameWidth;
        this.hashed = hashed;
        this.named = named;
    }

    public static SizeTable empty(Platform platform) {
        return new SizeTable(platform, platform == Platform.TOTK ? 160 : RSTB_NAME, new long[0], Map.of());
    }

    public static boolean recognises(byte[] content) {
        return ByteReader.startsWith(content, "RSTB") || ByteReader.startsWith(content, "RESTBL");
    }

    public static SizeTable read(byte[] content) {
        ByteReader in = ByteReader.littleEndian(content);
        if (ByteReader.startsWith(content, "RESTBL")) {
            int version = in.skip(6).s32();
            if (version != 1) {
                throw GanglionException.unsupported(in.place(6), "expected size table version 1, found " + version);
            }
            int width = in.s32();
            if (width < 1 || width > 4096) {
                throw in.damaged(10, "expected names about 160 bytes wide, found " + width);
            }
            return entries(in, Platform.TOTK, width);
        }
        in.magic("RSTB");
        boolean little = 12 + 8 * in.u32At(4) + 132 * in.u32At(8) == content.length;
        return little
                ? entries(in, Platform.BOTW_SWITCH, RSTB_NAME)
                : entries(ByteReader.of(content, ByteOrder.BIG_ENDIAN).skip(4), Platform.BOTW_WII_U, RSTB_NAME);
    }

    private static SizeTable entries(ByteReader in, Platform platform, int width) {
        long hashes = in.u32();
        long names = in.u32();
        if (8 * hashes + (width + 4L) * names != in.remaining()) {
            throw in.damaged(
                    in.position() - 8L, "the size table's counts do not match its length; it is cut short or damaged");
        }
        long[] hashed = new long[(int) hashes];
        for (int i = 0; i < hashed.length; i++) {
            hashed[i] = (in.u32() << 32) | in.u32();
        }
        Map<String, Long> named = new LinkedHashMap<>();
        for (int i = 0; i < names; i++) {
            named.merge(
                    in.slice(in.position(), width, "a name").stringAt(0),
                    in.skip(width).u32(),
                    Math::max);
        }
        return new SizeTable(platform, width, sorted(hashed), named);
    }

    private static long[] sorted(long[] entries) {
        return Arrays.stream(entries)
                .map(e -> e ^ Long.MIN_VALUE)
                .sorted()
                .map(e -> e ^ Long.MIN_VALUE)
                .toArray();
    }

    public Platform platform() {
        return platform;
    }

    public int size() {
        return hashed.length + named.size();
    }

    private int indexOf(int hash) {
        int low = 0;
        int high = hashed.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (Integer.compareUnsigned((int) (hashed[middle] >>> 32), hash) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < hashed.length && (int) (hashed[low] >>> 32) == hash ? low : -1;
    }

    /** A resource's size. If it has both kinds of entry, the lesser, since the game may take either. */
    public OptionalLong get(String name) {
        int index = indexOf(KeyNames.hash(name));
        long size = Math.min(
                index < 0 ? Long.MAX_VALUE : hashed[index] & 0xFFFF_FFFFL, named.getOrDefault(name, Long.MAX_VALUE));
        return size == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(size);
    }

    /** Visits every entry: those by hash, keyed {@code 0x0123abcd}, then those by name. */
    public void forEach(BiConsumer<String, Long> visitor) {
        for (long entry : hashed) {
            visitor.accept(keyOf((int) (entry >>> 32)), entry & 0xFFFF_FFFFL);
        }
        named.forEach(visitor);
    }

    /** The key that {@link #forEach} gives an entry by hash. */
    public static String keyOf(int hash) {
        return "0x" + HexFormat.of().toHexDigits(hash);
    }

    /** The size under a key of {@link #forEach}. */
    public OptionalLong entry(String key) {
        Long size = named.get(key);
        if (size != null || !key.startsWith("0x") || key.length() != 10) {
            return size == null ? OptionalLong.empty() : OptionalLong.of(size);
        }
        int index = indexOf(HexFormat.fromHexDigits(key, 2, 10));
        return index < 0 ? OptionalLong.empty() : OptionalLong.of(hashed[index] & 0xFFFF_FFFFL);
    }

    /** A table in which these resources have at least these sizes. None is lowered: a hash may serve two names. */
    public SizeTable raised(Map<String, Long> sizes) {
        Map<String, Long> names = new LinkedHashMap<>(named);
        long[] more = new long[sizes.size()];
        int count = 0;
        for (Map.Entry<String, Long> size : sizes.entrySet()) {
            if (size.getValue() > 0xFFFF_FFFFL) {
                throw GanglionException.invalid(
                        Place.NOWHERE, size.getKey() + " needs more than the size table can hold");
            }
            int hash = KeyNames.hash(size.getKey());
            boolean hasName =
                    names.computeIfPresent(size.getKey(), (name, old) -> Math.max(old, size.getValue())) != null;
            if (!hasName || indexOf(hash) >= 0) {
                more[count++] = ((long) hash << 32) | size.getValue();
            }
        }
        return with(Arrays.copyOf(more, count), names);
    }

    /** A table with every entry of both, each at the greater size. */
    public SizeTable union(SizeTable other) {
        Map<String, Long> names = new TreeMap<>((a, b) -> Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8)));
        names.putAll(named);
        other.named.forEach((name, size) -> names.merge(name, size, Math::max));
        return with(other.hashed, names);
    }

    private SizeTable with(long[] more, Map<String, Long> names) {
        long[] all = Arrays.copyOf(hashed, hashed.length + more.length);
        System.arraycopy(more, 0, all, hashed.length, more.length);
        long[] sorted = sorted(all);
        long[] greatest = IntStream.range(0, sorted.length)
                .filter(i -> i + 1 == sorted.length || sorted[i] >>> 32 != sorted[i + 1] >>> 32)
                .mapToLong(i -> sorted[i])
                .toArray();
        return new SizeTable(platform, nameWidth, greatest, names);
    }

    public byte[] write() {
        ByteOrder order = platform == Platform.BOTW_WII_U ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        ByteWriter out = new ByteWriter(order, 8 * hashed.length + 8192, Limits.FILE);
        if (platform == Platform.TOTK) {
            out.utf8("RESTBL").s32(1).s32(nameWidth);
        } else {
            out.utf8("RSTB");
        }
        out.s32(hashed.length).s32(named.size());
        for (long entry : hashed) {
            out.s32((int) (entry >>> 32)).s32((int) entry);
        }
        named.forEach((name, size) -> {
            int length = name.getBytes(UTF_8).length;
            Limits.check(length, nameWidth - 1, "bytes in a size table's name", Place.NOWHERE);
            out.utf8(name).zeros(nameWidth - length).s32(size.intValue());
        });
        return out.toArray();
    }

    /** This table with nothing below another's, or missing from it. If that holds already, it is this very table. */
    public SizeTable atLeast(SizeTable other) {
        SizeTable both = union(other);
        return Arrays.equals(both.hashed, hashed) && both.named.equals(named) ? this : both;
    }
}
