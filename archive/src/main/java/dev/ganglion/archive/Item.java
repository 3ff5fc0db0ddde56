package dev.ganglion.archive;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file on disk or a member of an archive. Its bytes are read and decompressed when first needed, then kept. */
public final class Item {
    private static final int HEAD = 4096;

    /** A file up to this size is simply read whole; a larger one is peeked at first. */
    private static final int SMALL = 2 << 20;

    private final Location location;
    private final @Nullable Item archive;
    private final Supplier<byte[]> source;
    private final long storedSize;
    private final ZstdDictionaries dictionaries;
    private byte @Nullable [] stored;
    private byte @Nullable [] content;
    private @Nullable Sarc sarc;

    private Item(
            Location location,
            @Nullable Item archive,
            Supplier<byte[]> source,
            long storedSize,
            ZstdDictionaries dictionaries) {
        this.location = location;
        this.archive = archive;
        this.source = source;
        this.storedSize = storedSize;
        this.dictionaries = dictionaries;
    }

    public static Item of(Path file, ZstdDictionaries dictionaries) {
        return new Item(Location.of(file), null, () -> Disk.read(file), Disk.size(file), dictionaries);
    }

    /** An item with bytes that are not, or not yet, at its location. */
    public static Item of(Location location, byte[] stored, ZstdDictionaries dictionaries) {
        return new Item(location, null, () -> stored, stored.length, dictionaries);
    }

    /** The file or member at a location. One that is absent is an error that offers the nearest name. */
    public static Item open(Location location, ZstdDictionaries dictionaries) {
        Item item = of(location.file(), dictionaries);
        for (String name : location.members()) {
            Item holder = item;
            item = holder.member(name).orElseThrow(() -> holder.noSuchMember(name));
        }
        return item;
    }

    private GanglionException noSuchMember(String name) {
        List<String> names = sarc().members().stream().map(Sarc.Member::name).toList();
        String advice = names.stream()
                .filter(other -> other.endsWith("/" + name.substring(name.lastIndexOf('/') + 1)))
                .findFirst()
                .or(() -> Spelling.nearest(name, names))
                .map(other -> "; did you mean '" + other + "'?")
                .orElse("; 'ganglion ls' lists its members");
        return GanglionException.io(location.toString(), "has no member '" + name + "'" + advice, null);
    }

    public Location location() {
        return location;
    }

    /** The archive that this is a member of. */
    public Optional<Item> archive() {
        return Optional.ofNullable(archive);
    }

    public long storedSize() {
        return storedSize;
    }

    /** The bytes as they are stored. */
    public synchronized byte[] stored() {
        if (stored == null) {
            stored = source.get();
        }
        return stored;
    }

    /** The start of the stored bytes: enough for two blocks of zstd, without reading a large file whole. */
    private byte[] storedHead() {
        return storedSize > SMALL
                        && archive == null
                        && stored == null
                        && Files.isRegularFile(location.file())
                        && Disk.size(location.file()) == storedSize
                ? Disk.head(location.file(), 1 << 19)
                : stored();
    }

    public Compression compression() {
        return located(() -> Compression.of(storedHead()));
    }

    /** The decompressed size. It is taken from the header where that states it. */
    public long size() {
        Compression compression = compression();
        if (compression instanceof Compression.WithZstd) {
            long stated = ZstdFrames.Header.of(storedHead()).size();
            return stated >= 0 ? stated : content().length;
        }
        return compression instanceof Compression.WithYaz0 ? Yaz0.size(storedHead()) : storedSize;
    }

    /** The decompressed bytes. */
    public synchronized byte[] content() {
        if (content == null) {
            Compression compression = compression();
            content = located(() -> compression instanceof Compression.WithZstd zstd
                    ? ZstdFrames.decode(stored(), dictionaries.get(zstd.dictionary(), location.file()))
                    : compression instanceof Compression.WithYaz0 ? Yaz0.decode(stored()) : stored());
        }
        return content;
    }

    /** The content of a small file, or the first bytes of a large one's: enough to tell what it is. */
    public synchronized byte[] head() {
        if (content != null) {
            return content;
        }
        Compression compression = compression();
        if (compression instanceof Compression.WithZstd zstd) {
            long stated = ZstdFrames.Header.of(storedHead()).size();
            return stated >= 0 && stated <= SMALL
                    ? content()
                    : located(() ->
                            ZstdFrames.head(storedHead(), dictionaries.get(zstd.dictionary(), location.file()), HEAD));
        }
        if (size() <= SMALL) {
            return content();
        }
        return compression instanceof Compression.WithYaz0
                ? located(() -> Yaz0.head(storedHead(), HEAD))
                : Arrays.copyOf(storedHead(), HEAD);
    }

    public boolean isArchive() {
        return Sarc.recognises(head());
    }

    public synchronized Sarc sarc() {
        if (sarc == null) {
            if (!isArchive()) {
                throw GanglionException.io(location.toString(), "is not an archive, so no path leads into it", null);
            }
            Limits.check(
                    location.members().size() + 1L,
                    Limits.ARCHIVES,
                    "archives within archives",
                    Place.ofLocation(location.toString()));
            sarc = located(() -> Sarc.read(content()));
        }
        return sarc;
    }

    /** The members of this archive, sorted by name. Each call gives fresh items, which hold no bytes yet. */
    public List<Item> members() {
        return sarc().members().stream()
                .sorted(Comparator.comparing(Sarc.Member::name))
                .map(this::itemFor)
                .toList();
    }

    /** The member of a name, or failing that of the name in another letter case or with the other slashes. */
    public Optional<Item> member(String name) {
        String loose = name.replace('\\', '/');
        return sarc().member(name)
                .or(() -> sarc().members().stream()
                        .filter(member -> member.name().replace('\\', '/').equalsIgnoreCase(loose)
                                || member.name().equalsIgnoreCase("/" + loose))
                        .findFirst())
                .map(this::itemFor);
    }

    /** The member of exactly this name. */
    public Optional<Item> exactMember(String name) {
        return sarc().member(name).map(this::itemFor);
    }

    private Item itemFor(Sarc.Member member) {
        return new Item(location.member(member.name()), this, () -> sarc().bytes(member), member.size(), dictionaries);
    }

    /** The bytes to store for new content: compressed as this item is, or its own bytes if nothing changed. */
    public byte[] storedFor(byte[] newContent) {
        return Arrays.equals(newContent, content())
                ? stored()
                : located(() -> compression().compress(newContent, dictionaries, location.file()));
    }

    /**
     * This archive's content with members replaced or added, and others removed. All else keeps its bytes.
     *
     * @param changed the bytes to store, by member name
     */
    public byte[] contentWith(Map<String, byte[]> changed, Set<String> removed) {
        Map<String, byte[]> members = new LinkedHashMap<>();
        sarc().members().forEach(member -> members.put(member.name(), sarc().bytes(member)));
        boolean differs = members.keySet().removeAll(removed);
        Map<String, byte[]> added = new HashMap<>(changed);
        added.keySet().removeAll(members.keySet());
        for (Map.Entry<String, byte[]> change : changed.entrySet()) {
            differs |= !Arrays.equals(members.put(change.getKey(), change.getValue()), change.getValue());
        }
        return differs ? located(() -> SarcLayout.of(sarc()).edited(added).write(members)) : content();
    }

    private <T> T located(Supplier<T> work) {
        try {
            return work.get();
        } catch (GanglionException e) {
            throw e.in(location.toString());
        }
    }

    @Override
    public String toString() {
        return location.toString();
    }
}
