package dev.ganglion.formats.blackboard.binary;

import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.List;
import java.util.stream.Stream;

/** The ways in which hosts store a blackboard. */
public enum BlackboardLayout {
    /** AINB 0x404 and 0x407. */
    AINB(true, false),
    /** AINB 0x408. */
    AINB_WITH_UINT(true, true),
    /** ASB before 0x41B. */
    ASB(false, false),
    /** ASB 0x41B. */
    ASB_WITH_UINT(false, true);

    static final int NAME_MASK = (1 << 22) - 1;
    static final int INHERIT_SHIFT = 22;
    static final int FILE_SHIFT = 24;
    static final int MOST_FILES = 128;

    private final boolean notes;
    private final boolean uint;

    BlackboardLayout(boolean notes, boolean uint) {
        this.notes = notes;
        this.uint = uint;
    }

    /** Whether entries have notes and a meaningful inherit mode. */
    public boolean hasNotes() {
        return notes;
    }

    /** The types that it has a list for, in order. */
    public List<BlackboardType> types() {
        return Stream.of(BlackboardType.values())
                .filter(type -> uint || type != BlackboardType.UINT)
                .toList();
    }

    int entrySize() {
        return notes ? 8 : 4;
    }

    static int valueSize(BlackboardType type) {
        return type == BlackboardType.POINTER ? 0 : type == BlackboardType.VECTOR ? 12 : 4;
    }
}
