package dev.ganglion.formats.i76;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Which parts of a {@code .ter} file lie where. {@link HeightField} reads the heights.
 *
 * @param file the name of the {@code .ter}, which lies beside the mission
 * @param zones how many zones that file holds
 * @param squares the squares of the world that have a zone, row by row
 * @param reserved a byte that the game never reads
 */
public record Terrain(String file, int zones, List<Square> squares, int reserved) {
    /** Squares along each side of the world. */
    public static final int SIDE = 80;
    /** Metres along each side of a square. */
    public static final int SQUARE = 640;
    /** The zone of a square that has none. */
    public static final int NO_ZONE = 255;

    public static final Terrain NONE = new Terrain("", 0, List.of(), 255);

    /** The square that starts at {@code x = 640 * column} and {@code z = 640 * row}. */
    public record Square(int column, int row, int zone) {
        public Square {
            if (column < 0 || column >= SIDE || row < 0 || row >= SIDE || zone < 0 || zone >= NO_ZONE) {
                throw GanglionException.invalid(
                        Place.NOWHERE,
                        "expected a column and a row from 0 to 79 and a zone from 0 to 254, found " + column + ", "
                                + row + " and " + zone);
            }
        }
    }

    public Terrain {
        squares = squares.stream()
                .sorted(Comparator.comparingInt(Square::row).thenComparingInt(Square::column))
                .toList();
    }

    /** The zone of every square, at {@code row * SIDE + column}. */
    public Bytes zoneMap() {
        byte[] map = new byte[SIDE * SIDE];
        Arrays.fill(map, (byte) NO_ZONE);
        squares.forEach(square -> map[square.row() * SIDE + square.column()] = (byte) square.zone());
        return Bytes.of(map);
    }

    /** Where a point's square is in the {@link #zoneMap}; -1 outside the world. */
    public static int squareAt(double x, double z) {
        boolean inside = x >= 0 && x < SIDE * SQUARE && z >= 0 && z < SIDE * SQUARE;
        return inside ? SIDE * (int) (z / SQUARE) + (int) (x / SQUARE) : -1;
    }
}
