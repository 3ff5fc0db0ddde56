package dev.ganglion.formats.baev.check;

import dev.ganglion.core.Rule;
import java.util.List;

/** The faults of BAEV files. */
public final class BaevRules {
    private static final String REWRITE = "Convert the file to text and back.";

    public static final Rule FILE_SIZE =
            Rule.error("baev.file-size", "The size in the header is not the file's size", REWRITE);
    public static final Rule ITEM_SIZE =
            Rule.error("baev.item-size", "An array gives a wrong size for its items", REWRITE);
    public static final Rule SHARED_RECORD =
            Rule.error("baev.shared-record", "A record that holds a pointer is reached twice", REWRITE);
    static final Rule KEY_ORDER = Rule.error("baev.key-order", "The keys are unsorted or repeated", REWRITE);
    static final Rule GROUP_INDEX = Rule.error(
            "baev.group-index",
            "A key names a group that does not exist",
            "Convert the file to text, which leaves that group out, and add it again.");
    static final Rule BACKWARD_HOLD = Rule.warning(
            "baev.backward-hold",
            "A hold ends before it starts",
            "Swap its frames, or give -1 as the last frame for no end.");
    static final Rule EVENT_KIND = Rule.warning(
            "baev.event-kind",
            "An event's kind does not match its triggers and holds",
            "Give an event either triggers or holds, and remove a kind that was set by hand.");
    static final Rule EVENT_NUMBER = Rule.warning(
            "baev.event-number",
            "An event's number is not the one that Tears of the Kingdom has for its name",
            "Remove the number from the text, so that it is looked up. Other games have other numbers.");
    static final Rule VALUE_TYPE = Rule.warning(
            "baev.value-type",
            "A known event has an int where Tears of the Kingdom reads a float, or the reverse",
            "The spelling gives a value its type: write 2 for an int and 2.0 for a float.");
    static final Rule UNUSED_GROUP = Rule.warning(
            "baev.unused-group", "No key uses a group", "Nothing is needed. A text without hints leaves it out.");

    static final List<Rule> ALL = List.of(
            FILE_SIZE,
            ITEM_SIZE,
            SHARED_RECORD,
            KEY_ORDER,
            GROUP_INDEX,
            BACKWARD_HOLD,
            EVENT_KIND,
            EVENT_NUMBER,
            VALUE_TYPE,
            UNUSED_GROUP);

    private BaevRules() {}
}
