package dev.ganglion.btree;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One node of a {@link BehaviorTree}. Rules are equal only to themselves. */
public final class Rule {
    private static final int MANY = Integer.MAX_VALUE;
    private static final Rule[] NONE = {};

    /** The kinds of rule. Those after {@link #SUBTREE} came with version 1.1, and more may come. */
    public enum Kind {
        /** Runs its children in turn until one fails. */
        SEQUENCE(MANY, null),
        /** Runs its children in turn until one succeeds. */
        CHOICE(MANY, null),
        /** Calls the game. */
        ACTION(0, null, Setting.CLASS),
        /** Succeeds, if its conditions pass. */
        SUCCESS,
        /** Fails. Its conditions are never tested. */
        FAILURE,
        /** Runs for as long as its conditions pass, and then fails. */
        RUNNING,
        /** Ends the step once, and then succeeds. */
        YIELD,
        /** Includes another file. Only a {@link RuleSpec} has this kind: in a tree it has become a sequence. */
        SUBTREE,
        /** A child of any rule, which starts only if the rule in the guard succeeds at once. It is not tested again. */
        GUARD(1, null),
        /** On every step, runs the first child whose guards and conditions pass, and cancels any other. */
        REACTIVE_CHOICE(MANY, ReactiveChoice::new),
        /** A sequence that starts at its first child on every step, and cancels a later one that it does not come to. */
        REACTIVE_SEQUENCE(MANY, ReactiveSequence::new),
        /** Runs all its children on every step, until one gives the result that decides. */
        PARALLEL(MANY, Parallel::new, Setting.POLICY, Setting.JOIN),
        /** A choice in random order. */
        RANDOM_CHOICE(MANY, Shuffled::new),
        /** A sequence in random order. */
        RANDOM_SEQUENCE(MANY, Shuffled::new),
        /** Exchanges its child's success and failure. */
        INVERT(1, null),
        /** Fails once its child has finished. */
        ALWAYS_FAIL(1, null),
        /** Starts its child again until that succeeds. */
        UNTIL_SUCCESS(1, null),
        /** Runs its child a number of times, whatever that gives, and succeeds. */
        REPEAT(1, Repeat::new, Setting.TIMES),
        /** Lets its child finish, if it has one, and then succeeds by chance. */
        CHANCE(1, Chance::new, Setting.SUCCESS),
        /** Runs for some seconds, and succeeds. */
        WAIT(0, Wait::new, Setting.SECONDS),
        /** Runs its child while it holds a place of a named semaphore. With no place free, it fails. */
        SEMAPHORE(1, SemaphoreHolder::new),
        /** Names a rule, at the top of a file, for {@link #USE}. Only a {@link RuleSpec} has this kind. */
        DEFINE(1, null),
        /** A copy of a defined rule. Only a {@link RuleSpec} has this kind: in a tree it has become a sequence. */
        USE(0, null),
        /** An action with children, which it runs through {@link TreeContext#tickChild}. */
        CUSTOM(MANY, Custom::new, Setting.CLASS),
        /** Cancels its child and fails, if that runs for too long. */
        TIMEOUT(1, Timeout::new, Setting.SECONDS),
        /** Fails for some seconds after its child has finished or was cancelled. */
        COOLDOWN(1, Cooldown::new, Setting.SECONDS),
        /** A choice that tries its children from the highest {@link #SCORE} down. */
        UTILITY_CHOICE(MANY, UtilityChoice::new),
        /** A child of a {@link #UTILITY_CHOICE}, which names the game's score for the rule that it holds. */
        SCORE(1, null);

        private final String tag = Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
        private final int mostChildren;

        @SuppressWarnings("ImmutableEnumChecker") // A constructor.
        private final @Nullable Function<Rule, Control> control;

        @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
        private final List<Setting> settings;

        Kind() {
            this(0, null);
        }

        Kind(int mostChildren, @Nullable Function<Rule, Control> control, Setting... settings) {
            this.mostChildren = mostChildren;
            this.control = control;
            this.settings = List.of(settings);
        }

        /** Whether this is a sequence or a choice. */
        public boolean isComposite() {
            return this == SEQUENCE || this == CHOICE;
        }

        /**
         * Whether Drag[en]gine knows this kind. It refuses a file with any other.
         *
         * @since 1.1
         */
        public boolean isDragengine() {
            return compareTo(SUBTREE) <= 0;
        }

        /**
         * How many children it takes beside its guards: 0, 1 or {@link Integer#MAX_VALUE}.
         *
         * @since 1.1
         */
        public int mostChildren() {
            return mostChildren;
        }

        /**
         * Whether it has a {@link RuleSpec#name() name}.
         *
         * @since 1.1
         */
        public boolean isNamed() {
            return switch (this) {
                case ACTION, SUBTREE, SEMAPHORE, DEFINE, USE, CUSTOM, SCORE -> true;
                default -> false;
            };
        }

        /**
         * Its own attributes.
         *
         * @since 1.1
         */
        public List<Setting> settings() {
            return settings;
        }

        boolean takesGuards() {
            return this != SUBTREE && this != GUARD && this != DEFINE;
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

    /** What the rule gives if a child's success, or failure, finishes it. */
    final Status givesOnSuccess;

    final Status givesOnFailure;

    /** The children that are guards, and the others. */
    Rule[] guards = NONE;

    Rule[] body = NONE;

    /** Whether it has guards that its parent does not test for it. */
    boolean testsGuards;

    /** Null for a kind that the links above describe, and for the leaves of Drag[en]gine. */
    @Nullable
    Control control;

    /** The control again, if it is a runner. */
    Control.@Nullable Runner runner;

    /** Whether a lane starts here, or the tree does. */
    boolean top = true;

    /** The slot of the lane that starts here, if that lasts from step to step. */
    int lane = Lanes.NONE;

    @Nullable
    Shortcut onEntry;

    @Nullable
    Shortcut onSuccess;

    @Nullable
    Shortcut onFailure;

    private final RuleSpec spec;
    private final String id;
    private List<Rule> children = List.of();

    Rule(RuleSpec spec, String id, int index, @Nullable Rule parent, int position) {
        this.spec = spec;
        this.id = id;
        this.index = index;
        this.parent = parent;
        this.position = position;
        this.kind = spec.kind() == Kind.SUBTREE || spec.kind() == Kind.USE ? Kind.SEQUENCE : spec.kind();
        this.givesOnSuccess = Status.of(kind != Kind.INVERT && kind != Kind.ALWAYS_FAIL);
        this.givesOnFailure = kind == Kind.INVERT ? Status.SUCCESS : failure();
        this.guarded = !spec.conditions().isEmpty();
    }

    /** Links the rule to its children, and gives it slots from {@code slot} on. Returns the next free one. */
    int adopt(List<Rule> rules, int slot) {
        children = List.copyOf(rules);
        if (!rules.isEmpty()) {
            guards = rules.stream().filter(rule -> rule.kind == Kind.GUARD).toArray(Rule[]::new);
            body = rules.stream().filter(rule -> rule.kind != Kind.GUARD).toArray(Rule[]::new);
        }
        testsGuards = guards.length > 0 && (parent == null || parent.kind != Kind.REACTIVE_CHOICE);
        // Without the child that it needs, a rule fails as an empty sequence does.
        boolean whole = body.length > 0 || kind == Kind.WAIT || kind == Kind.CHANCE || kind == Kind.CUSTOM;
        control = kind.control != null && whole ? kind.control.apply(this) : null;
        runner = control instanceof Control.Runner own ? own : null;
        first = control == null && body.length > 0 ? body[0] : null;
        int free = control == null ? slot : control.takeSlots(slot);
        Rule again = loop() ? first : null;
        for (int i = 0; i < body.length; i++) {
            Rule next = i + 1 < body.length ? body[i + 1] : null;
            body[i].afterSuccess = kind == Kind.SEQUENCE && next != null ? next : again;
            body[i].afterFailure = kind == Kind.CHOICE ? next : kind == Kind.UNTIL_SUCCESS ? first : null;
            body[i].top = runner != null;
            body[i].lane = body[i].top ? free++ : Lanes.NONE;
        }
        return free;
    }

    RuleSpec spec() {
        return spec;
    }

    /**
     * Whether a context can {@linkplain TreeContext#jump jump} here: it lies in no guard, and below no rule that keeps
     * state of its own.
     *
     * @since 1.1
     */
    public boolean isJumpTarget() {
        return nearestJumpTarget() == this;
    }

    Rule nearestJumpTarget() {
        Rule target = this;
        for (Rule rule = this; rule.parent != null; rule = rule.parent) {
            target = rule.kind == Kind.GUARD || rule.parent.control != null ? rule.parent : target;
        }
        return target;
    }

    /**
     * The value of one of its kind's settings.
     *
     * @since 1.1
     */
    public String get(Setting setting) {
        return spec.get(setting);
    }

    /**
     * The name of the action, the semaphore or the score; empty for other kinds.
     *
     * @since 1.1
     */
    public String name() {
        return kind.isNamed() ? spec.name() : "";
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
        return kind == Kind.ACTION || kind == Kind.CUSTOM ? spec.name() : "";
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

    /** Its children, guards included. */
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
