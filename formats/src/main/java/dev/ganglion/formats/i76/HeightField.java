package dev.ganglion.formats.i76;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;

/** The ground of a mission: a {@code .ter} file laid out by the mission's {@link Terrain}. */
public final class HeightField {
    /** Metres between samples. */
    public static final int SPACING = 5;

    private static final int SAMPLES = 128;
    private static final int ZONE_BYTES = SAMPLES * SAMPLES * 2;

    private final Bytes zoneMap;
    private final Bytes samples;

    private HeightField(Bytes zoneMap, Bytes samples) {
        this.zoneMap = zoneMap;
        this.samples = samples;
    }

    /** Takes the bytes of a {@code .ter}, which must hold as many zones as the mission says. */
    public static HeightField of(Terrain terrain, byte[] ter) {
        long expected = (long) terrain.zones() * ZONE_BYTES;
        if (ter.length != expected) {
            throw GanglionException.damaged(
                    Math.min(ter.length, expected),
                    "expected " + expected + " bytes in " + terrain.file() + " for its " + terrain.zones()
                            + " zones, found " + ter.length);
        }
        return new HeightField(terrain.zoneMap(), Bytes.of(ter));
    }

    /** Whether the point lies in a square that has a zone. All others are level, at height 0. */
    public boolean covers(double x, double z) {
        return zoneStart(Terrain.squareAt(x, z)) >= 0;
    }

    /** The height in metres, blended from the four samples around the point. */
    public double height(double x, double z) {
        double column = Math.floor(x / SPACING);
        double row = Math.floor(z / SPACING);
        double east = x / SPACING - column;
        double north = z / SPACING - row;
        double near = tenths(column, row) * (1 - east) + tenths(column + 1, row) * east;
        double far = tenths(column, row + 1) * (1 - east) + tenths(column + 1, row + 1) * east;
        return (near * (1 - north) + far * north) / 10;
    }

    /** The index into {@link WorldSettings#surfaces()} of the nearest sample. */
    public int surface(double x, double z) {
        return nearest(x, z) >> 13;
    }

    /** Whether the nearest sample is closed to computer drivers. */
    public boolean isClosed(double x, double z) {
        return (nearest(x, z) & 0x1000) != 0;
    }

    private int nearest(double x, double z) {
        return sample(Math.floor(x / SPACING + 0.5), Math.floor(z / SPACING + 0.5));
    }

    private int tenths(double column, double row) {
        return sample(column, row) & 0xFFF;
    }

    private int sample(double column, double row) {
        int start = zoneStart(Terrain.squareAt(column * SPACING, row * SPACING));
        if (start < 0) {
            return 0;
        }
        int at = start + 2 * (((int) row % SAMPLES) * SAMPLES + (int) column % SAMPLES);
        return samples.get(at) | samples.get(at + 1) << 8;
    }

    private int zoneStart(int square) {
        int zone = square < 0 ? Terrain.NO_ZONE : zoneMap.get(square);
        return zone * ZONE_BYTES < samples.size() ? zone * ZONE_BYTES : -1;
    }
}
