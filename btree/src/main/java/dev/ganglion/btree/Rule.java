package dev.ganglion.btree;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One node of a {@link BehaviorTree}. Rules are equal only to themselves. */
public final class Rule {
    /** The kinds of rule. */
    public enum Kind {
        /** Runs its children in turn until one fails. */
        SEQUENCE,
        /** Runs its children in turn until one succeeds. */
        CHOICE,
        /** Calls the game. */
        ACTION,
        /** Succeeds, if its conditions pass. */
        SUCCESS,
        /** Fails. Its conditions are never tested. */
        FAILURE,
        /** Runs for as long as its conditions pass, and then fails. */
        RUNNING,
        /** Ends the step once, and then succeeds. */
        YIELD,
        /** Includes another file. Only a {@link RuleSpec} has this kind: in a tree it has become a sequence. */
        SUBTREE;

        private final String tag = name().toLowerCase(Locale.ROOT);

        /** Whether this is a sequence or a choice. */
        public boolean isComposite() {
            return this == SEQUENCE || this == CHOICE;
        }

        boolean takesLoop() {
            return isComposite() || this == SUBTREE;
        }

        boolean takesDoNotFail() {
            return takesLoop() || this == ACTION;
        }

        /** The name of the XML element. */
        @Override
        public String toString() {
            return tag;
        }
    }

    // Steps read these fields directly. The links are set once, before the tree is published through its final fields.
    final int index;
    final Kind kind;
    final boolean guarded;
    final @Nullable Rule parent;
    final int position;

    @Nullable
    Rule first;
    /** Where the parent goes when this rule succeeds; null if the parent finishes then. */
    @Nullable
    Rule afterSuccess;
    /** Where the parent goes when this rule fails; null if the parent finishes then. */
    @Nullable
    Rule afterFailure;

    private final RuleSpec spec;
    private final String id;
    private List<Rule> children = List.of();

    Rule(RuleSpec spec, String id, int index, @Nullable Rule parent, int position) {
        this.spec = spec;
        this.id = id;
        this.index = index;
        this.parent = parent;
        this.position = position;
        this.kind = spec.kind() == Kind.SUBTREE ? Kind.SEQUENCE : spec.kind();
        this.guarded = !spec.conditions().isEmpty();
    }

    void adopt(List<Rule> rules) {
        children = List.copyOf(rules);
        first = rules.isEmpty() ? null : rules.get(0);
        Rule again = loop() ? first : null;
        for (Rule child : rules) {
            Rule next = child.position + 1 < rules.size() ? rules.get(child.position + 1) : null;
            child.afterSuccess = kind == Kind.SEQUENCE && next != null ? next : again;
            child.afterFailure = kind == Kind.CHOICE ? next : null;
        }
    }

    /** What the rule gives in place of a failure. */
    Status failure() {
        return spec.doNotFail() ? Status.SUCCESS : Status.FAILURE;
    }

    public Kind kind() {
        return kind;
    }

    /** The full id, with those of its ancestors and subtrees worked in; empty if it has none. */
    public String id() {
        return id;
    }

    /** The child indexes that lead here: {@code /} is the root, {@code /1/0} the first child of its second child. */
    public String address() {
        if (parent == null) {
            return "/";
        }
        return (parent.parent == null ? "" : parent.address()) + "/" + position;
    }

    /** The name of the action; empty for other kinds. */
    public String action() {
        return kind == Kind.ACTION ? spec.name() : "";
    }

    public List<String> conditions() {
        return spec.conditions();
    }

    public ConditionMode conditionMode() {
        return spec.conditionMode();
    }

    /** What is handed to the rule's action and to each of its conditions. Children do not inherit it. */
    public Parameters parameters() {
        return new Parameters(this, spec.parameters());
    }

    public boolean loop() {
        return spec.loop();
    }

    public boolean doNotFail() {
        return spec.doNotFail();
    }

    /** Empty for the root. */
    public Optional<Rule> parent() {
        return Optional.ofNullable(parent);
    }

    public List<Rule> children() {
        return children;
    }

    public Location location() {
        return spec.location();
    }

    /** The id, or else the address. */
    @Override
    public String toString() {
        return id.isEmpty() ? address() : id;
    }
}
