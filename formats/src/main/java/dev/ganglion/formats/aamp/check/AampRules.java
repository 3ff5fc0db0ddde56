package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.Rule;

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
            "Add a list of names with 'ganglion names import', or give one with --names.");
    public static final Rule BARE_SECTION = Rule.warning(
            "aamp.bare-section",
            "The parameters of a .bphcl file were written without its cloth",
            "Give a copy of the .bphcl file as the destination, and the parameters are put into it.");

    private AampRules() {}
}
