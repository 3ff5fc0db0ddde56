package dev.ganglion.formats.i76;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The {@code WRLD} chunk.
 *
 * @param revision 9 for Gold and Nitro; 8 for the builds of 1997, which has no room for {@link Asset#HORIZON}
 * @param assets the names of files; those that are empty are left out
 * @param surfaces one for each of the terrain's eight surfaces
 * @param title the name in the list of arenas
 */
public record WorldSettings(
        int revision,
        int musicTrack,
        Map<Asset, String> assets,
        int hour,
        List<Surface> surfaces,
        int viewDistance,
        String title) {
    public static final int OLD_REVISION = 8;
    public static final int GOLD_REVISION = 9;
    public static final int SURFACES = 8;

    /** The files that a world names, in the order in which they are stored. */
    public enum Asset {
        INTRO,
        OUTRO,
        PALETTE,
        LUMA,
        TRANSLUCENCY,
        OBJECTIVES,
        SKY,
        SCROUNGE,
        GROUND,
        MAP,
        HORIZON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** How one kind of ground drives. */
    public record Surface(float grip, float drag, float bump, int unused, int damage) {}

    public WorldSettings {
        Map<Asset, String> named = new EnumMap<>(Asset.class);
        named.putAll(assets);
        named.values().removeIf(String::isEmpty);
        assets = Collections.unmodifiableMap(named);
        surfaces = List.copyOf(surfaces);
    }

    /** The file's name, or an empty text. */
    public String asset(Asset asset) {
        return assets.getOrDefault(asset, "");
    }

    public WorldSettings withRevision(int other) {
        return new WorldSettings(other, musicTrack, assets, hour, surfaces, viewDistance, title);
    }
}
