package dev.ganglion.core;

import java.util.List;

/**
 * One kind of fault that a reader or a checker can name.
 *
 * @param id what users type to switch it off, such as {@code ainb.node-index}; it never changes
 * @param summary the fault in a few words, for the list of rules
 * @param fix what to do about it
 */
public record Rule(String id, Severity severity, String summary, String fix) {
    public static final Rule UNREADABLE =
            error("unreadable", "The file cannot be read", "Mend it, or restore it from the game or a backup.");

    /**
     * {@link #UNREADABLE} for a text, which its author can mend. It has the same id.
     *
     * @since 1.1
     */
    public static final Rule MISTAKE = error("unreadable", "The file cannot be read", "Correct the text at this line.");

    public static final Rule UNKNOWN_KEY =
            warning("unknown-key", "A key in the text means nothing and is ignored", "Correct or remove the key.");
    public static final Rule ODDITY = warning(
            "oddity",
            "The binary is laid out in a way that cannot be kept",
            "Nothing is needed: a rewritten file has the same meaning.");
    public static final Rule LOST_CONTENT = warning(
            "lost-content",
            "This form of the file has no room for some content",
            "Start from the binary if you have it.");
    public static final Rule UNVERIFIED = warning(
            "unverified-version",
            "This version's layout was never checked against a game's file",
            "Keep a copy of the original.");

    /** The rules that any format may report. */
    public static final List<Rule> COMMON = List.of(UNREADABLE, UNKNOWN_KEY, ODDITY, LOST_CONTENT, UNVERIFIED);

    public static Rule error(String id, String summary, String fix) {
        return new Rule(id, Severity.ERROR, summary, fix);
    }

    public static Rule warning(String id, String summary, String fix) {
        return new Rule(id, Severity.WARNING, summary, fix);
    }
}
