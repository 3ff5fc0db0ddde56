package dev.ganglion.formats.findings;

import dev.ganglion.core.Rule;
import java.util.List;

/** The faults in the use of a game's class, in AINB files and AI programs alike. */
public final class ClassRules {
    public static final Rule UNKNOWN = Rule.warning(
            "class.unknown",
            "The game neither uses nor defines this class",
            "Correct the name; 'ganglion class PART' lists the known ones. A code mod's class is fine.");
    public static final Rule PARAMETER = Rule.error(
            "class.parameter",
            "A class has no such parameter, or one of another type or kind",
            "Write it as 'ganglion class NAME' shows it.");
    public static final Rule DOUBTFUL = Rule.warning(
            "class.doubtful-parameter",
            "As far as it is known, a class has no such parameter, so the game ignores it",
            "Write it as 'ganglion class NAME' shows it.");
    public static final Rule MISSING = Rule.warning(
            "class.missing-parameter",
            "A node lacks a parameter that the game's own nodes of its class all have",
            "Add it. In the named form, 'complete: true' at the top fills in whatever is left out.");
    public static final Rule MISSING_SETTING = Rule.error(
            "class.missing-setting",
            "An entry of an AI program lacks a setting, so the game reads the last ones as zero",
            "Add it; 'ganglion class NAME' lists them all.");
    public static final Rule CATEGORY = Rule.warning(
            "class.category",
            "The game has this class only in another category of file",
            "Use a class of this file's category.");
    public static final Rule CHILD_LABEL = Rule.warning(
            "class.child-label",
            "A child has a label that its parent's class does not look for, or stands in another's place",
            "Name and order the children as 'ganglion class NAME' shows them.");
    public static final Rule CHILD_COUNT = Rule.error(
            "class.child-count",
            "An AI has more or fewer children than its class, and so fails to start",
            "Give it the children that 'ganglion class NAME' shows.");

    public static final List<Rule> ALL =
            List.of(UNKNOWN, PARAMETER, DOUBTFUL, MISSING, MISSING_SETTING, CATEGORY, CHILD_LABEL, CHILD_COUNT);

    private ClassRules() {}
}
