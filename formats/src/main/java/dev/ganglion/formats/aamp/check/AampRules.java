package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.Rule;
import java.util.List;

/** The faults that the readers and the checker name. */
public final class AampRules {
    public static final Rule HEADER = Rule.warning(
            "aamp.header",
            "The header's counts or size disagree with the content",
            "Convert the file to text and back, which writes a true header.");
    public static final Rule TRAILING_BYTES = Rule.warning(
            "aamp.trailing-bytes",
            "Bytes follow the end of the archive",
            "The game ignores them. Converting to text with --plain and back drops them.");
    public static final Rule UNNAMED_KEYS = Rule.warning(
            "aamp.unnamed-keys",
            "Many keys have no known name and are shown as numbers",
            "Name the dumped game with 'ganglion game DIR', add a list with 'ganglion names import', or give one with --names.");
    public static final Rule BARE_SECTION = Rule.warning(
            "aamp.bare-section",
            "The parameters of a .bphcl file were written without its cloth",
            "Give a copy of the .bphcl file as the destination, and the parameters are put into it.");
    public static final Rule LOOKALIKE = Rule.warning(
            "aamp.lookalike",
            "A value such as True or 1.5f looks like a bool or a number, but is stored as a string",
            "Write true, false or a number with a point. Put a real string in quotes.");

    static final Rule ROOT_NAME =
            Rule.warning("aamp.root-name", "The root list is not named param_root", "Rename it to param_root.");
    static final Rule REPEATED_KEY =
            Rule.warning("aamp.repeated-key", "Two siblings have the same key", "Remove or rename one of them.");
    static final Rule LONG_STRING = Rule.warning(
            "aamp.long-string", "A string is too long for its type, so the game cuts it", "Shorten the string.");
    static final Rule TYPE = Rule.error(
            "aamp.type",
            "A value's type differs from that in the game's own file, so the game reads the wrong bits",
            "Give it the game's type: 1.0 for a float, !u 1 for a u32, !str32 or !str64 before a string.");
    static final Rule UNUSUAL_TYPE = Rule.warning(
            "aamp.unusual-type",
            "A known parameter has a type that it has in none of the game's files",
            "Give it the usual type: 1.0 for a float, !str32 or !str64 before a string.");
    static final Rule COUNT = Rule.warning(
            "aamp.count",
            "A count, such as ColumnNum, differs from the number of items",
            "Correct the count, and number the items without a gap. In the named form, write '!count auto'.");
    static final Rule DROP_SUM = Rule.warning(
            "aamp.drop-sum",
            "The shares of a drop table add up to more than 100, so its last items drop too seldom or never",
            "Lower some shares until they add up to 100 or less.");
    static final Rule SHOP_ORDER = Rule.warning(
            "aamp.shop-order",
            "Two rows of a shop have the same ItemSort",
            "Give each row a number of its own. Gaps do no harm.");
    static final Rule TABLE_HEADER = Rule.warning(
            "aamp.table-header",
            "The header of a drop table, recipe or shop file disagrees with the tables that follow it",
            "Name each table once in the header, as Table01, Table02 and so on.");
    static final Rule INCOMPLETE_ITEM = Rule.warning(
            "aamp.incomplete-item",
            "An item of a recipe, shop, model list or the like lacks a key that such items have",
            "Add the key, or remove the item.");
    static final Rule MISSING_KEY = Rule.error(
            "aamp.missing-key",
            "An AI program lacks a list, name or class that loading needs",
            "Add what the message names.");
    static final Rule NUMBERING = Rule.error(
            "aamp.numbering",
            "An entry, element or sequence is not keyed by its position",
            "Number the keys from 0 without a gap. The named form does this.");
    static final Rule INDEX = Rule.error(
            "aamp.index",
            "An index leads to no entry or element",
            "Correct it. In an AI program the Actions are counted after the AIs, so adding an AI moves them all.");
    static final Rule CHILD_ORDER = Rule.error(
            "aamp.child-order",
            "An AI's children are not sorted by name, so the game's binary search misses some",
            "Sort ChildIdx by the UTF-8 bytes of the names, or convert to the named form with --plain and back.");
    static final Rule CYCLE =
            Rule.error("aamp.cycle", "An entry or element is its own descendant", "Remove one link of the cycle.");
    static final Rule STALE_INDEX = Rule.warning(
            "aamp.stale-index",
            "The key of a child or demo entry is not the name of the entry that it leads to",
            "If entries were added or removed, correct the index; if the entry was renamed, correct the key.");
    static final Rule DEMO_ORDER = Rule.warning(
            "aamp.demo-order",
            "The demo entries are not sorted by name",
            "Sort DemoAIActionIdx by the UTF-8 bytes of the names.");
    static final Rule ROOT_ENTRY = Rule.warning(
            "aamp.root-entry",
            "An AI program does not have exactly one unreferenced entry, named Root",
            "Make each other entry a child or a demo entry, or remove it.");
    static final Rule ELEMENT_TYPE = Rule.error(
            "aamp.element-type",
            "An element of a sequence has no TypeIndex from 0 to 106",
            "Give it the index of one of the 107 types.");
    static final Rule LABEL_COUNT = Rule.error(
            "aamp.label-count",
            "A selector, blender or sequence does not have one case, range or number for each child",
            "Add or remove labels until there is one for each child.");
    static final Rule SEQUENCE_NAMES = Rule.warning(
            "aamp.sequence-names",
            "The names in a list of sequences are repeated or not sorted",
            "Sort ASDefines by name, and define each name once.");
    static final Rule UNKNOWN_SEQUENCE = Rule.warning(
            "aamp.unknown-sequence",
            "A cross-fade names a sequence that the list does not define",
            "Correct the name, or define it in ASDefines.");
    static final Rule MISSING_FILE = Rule.error(
            "aamp.missing-file",
            "An actor's link, list or physics file names a file that is absent",
            "Add the file to the actor pack, correct the name, or write Dummy for none.");
    static final Rule NOT_IN_PACK = Rule.warning(
            "aamp.not-in-pack",
            "A file that an actor names is not in its pack, and no game folder was given to look in",
            "Add the file to the actor pack, or check again with --game.");

    static final List<Rule> ALL = List.of(
            HEADER,
            TRAILING_BYTES,
            UNNAMED_KEYS,
            BARE_SECTION,
            LOOKALIKE,
            ROOT_NAME,
            REPEATED_KEY,
            LONG_STRING,
            TYPE,
            UNUSUAL_TYPE,
            COUNT,
            DROP_SUM,
            SHOP_ORDER,
            TABLE_HEADER,
            INCOMPLETE_ITEM,
            MISSING_KEY,
            NUMBERING,
            INDEX,
            CHILD_ORDER,
            CYCLE,
            STALE_INDEX,
            DEMO_ORDER,
            ROOT_ENTRY,
            ELEMENT_TYPE,
            LABEL_COUNT,
            SEQUENCE_NAMES,
            UNKNOWN_SEQUENCE,
            MISSING_FILE,
            NOT_IN_PACK);

    /** Where one part of a table describes another. Two sound edits that break one of these are a conflict. */
    public static final List<Rule> OF_TABLES = List.of(COUNT, DROP_SUM, SHOP_ORDER, TABLE_HEADER);

    private AampRules() {}
}
