package dev.ganglion.formats.i76.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ganglion.core.Limits;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.i76.HeightField;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Shades the ground, lit from the north-west, as a PNG. */
final class Relief {
    private static final int MOST_PIXELS = 1000;
    private static final int[] LOW = {0xEF, 0xE6, 0xCF};
    private static final int[] HIGH = {0xD2, 0xAE, 0x84};

    private final HeightField field;
    private final Area area;
    private final double step;
    private final int width;
    private final int height;
    private final float[] heights;
    private float lowest = Float.MAX_VALUE;
    private float highest;

    Relief(HeightField field, Area area) {
        this.field = field;
        this.area = area;
        step = Math.max(HeightField.SPACING / 4.0, area.longest() / MOST_PIXELS);
        width = (int) Math.ceil(area.width() / step);
        height = (int) Math.ceil(area.height() / step);
        heights = new float[width * height];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) heightAt(x(i % width), z(i / width));
            if (!Float.isNaN(heights[i])) {
                lowest = Math.min(lowest, heights[i]);
                highest = Math.max(highest, heights[i]);
            }
        }
    }

    private double x(int column) {
        return area.west() + (column + 0.5) * area.width() / width;
    }

    private double z(int row) {
        return area.north() - (row + 0.5) * area.height() / height;
    }

    /** NaN off the terrain, and in its last strip, which slopes down to the void. */
    private double heightAt(double x, double z) {
        int next = HeightField.SPACING;
        boolean covered = field.covers(x, z)
                && field.covers(x + next, z)
                && field.covers(x, z + next)
                && field.covers(x + next, z + next);
        return covered ? field.height(x, z) : Double.NaN;
    }

    /** The range of heights in words; empty if no ground is in sight. */
    String range() {
        return lowest > highest ? "" : "Ground from " + Math.round(lowest) + " to " + Math.round(highest) + " m";
    }

    byte[] png() {
        byte[] rows = new byte[height * (1 + 4 * width)];
        int at = 0;
        for (int row = 0; row < height; row++) {
            // Each byte is stored as its difference from the pixel to its left, which suits smooth shading.
            rows[at++] = 1;
            int left = 0;
            for (int column = 0; column < width; column++) {
                int pixel = colour(column, row);
                for (int shift = 24; shift >= 0; shift -= 8) {
                    rows[at++] = (byte) ((pixel >> shift) - (left >> shift));
                }
                left = pixel;
            }
        }
        ByteWriter png = writer().s64(0x8950_4E47_0D0A_1A0AL);
        chunk(
                png,
                "IHDR",
                writer().s32(width).s32(height).put(8).put(6).zeros(3).toArray());
        chunk(png, "IDAT", deflate(rows));
        chunk(png, "IEND", new byte[0]);
        return png.toArray();
    }

    /** Red, green, blue and opacity. */
    private int colour(int column, int row) {
        float here = heights[row * width + column];
        if (Float.isNaN(here)) {
            return 0;
        }
        int span = (int) Math.max(1, Math.round(HeightField.SPACING / step / 2));
        double east = slope(at(column - span, row), here, at(column + span, row)) / (span * step);
        double north = slope(at(column, row + span), here, at(column, row - span)) / (span * step);
        double lit = (1 + 1.1 * (east - north)) / Math.sqrt(1 + 2.4 * (east * east + north * north));
        double shade = 0.66 + 0.32 * Math.max(-0.2, lit);
        double rise = (here - lowest) / Math.max(20, highest - lowest);
        int pixel = 0;
        for (int channel = 0; channel < 3; channel++) {
            pixel = pixel << 8 | (int) Math.min(255, (LOW[channel] + (HIGH[channel] - LOW[channel]) * rise) * shade);
        }
        return pixel << 8 | 0xFF;
    }

    private float at(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height ? heights[row * width + column] : Float.NaN;
    }

    /** The rise over one span, from whichever neighbours there are. */
    private static double slope(float before, float here, float after) {
        if (Float.isNaN(before)) {
            return Float.isNaN(after) ? 0 : after - here;
        }
        return Float.isNaN(after) ? here - before : (after - before) / 2;
    }

    private static ByteWriter writer() {
        return new ByteWriter(ByteOrder.BIG_ENDIAN, 64, Limits.BINARY);
    }

    private static void chunk(ByteWriter png, String type, byte[] data) {
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(ISO_8859_1));
        crc.update(data);
        png.s32(data.length).utf8(type).bytes(data).s32((int) crc.getValue());
    }

    private static byte[] deflate(byte[] bytes) {
        Deflater deflater = new Deflater();
        deflater.setInput(bytes);
        deflater.finish();
        ByteWriter out = writer();
        byte[] buffer = new byte[1 << 16];
        while (!deflater.finished()) {
            out.bytes(buffer, 0, deflater.deflate(buffer));
        }
        deflater.end();
        return out.toArray();
    }
}
