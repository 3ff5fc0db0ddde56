package dev.ganglion.formats.asb.check;

import dev.ganglion.core.Rule;
import java.util.List;

/** The faults of ASB files. */
public final class AsbRules {
    public static final Rule FILE_SIZE = Rule.error(
            "asb.file-size",
            "Bytes follow the string pool, which must end the file",
            "Convert the file to text and back.");
    public static final Rule RECORD_INDEX = Rule.error(
            "asb.record-index",
            "A node or transition names an event entry, sync data, calculation, state transition, marking, material"
                    + " blend or command group that does not exist",
            "Convert the file to text, which leaves the reference out, and fill in what is missing.");
    public static final Rule CALCULATION_COPY = Rule.warning(
            "asb.calculation-copy",
            "JSON shows a calculation twice, and the two differ",
            "Change both, or remove the node's 'Calc Controllers', so that the parameter's own is used.");
    public static final Rule ENUM_OFFSETS = Rule.warning(
            "asb.enum-offsets",
            "JSON gives enum patches by offset alone",
            "Convert the original binary with hints, which name the enum value at each parameter.");
    static final Rule NODE_INDEX =
            Rule.error("asb.node-index", "A command or link leads to no node", "Point it at a node, or remove it.");
    static final Rule BLACKBOARD_INDEX = Rule.error(
            "asb.blackboard-index",
            "A parameter reads a blackboard entry that does not exist",
            "Add the entry, or correct the index. Each type is counted from 0 by itself.");
    static final Rule EXPRESSION_INDEX = Rule.error(
            "asb.expression-index",
            "A parameter uses an expression that does not exist",
            "Add the expression, or correct the index.");
    static final Rule CYCLE = Rule.error(
            "asb.cycle",
            "A node is its own descendant",
            "Remove one link of the cycle. To repeat, let a Sequential loop or use states.");
    static final Rule TOO_LARGE = Rule.error(
            "asb.too-large",
            "The binary has no room for something: a count, an offset, or a field that its version lacks",
            "Split the node in two, or leave out what does not fit.");
    static final Rule COMMAND_ORDER = Rule.warning(
            "asb.command-order",
            "The commands are not sorted by name, as the games' are",
            "Sort them by the bytes of their names. The named form does so by itself.");
    static final Rule COMMAND_REPEATED =
            Rule.warning("asb.command-repeated", "Two commands have one name", "Rename or remove one.");
    static final Rule GUID_REPEATED = Rule.warning(
            "asb.guid-repeated",
            "Two nodes or commands have one GUID",
            "Give the copy a new GUID; in the named form, remove its 'guid'.");
    static final Rule UNREACHABLE =
            Rule.warning("asb.unreachable", "No command leads to a node", "Link the node, or remove it.");
    static final Rule CHILD_COUNT = Rule.warning(
            "asb.child-count",
            "A selector has no children, or a BoolSelector does not have two",
            "Give it a child for each case.");
    static final Rule NO_CLIP = Rule.warning(
            "asb.no-clip", "An animation node names no clip", "Name the clip, or take it from a variable.");
    static final Rule DEAD_BRANCH = Rule.warning(
            "asb.dead-branch",
            "A selector's child can never play, whatever the game says",
            "Give the selector an input that can change, correct the case, or remove the child.");
    static final Rule CASE_REPEATED = Rule.warning(
            "asb.case-repeated",
            "A selector has two cases with one value",
            "Remove the second, which is never chosen.");
    static final Rule BACKWARD_RANGE =
            Rule.warning("asb.backward-range", "A range has its min above its max", "Swap the two.");
    static final Rule ATTACHMENT = Rule.warning(
            "asb.attachment",
            "An attached node is of the wrong type",
            "Attach Event nodes as events, and FrameController and InitialFrame nodes as frame controls.");
    static final Rule BONE_GROUP = Rule.warning(
            "asb.bone-group",
            "A BoneBlender names a bone group that does not exist",
            "Add the group, or correct the name.");
    static final Rule TAG =
            Rule.warning("asb.tag", "A tag is not among the valid tags", "Add it to the list, or correct it.");
    static final Rule TRANSITION = Rule.warning(
            "asb.transition-command",
            "A transition names a command that does not exist",
            "Correct or remove the name.");
    static final Rule EVENT_KEY = Rule.warning(
            "asb.event-key",
            "An Event node has no key in the BAEV file, so its events never fire",
            "Add its events to the BAEV file, or give the node its old GUID back.");
    static final Rule STRAY_KEY = Rule.warning(
            "asb.stray-event-key",
            "A key of the BAEV file matches no Event node",
            "Remove the key, or give its node the old GUID back.");
    static final Rule EVENT_FILE = Rule.warning(
            "asb.event-file", "The BAEV file is missing or cannot be read", "Check that file, and mend or restore it.");
    static final Rule FILE_NAME = Rule.warning(
            "asb.file-name",
            "The stored name is not the file's name",
            "Make them agree, since a game may find the BAEV file by the stored name.");

    static final List<Rule> ALL = List.of(
            FILE_SIZE,
            RECORD_INDEX,
            NODE_INDEX,
            BLACKBOARD_INDEX,
            EXPRESSION_INDEX,
            CYCLE,
            TOO_LARGE,
            CALCULATION_COPY,
            ENUM_OFFSETS,
            COMMAND_ORDER,
            COMMAND_REPEATED,
            GUID_REPEATED,
            UNREACHABLE,
            CHILD_COUNT,
            NO_CLIP,
            CASE_REPEATED,
            DEAD_BRANCH,
            BACKWARD_RANGE,
            ATTACHMENT,
            BONE_GROUP,
            TAG,
            TRANSITION,
            EVENT_KEY,
            STRAY_KEY,
            EVENT_FILE,
            FILE_NAME);

    private AsbRules() {}
}
