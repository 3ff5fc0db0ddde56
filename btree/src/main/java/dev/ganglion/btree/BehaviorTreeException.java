package dev.ganglion.btree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tree cannot be loaded, written, run or restored. The message says where, and what was expected. */
public final class BehaviorTreeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong. Later versions may add to these. */
    public enum Kind {
        /** The text does not parse. */
        MALFORMED,
        /** An element is not allowed where it stands. */
        UNKNOWN_TAG,
        /** The main file has more than one rule at the top. */
        SECOND_ROOT_RULE,
        /** An {@code action} or a {@code parameter} has no {@code name}. */
        MISSING_ATTRIBUTE,
        /** An id is empty, a mode is unknown, or a value cannot be written as XML. */
        INVALID_VALUE,
        /** Two rules have the same full id. */
        DUPLICATE_ID,
        /** A file cannot be read, or lies outside the root. */
        MISSING_FILE,
        /** A file includes itself, or a combined condition uses itself. */
        CYCLE,
        /** Something is too big or too deep. */
        LIMIT,
        /** An action or a condition has no binding. */
        UNBOUND,
        /** A rule lacks a parameter that its action or condition needs, or has one of the wrong type. */
        PARAMETER,
        /** A jump names an id that the tree lacks. */
        UNKNOWN_ID,
        /** A step reached the run-away limit. */
        RUNAWAY,
        /** A context cannot be saved, or bytes cannot be restored. */
        SAVED_STATE,
        /** A guard gave {@code running}. */
        GUARD_RUNNING
    }

    private final Kind kind;
    private final String file;
    private final int line;
    private final int column;
    private final String problem;
    private final transient @Nullable List<Rule> rules;

    BehaviorTreeException(Kind kind, Location location, String problem) {
        this(kind, location, problem, List.of(), null);
    }

    BehaviorTreeException(Kind kind, Location location, String problem, List<Rule> rules, @Nullable Throwable cause) {
        super(location.describe(problem), cause);
        this.kind = kind;
        this.file = location.file();
        this.line = location.line();
        this.column = location.column();
        this.problem = problem;
        this.rules = List.copyOf(rules);
    }

    public Kind kind() {
        return kind;
    }

    public Location location() {
        return new Location(file, line, column);
    }

    /** The message without its location. */
    public String problem() {
        return problem;
    }

    /** For a run-away, the rules that the step ran, in order, up to a million; in a tree that is not Drag[en]gine's, the last one with its ancestors. Otherwise empty. */
    public List<Rule> rules() {
        return rules == null ? List.of() : rules;
    }
}
