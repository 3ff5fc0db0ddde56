package dev.ganglion.formats.debtree.check;

import dev.ganglion.btree.Warning;
import dev.ganglion.core.Rule;
import java.util.List;

/** The faults of behaviour trees. */
public final class TreeRules {
    static final Rule DUPLICATE_ID = Rule.error(
            "debtree.duplicate-id",
            "Two rules have the same full id",
            "Rename one. If a file is included twice, give each subtree element an id of its own.");
    static final Rule MISSING_SUBTREE = Rule.error(
            "debtree.missing-subtree",
            "A subtree's file does not exist",
            "Correct the path. It uses /, counts from this file's folder, and has no space before it.");
    static final Rule SUBTREE_NOT_FOUND = Rule.warning(
            "debtree.subtree-not-found",
            "A subtree's file is not in the folders that were given",
            "Check the whole data folder, or name it with --game.");
    static final Rule BAD_SUBTREE = Rule.error(
            "debtree.bad-subtree", "A subtree's file cannot be loaded", "Mend that file, or make the tree smaller.");
    static final Rule INCLUDE_CYCLE = Rule.error(
            "debtree.include-cycle",
            "A file includes itself",
            "Remove one subtree of the cycle; repeat with loop='true'.");
    static final Rule MISSING_PARAMETER = Rule.error(
            "debtree.missing-parameter",
            "A built-in lacks a parameter that it needs, which stops the actor",
            "Add the parameter to the rule that names the built-in.");
    static final Rule SUBTREE_ONLY = Rule.warning(
            "debtree.subtree-only",
            "The file has several rules at the top, so it loads only as a subtree",
            "If it is a main file, put the rules in one sequence or choice.");
    static final Rule UNKNOWN_NAME = Rule.warning(
            "debtree.unknown-name",
            "An action or condition has no name, or one that looks like a built-in and is not",
            "Correct the name, unless the game registers it. An unknown action fails, and an unknown condition is false.");
    static final Rule CONDITION_PARAMETER = Rule.warning(
            "debtree.condition-parameter",
            "A built-in condition is given the action's parameter names, and ignores them",
            "Write parameterTable.value for value, and flags.cleared for cleared.");
    static final Rule UNSAVEABLE = Rule.warning(
            "debtree.unsaveable",
            "The game cannot save while a rule without an id is current",
            "Give an id of at most 255 bytes to the root and to each rule that can keep running.");
    static final Rule RUNAWAY = Rule.warning(
            "debtree.runaway",
            "One step can reach the run-away limit",
            "Put a yield on the way, or raise the limit in the game.");
    static final Rule UNREACHABLE = Rule.warning(
            "debtree.unreachable",
            "Only a jump can reach a rule",
            "Reorder the rules, or give the one before it a condition or remove its doNotFail.");
    static final Rule EMPTY_COMPOSITE = Rule.warning(
            "debtree.empty-composite", "A rule that needs a child has none", "Add a rule to it, or remove it.");
    static final Rule UNUSED_CONDITIONS = Rule.warning(
            "debtree.unused-conditions",
            "A failure has conditions, or a mode has none",
            "Remove them. To fail on a condition, use a success with the mode allFalse.");
    static final Rule RELATIVE_ID = Rule.warning(
            "debtree.relative-id",
            "An id starts with '.' and no ancestor in its file has an id",
            "Remove the '.', or give an ancestor an id.");
    static final Rule UNLINKED = Rule.warning(
            "debtree.unlinked",
            "A rule is not a part of the tree, and waits in a comment",
            "Make it the child of a sequence or choice, or delete it.");
    public static final Rule SHARED_RULE = Rule.warning(
            "debtree.shared-rule",
            "The named form links a rule twice, so it is written twice",
            "Link it once, or move it to a subtree.");
    private static final Rule ENGINE_REFUSES = Rule.warning(
            "debtree.engine-refuses",
            "Drag[en]gine's XML parser would refuse the file",
            "Save it as XML 1.0 in UTF-8 without a byte-order mark. Any edit with Ganglion does so.");
    private static final Rule ENGINE_DIFFERS = Rule.warning(
            "debtree.engine-differs",
            "Drag[en]gine's XML parser would read other characters",
            "Save the file as UTF-8, with the characters themselves and no line break in an attribute.");
    private static final Rule IGNORED_ATTRIBUTE = Rule.warning(
            "debtree.ignored-attribute",
            "An attribute is unknown, on the wrong element, or neither true nor false",
            "Correct or remove it.");
    private static final Rule IGNORED_CONTENT = Rule.warning(
            "debtree.ignored-content",
            "An element or text stands where it is never read, such as a condition in a subtree",
            "Move it. To guard a subtree, put it in a sequence that has the condition.");
    private static final Rule REPEATED =
            Rule.warning("debtree.repeated", "A parameter or mode is given twice, and the last counts", "Keep one.");
    private static final Rule ALTERED_TEXT = Rule.warning(
            "debtree.altered-text",
            "A value keeps a space at its edge, or is cut short by a comment",
            "Write the value right after its tag, and comments outside the element.");

    private static final Rule GANGLION_ONLY = Rule.warning(
            "debtree.ganglion-only",
            "The file uses rules that Drag[en]gine would refuse",
            "Nothing is needed for a Java game, which can switch this rule off. For Drag[en]gine, use only its own rules.");
    static final Rule UNDEFINED = Rule.error(
            "debtree.undefined",
            "A use names no define of its file",
            "Correct the name, or add the define at the top of the file.");
    static final Rule GUARD_RUNS = Rule.error(
            "debtree.guard-runs",
            "A guard cannot answer at once",
            "Move what takes time out of the guard, into a sequence.");
    private static final Rule UNEVEN_INDENT = Rule.warning(
            "debtree.uneven-indent",
            "A line of a gdx-ai tree is indented otherwise than its siblings",
            "Indent siblings alike, with either tabs or spaces.");

    static final List<Rule> ALL = List.of(
            DUPLICATE_ID,
            MISSING_SUBTREE,
            BAD_SUBTREE,
            INCLUDE_CYCLE,
            MISSING_PARAMETER,
            SUBTREE_NOT_FOUND,
            SUBTREE_ONLY,
            UNKNOWN_NAME,
            CONDITION_PARAMETER,
            UNSAVEABLE,
            RUNAWAY,
            UNREACHABLE,
            EMPTY_COMPOSITE,
            UNUSED_CONDITIONS,
            RELATIVE_ID,
            UNLINKED,
            SHARED_RULE,
            ENGINE_REFUSES,
            ENGINE_DIFFERS,
            IGNORED_ATTRIBUTE,
            IGNORED_CONTENT,
            REPEATED,
            ALTERED_TEXT,
            GANGLION_ONLY,
            UNDEFINED,
            GUARD_RUNS,
            UNEVEN_INDENT);

    private TreeRules() {}

    /** The rule for a warning of the engine's reader. */
    public static Rule of(Warning warning) {
        return switch (warning.kind()) {
            case ENGINE_REFUSES -> ENGINE_REFUSES;
            case ENGINE_DIFFERS -> ENGINE_DIFFERS;
            case IGNORED_ATTRIBUTE -> IGNORED_ATTRIBUTE;
            case IGNORED_CONTENT -> IGNORED_CONTENT;
            case REPEATED -> REPEATED;
            case ALTERED_TEXT -> ALTERED_TEXT;
            case UNEVEN_INDENT -> UNEVEN_INDENT;
            case GANGLION_ONLY -> GANGLION_ONLY;
        };
    }
}
