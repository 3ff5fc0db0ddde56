package dev.ganglion.formats.ainb.binary;

import dev.ganglion.formats.ainb.Version;
import java.util.List;

/** Where the header's fields lie, and the sizes of the fixed records. */
final class Header {
    static final String MAGIC = "AIB ";
    static final int VERSION = 0x04;
    static final int NAME = 0x08;
    static final int COMMAND_COUNT = 0x0C;
    static final int NODE_COUNT = 0x10;
    static final int QUERY_COUNT = 0x14;
    static final int ATTACHMENT_COUNT = 0x18;
    static final int OUTPUT_COUNT = 0x1C;
    static final int BLACKBOARD = 0x20;
    static final int STRINGS = 0x24;
    static final int ENUMS = 0x28;
    static final int PROPERTIES = 0x2C;
    static final int UPDATES = 0x30;
    static final int INPUTS = 0x34;
    static final int MULTIS = 0x38;
    static final int ATTACHMENTS = 0x3C;
    static final int ATTACHMENT_SLOTS = 0x40;
    static final int EXB = 0x44;
    static final int REPLACEMENTS = 0x48;
    static final int QUERIES = 0x4C;
    static final int SECTION_50 = 0x50;
    static final int UNUSED = 0x54;
    static final int DESCRIPTION = 0x58;
    static final int MODULES = 0x5C;
    static final int CATEGORY = 0x60;
    static final int CATEGORY_NUMBER = 0x64;
    static final int ACTIONS = 0x68;
    static final int SECTION_6C = 0x6C;
    static final int HASHES = 0x70;
    static final int SIZE = 0x74;

    static final int COMMAND_SIZE = 0x18;
    static final int PLUG_TABLE = 0x90;
    static final int BODY_SIZE = 0xA4;
    static final int ATTACHMENT_BLOCK_SIZE = 0x64;

    private static final List<String> CATEGORIES =
            List.of("AI", "Logic", "Sequence", "UniqueSequence", "UniqueSequenceSPL");

    private Header() {}

    static int nodeSize(Version version) {
        return version == Version.V404 ? 0x38 : 0x3C;
    }

    static int attachmentSize(Version version) {
        return version == Version.V404 ? 12 : 16;
    }

    static int categoryNumber(Version version, String category) {
        return version == Version.V404 ? 0 : Math.max(0, CATEGORIES.indexOf(category));
    }
}
