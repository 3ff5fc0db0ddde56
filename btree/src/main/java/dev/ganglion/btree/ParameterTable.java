package dev.ganglion.btree;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One agent's blackboard: names, which may not be empty, to booleans, integers, floats, strings and objects. A getter converts
 * what is stored as the engine does, and gives its default if nothing is.
 */
public final class ParameterTable {
    private final Map<String, Cell> cells = new HashMap<>();

    private enum Type {
        BOOLEAN,
        INTEGER,
        FLOAT,
        OBJECT
    }

    /** A value in every form, so that reading parses nothing and writing boxes nothing. */
    private static final class Cell {
        Type type = Type.BOOLEAN;
        boolean truth;
        int whole;
        float real;
        Object object = "";
    }

    ParameterTable() {}

    public void set(String name, boolean value) {
        store(name, Type.BOOLEAN, value, value ? 1 : 0, value ? 1 : 0, "");
    }

    public void set(String name, int value) {
        store(name, Type.INTEGER, value != 0, value, (float) value, "");
    }

    public void set(String name, float value) {
        store(name, Type.FLOAT, value != 0, (int) value, value, "");
    }

    public void set(String name, String value) {
        boolean truth = value.equals("1") || value.equals("true") || value.equals("yes");
        store(name, Type.OBJECT, truth, CNumbers.toInt(value), CNumbers.toFloat(value), value);
    }

    /**
     * Stores any object. One that is no boolean, integer, float or string is true, and 0 as a number; a snapshot needs a {@link SnapshotCodec} for it.
     *
     * @since 1.1
     */
    public void setObject(String name, Object value) {
        if (value instanceof Boolean truth) {
            set(name, truth);
        } else if (value instanceof Integer whole) {
            set(name, (int) whole);
        } else if (value instanceof Float real) {
            set(name, (float) real);
        } else if (value instanceof String text) {
            set(name, text);
        } else {
            store(name, Type.OBJECT, true, 0, 0, Objects.requireNonNull(value));
        }
    }

    /**
     * What is stored, or null if nothing is.
     *
     * @throws ClassCastException if it is of another class
     * @since 1.1
     */
    public <T> @Nullable T getObject(String name, Class<T> type) {
        Cell cell = cells.get(name);
        return cell == null ? null : type.cast(boxed(cell));
    }

    private void store(String name, Type type, boolean truth, int whole, float real, Object object) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("an entry of the parameter table needs a name");
        }
        Cell cell = cells.computeIfAbsent(name, absent -> new Cell());
        cell.type = type;
        cell.truth = truth;
        cell.whole = whole;
        cell.real = real;
        cell.object = object;
    }

    public boolean has(String name) {
        return cells.containsKey(name);
    }

    /** A number is true unless 0; a string if it is {@code 1}, {@code true} or {@code yes}. */
    public boolean getBoolean(String name, boolean absent) {
        Cell cell = cells.get(name);
        return cell == null ? absent : cell.truth;
    }

    /** A boolean is 1 or 0, a float loses its fraction, and a string gives the number that it starts with, or 0. */
    public int getInt(String name, int absent) {
        Cell cell = cells.get(name);
        return cell == null ? absent : cell.whole;
    }

    /** A boolean is 1 or 0, and a string gives the number that it starts with, or 0. */
    public float getFloat(String name, float absent) {
        Cell cell = cells.get(name);
        return cell == null ? absent : cell.real;
    }

    /** Any other type is spelt as Java spells it. */
    public String getString(String name, String absent) {
        Cell cell = cells.get(name);
        return cell == null ? absent : boxed(cell).toString();
    }

    public void remove(String name) {
        cells.remove(name);
    }

    /** Removes every entry. */
    public void clear() {
        cells.clear();
    }

    /** A sorted copy, whose values are {@link Boolean}, {@link Integer}, {@link Float}, {@link String} or the objects that were stored. */
    public Map<String, Object> toMap() {
        Map<String, Object> copy = new TreeMap<>();
        cells.forEach((name, cell) -> copy.put(name, boxed(cell)));
        return copy;
    }

    private static Object boxed(Cell cell) {
        return switch (cell.type) {
            case BOOLEAN -> cell.truth;
            case INTEGER -> cell.whole;
            case FLOAT -> cell.real;
            case OBJECT -> cell.object;
        };
    }

    @Override
    public String toString() {
        return toMap().toString();
    }
}
