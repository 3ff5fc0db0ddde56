package dev.ganglion.formats.i76.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.formats.i76.Chunk;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a mission that have chunks of their own, and where they belong. */
public enum Part {
    REVISION("WDEF", "WREV"),
    WORLD("WDEF", "WRLD"),
    ZONE_MAP("TDEF", "ZMAP"),
    ZONE("TDEF", "ZONE"),
    ROADS("RDEF", "RSEG"),
    OBJECTS("ODEF", "OBJ\0"),
    FENCES("LDEF", "OBJ\0"),
    SCRIPT("ADEF", "FSM\0");

    public static final String MAGIC = "BWD2";
    public static final String EXIT = "EXIT";
    public static final List<String> GROUPS = List.of("WDEF", "TDEF", "RDEF", "ODEF", "LDEF", "ADEF");

    private static final List<Part> ALL = List.of(values());

    private final String group;
    private final String tag;

    Part(String group, String tag) {
        this.group = group;
        this.tag = tag;
    }

    public String group() {
        return group;
    }

    public String tag() {
        return tag;
    }

    /** Whether it is a chunk for each item of a list. */
    public boolean isList() {
        return this == ROADS || this == OBJECTS || this == FENCES;
    }

    /** The part that a chunk holds. Any fourth byte may follow {@code FSM}. */
    public static @Nullable Part of(String group, String tag) {
        for (Part part : ALL) {
            if (part.group.equals(group) && (part == SCRIPT ? tag.startsWith("FSM") : part.tag.equals(tag))) {
                return part;
            }
        }
        return null;
    }

    /** A tag as people write it. */
    public static String spell(String tag) {
        return tag.endsWith("\0") ? tag.substring(0, tag.length() - 1) : tag;
    }

    public static List<Chunk> usualChunks() {
        Chunk exit = new Chunk.Raw(EXIT, Bytes.EMPTY);
        return List.of(
                new Chunk.Raw(MAGIC, Bytes.EMPTY),
                revision("REV\0", 2),
                group("WDEF", REVISION.place(), WORLD.place(), exit),
                group("TDEF", revision("TREV", 4), ZONE_MAP.place(), ZONE.place(), exit, exit),
                group("RDEF", revision("RREV", 1), ROADS.place(), exit, exit, exit, exit),
                group("ODEF", revision("OREV", 3), OBJECTS.place(), exit),
                group("LDEF", revision("LREV", 1), FENCES.place(), exit),
                group("ADEF", revision("AREV", 1), SCRIPT.place(), exit),
                exit);
    }

    /** The children of a group with a place for this part added, before the first {@code EXIT}. */
    List<Chunk> addedTo(List<Chunk> children) {
        List<Chunk> more = new ArrayList<>(children);
        int at = 0;
        while (at < more.size() && !more.get(at).tag().equals(EXIT) && !comesBefore(more.get(at))) {
            at++;
        }
        more.add(at, place());
        return more;
    }

    private boolean comesBefore(Chunk chunk) {
        Part other = of(group, chunk.tag());
        return other != null && other.compareTo(this) > 0;
    }

    private Chunk place() {
        return Chunk.Content.of(tag);
    }

    private static Chunk group(String tag, Chunk... children) {
        return new Chunk.Group(tag, List.of(children));
    }

    private static Chunk revision(String tag, int number) {
        return new Chunk.Raw(tag, Bytes.of(new byte[] {(byte) number, 0, 0, 0}));
    }
}
