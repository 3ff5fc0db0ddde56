package dev.ganglion.formats.i76.script;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names that an author gave.
 *
 * @param routines by their start
 * @param states by their address
 * @param slots the parameters and locals of each routine, by its start
 * @param cells what each cell stands for: a variable's name, or a {@linkplain #isConstant constant}
 */
record Symbols(
        Map<Integer, String> routines,
        Map<Integer, String> states,
        Map<Integer, Map<Integer, String>> slots,
        List<String> cells) {
    static final Symbols NONE = new Symbols(Map.of(), Map.of(), Map.of(), List.of());

    /** The key of a cell that holds an entry of a table, or with no table a number. No variable can be named so. */
    static String constant(@Nullable Table table, String id) {
        return (table == null ? "number" : table.toString()) + "." + id;
    }

    static boolean isConstant(String cell) {
        return cell.indexOf('.') >= 0;
    }
}
