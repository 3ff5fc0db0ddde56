package dev.ganglion.formats.byml.check;

import dev.ganglion.core.Rule;
import java.util.List;

/** The faults that BYML's readers and its checker name. */
public final class BymlRules {
    public static final Rule UNSORTED = Rule.warning(
            "byml.unsorted",
            "A map's entries are not sorted, so the game may miss some keys",
            "Convert the file to text with --plain, and back.");
    public static final Rule REPEATED_KEY =
            Rule.warning("byml.repeated-key", "A map has one key twice", "Remove one of the two.");
    public static final Rule BYTE_ORDER = Rule.warning(
            "byml.byte-order",
            "A text states no byte order, and no binary shows it",
            "For Wii U, make '# ganglion: byml 2 big-endian' its first line; for Switch, the same with little-endian.");
    public static final Rule LOOKALIKE = Rule.warning(
            "byml.lookalike",
            "A value such as True, 1.5f or 010 is not stored as what it looks like",
            "Write true, false, null, or a number without a suffix or a leading zero. Put a real string in quotes.");
    static final Rule TYPE = Rule.warning(
            "byml.type",
            "A value's type differs from that in the game's own file",
            "Give it the game's type: 1.0 for a float, !u 1 for a u32, quotes for a string.");
    static final Rule PARALLEL = Rule.error(
            "byml.parallel-arrays",
            "A table's hashes or bits disagree with its rows",
            "Convert the file to the named form and back, which makes them anew.");

    static final List<Rule> ALL = List.of(UNSORTED, REPEATED_KEY, BYTE_ORDER, LOOKALIKE, TYPE, PARALLEL);

    private BymlRules() {}
}
