package dev.ganglion.formats.asb.binary;

import dev.ganglion.formats.asb.schema.ValueType;
import java.util.List;
import java.util.Locale;

/** The sections after the nodes, in file order. */
enum Section {
    EVENT_OFFSETS("the event offsets", 0x30),
    BODIES("the node bodies", 0),
    SYNC_INDICES("the sync data indices", 0x3C),
    SYNC_DATA("the sync data", 0x38),
    STATE_TRANSITIONS("the state transitions", 0x2C),
    EVENTS("the events", 0),
    TRANSITIONS("the transitions", 0x54),
    COMMAND_GROUPS("the command groups", 0x64),
    BLACKBOARD("the blackboard", 0x20),
    PARTIALS("the partials", 0x34),
    BONE_GROUPS("the bone groups", 0x48),
    CALCULATIONS("the calculation records", 0x40),
    VALID_TAGS("the valid tags", 0x58),
    TAG_GROUPS("the tag groups", 0),
    EXPRESSIONS("the expressions", 0x60),
    MARKINGS("the AS markings", 0x5C),
    MATERIAL_BLENDS("the material blend settings", 0x68),
    ENUMS("the enum resolve table", 0x28),
    STRINGS("the string pool", 0x24);

    static final int NAME_AT = 0x08;
    static final int COMMAND_COUNT_AT = 0x0C;
    static final int NODE_COUNT_AT = 0x10;
    static final int EVENT_COUNT_AT = 0x14;
    static final int PARTIAL_COUNT_AT = 0x18;
    static final int SYNC_COUNT_AT = 0x1C;
    static final int CALCULATION_COUNT_AT = 0x44;
    static final int BONE_GROUP_COUNT_AT = 0x4C;
    static final int POOL_SIZE_AT = 0x50;

    static final int NODE_SIZE = 0x24;
    static final int LINK_GROUPS = 6;

    /** The type codes of conditions, from 1. */
    static final List<ValueType> CONDITION_TYPES = List.of(ValueType.FLOAT, ValueType.INT, ValueType.STRING);
    /** The type codes of event values, from 0x10 in steps of 0x10. */
    static final List<ValueType> EVENT_TYPES =
            List.of(ValueType.BOOL, ValueType.INT, ValueType.FLOAT, ValueType.STRING);
    /** The type codes of transitions, from 0. */
    static final List<ValueType> TRANSITION_TYPES =
            List.of(ValueType.INT, ValueType.STRING, ValueType.FLOAT, ValueType.BOOL, ValueType.VECTOR);

    final String what;
    /** Where the header has its offset; 0 if it has none. */
    final int field;

    Section(String what, int field) {
        this.what = what;
        this.field = field;
    }

    /** The name in {@link Layout#padding()}. */
    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
