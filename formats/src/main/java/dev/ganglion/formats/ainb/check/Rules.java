package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.Rule;

/** The faults that an AINB file can have. */
public final class Rules {
    public static final Rule TABLE_INDEX = Rule.error(
            "ainb.table-index",
            "A record names an update, an attachment or an owner that the file does not have",
            "Convert the file to text and back, which leaves the record out, and put back what was meant.");

    private Rules() {}
}
