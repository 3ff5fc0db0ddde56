package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.Rule.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it is written, in code or in a {@link TreeFile}: ids may be relative, and subtrees are not yet included.
 *
 * <pre>{@code
 * RuleSpec guard = choice(
 *         action("moveTo").id("chase").with("speed", 4).when("seesThief"),
 *         subtree("patrol.debt"));
 * }</pre>
 *
 * Specs are immutable: a method with arguments gives a changed copy, and throws {@link IllegalArgumentException} if
 * the kind of rule has no such setting. A spec read from a file, and each copy of it, remembers its comments and
 * layout. Those play no part in equality, and nor does the order of parameters.
 */
public final class RuleSpec {
    private final Kind kind;
    private final String name;
    private final String id;
    private final boolean loop;
    private final boolean doNotFail;
    private final ConditionMode conditionMode;
    private final List<String> conditions;
    private final Map<String, String> parameters;
    private final Map<Setting, String> settings;
    private final List<RuleSpec> children;
    private final @Nullable Element origin;
    private final int size;
    private final int depth;

    /** The parts of a spec that is being read or changed. */
    static final class Draft {
        final Kind kind;
        String name = "";
        String id = "";
        boolean loop;
        boolean doNotFail;
        ConditionMode conditionMode = ConditionMode.ALL_TRUE;
        List<String> conditions = List.of();
        Map<String, String> parameters = Map.of();
        Map<Setting, String> settings = Map.of();
        List<RuleSpec> children = List.of();

        @Nullable
        Element origin;

        Draft(Kind kind) {
            this.kind = kind;
        }
    }

    RuleSpec(Draft draft) {
        kind = requireNonNull(draft.kind);
        name = requireNonNull(draft.name);
        id = requireNonNull(draft.id);
        loop = draft.loop;
        doNotFail = draft.doNotFail;
        conditionMode = requireNonNull(draft.conditionMode);
        conditions = List.copyOf(draft.conditions);
        parameters = draft.parameters;
        settings = draft.settings;
        children = List.copyOf(draft.children);
        origin = draft.origin;
        long rules = 1;
        int below = 0;
        for (RuleSpec child : children) {
            rules += child.size;
            below = Math.max(below, child.depth);
        }
        if (!children.isEmpty()) {
            Limit.RULES.check(rules, location());
            Limit.NESTING.check(below + 1L, location());
        }
        size = (int) rules;
        depth = below + 1;
    }

    /** A rule of any kind, with nothing set. */
    public static RuleSpec of(Kind kind) {
        return new RuleSpec(new Draft(kind));
    }

    public static RuleSpec sequence(RuleSpec... children) {
        return of(Kind.SEQUENCE).children(List.of(children));
    }

    public static RuleSpec choice(RuleSpec... children) {
        return of(Kind.CHOICE).children(List.of(children));
    }

    public static RuleSpec action(String name) {
        return of(Kind.ACTION).name(name);
    }

    public static RuleSpec success() {
        return of(Kind.SUCCESS);
    }

    public static RuleSpec failure() {
        return of(Kind.FAILURE);
    }

    public static RuleSpec running() {
        return of(Kind.RUNNING);
    }

    /** The {@code yield} rule, whose own name Java reserves. */
    public static RuleSpec yieldOnce() {
        return of(Kind.YIELD);
    }

    /** The rules of another file, as a sequence. The path counts from this file's folder, or after a "/" the root. */
    public static RuleSpec subtree(String path) {
        return of(Kind.SUBTREE).name(path);
    }

    /**
     * {@link Kind#REACTIVE_CHOICE}.
     *
     * @since 1.1
     */
    public static RuleSpec reactiveChoice(RuleSpec... children) {
        return of(Kind.REACTIVE_CHOICE).children(List.of(children));
    }

    /**
     * {@link Kind#REACTIVE_SEQUENCE}.
     *
     * @since 1.1
     */
    public static RuleSpec reactiveSequence(RuleSpec... children) {
        return of(Kind.REACTIVE_SEQUENCE).children(List.of(children));
    }

    /**
     * {@link Kind#PARALLEL}.
     *
     * @since 1.1
     */
    public static RuleSpec parallel(RuleSpec... children) {
        return of(Kind.PARALLEL).children(List.of(children));
    }

    /**
     * {@link Kind#RANDOM_CHOICE}.
     *
     * @since 1.1
     */
    public static RuleSpec randomChoice(RuleSpec... children) {
        return of(Kind.RANDOM_CHOICE).children(List.of(children));
    }

    /**
     * {@link Kind#RANDOM_SEQUENCE}.
     *
     * @since 1.1
     */
    public static RuleSpec randomSequence(RuleSpec... children) {
        return of(Kind.RANDOM_SEQUENCE).children(List.of(children));
    }

    /**
     * {@link Kind#UTILITY_CHOICE}.
     *
     * @since 1.1
     */
    public static RuleSpec utilityChoice(RuleSpec... children) {
        return of(Kind.UTILITY_CHOICE).children(List.of(children));
    }

    /**
     * {@link Kind#INVERT}.
     *
     * @since 1.1
     */
    public static RuleSpec invert(RuleSpec child) {
        return of(Kind.INVERT).children(List.of(child));
    }

    /**
     * {@link Kind#ALWAYS_FAIL}.
     *
     * @since 1.1
     */
    public static RuleSpec alwaysFail(RuleSpec child) {
        return of(Kind.ALWAYS_FAIL).children(List.of(child));
    }

    /**
     * {@link Kind#UNTIL_SUCCESS}.
     *
     * @since 1.1
     */
    public static RuleSpec untilSuccess(RuleSpec child) {
        return of(Kind.UNTIL_SUCCESS).children(List.of(child));
    }

    /**
     * {@link Kind#REPEAT}, with a number or a {@linkplain Setting distribution}.
     *
     * @since 1.1
     */
    public static RuleSpec repeat(Object times, RuleSpec child) {
        return of(Kind.REPEAT).set(Setting.TIMES, times).children(List.of(child));
    }

    /**
     * {@link Kind#TIMEOUT}, with a number or a {@linkplain Setting distribution}.
     *
     * @since 1.1
     */
    public static RuleSpec timeout(Object seconds, RuleSpec child) {
        return of(Kind.TIMEOUT).set(Setting.SECONDS, seconds).children(List.of(child));
    }

    /**
     * {@link Kind#COOLDOWN}, with a number or a {@linkplain Setting distribution}.
     *
     * @since 1.1
     */
    public static RuleSpec cooldown(Object seconds, RuleSpec child) {
        return of(Kind.COOLDOWN).set(Setting.SECONDS, seconds).children(List.of(child));
    }

    /**
     * {@link Kind#CHANCE}, with no child.
     *
     * @since 1.1
     */
    public static RuleSpec chance(Object probability) {
        return of(Kind.CHANCE).set(Setting.SUCCESS, probability);
    }

    /**
     * {@link Kind#WAIT}, whose own name Java has taken.
     *
     * @since 1.1
     */
    public static RuleSpec waitFor(Object seconds) {
        return of(Kind.WAIT).set(Setting.SECONDS, seconds);
    }

    /**
     * {@link Kind#SEMAPHORE}.
     *
     * @since 1.1
     */
    public static RuleSpec semaphore(String name, RuleSpec child) {
        return of(Kind.SEMAPHORE).name(name).children(List.of(child));
    }

    /**
     * {@link Kind#SCORE}.
     *
     * @since 1.1
     */
    public static RuleSpec score(String name, RuleSpec child) {
        return of(Kind.SCORE).name(name).children(List.of(child));
    }

    /**
     * {@link Kind#DEFINE}.
     *
     * @since 1.1
     */
    public static RuleSpec define(String name, RuleSpec child) {
        return of(Kind.DEFINE).name(name).children(List.of(child));
    }

    /**
     * {@link Kind#USE}.
     *
     * @since 1.1
     */
    public static RuleSpec use(String name) {
        return of(Kind.USE).name(name);
    }

    /**
     * {@link Kind#CUSTOM}.
     *
     * @since 1.1
     */
    public static RuleSpec custom(String name, RuleSpec... children) {
        return of(Kind.CUSTOM).name(name).children(List.of(children));
    }

    /**
     * The value of a setting, or else its usual one.
     *
     * @since 1.1
     */
    public String get(Setting setting) {
        return settings.getOrDefault(setting, setting.usual());
    }

    /**
     * Gives one of its kind's settings the value's {@code toString()}.
     *
     * @since 1.1
     */
    public RuleSpec set(Setting setting, Object value) {
        allow(kind.settings().contains(setting), setting.toString());
        setting.check(value.toString());
        Map<Setting, String> values = new TreeMap<>(settings);
        values.put(setting, value.toString());
        values.remove(setting, setting.usual());
        return change(draft -> draft.settings = values);
    }

    /**
     * Adds a {@linkplain Kind#GUARD guard}, after those that it has.
     *
     * @since 1.1
     */
    public RuleSpec guardedBy(RuleSpec test) {
        List<RuleSpec> all = new ArrayList<>(children);
        all.add(
                (int) all.stream().takeWhile(child -> child.kind == Kind.GUARD).count(),
                of(Kind.GUARD).children(List.of(test)));
        return children(all);
    }

    /** Whether Drag[en]gine has this kind, and it does not come from a gdx-ai tree. */
    boolean isDragengine() {
        return kind.isDragengine() && (origin == null || origin.document.gdxSource == null);
    }

    public Kind kind() {
        return kind;
    }

    /** The name of the action, the semaphore, the score or the definition, or the path of the subtree; else empty. */
    public String name() {
        return name;
    }

    public RuleSpec name(String actionOrPath) {
        allow(actionOrPath.isEmpty() || kind.isNamed(), "name");
        return change(draft -> draft.name = actionOrPath);
    }

    /** The id as written; empty for none. One that starts with "." is added to the nearest ancestor's. */
    public String id() {
        return id;
    }

    public RuleSpec id(String written) {
        return change(draft -> draft.id = written);
    }

    /** Whether a sequence, choice or subtree starts again when it would succeed. */
    public boolean loop() {
        return loop;
    }

    public RuleSpec loop(boolean on) {
        allow(!on || kind.takesLoop(), "loop");
        return change(draft -> draft.loop = on);
    }

    /** Whether an action, sequence, choice or subtree succeeds when it would fail. */
    public boolean doNotFail() {
        return doNotFail;
    }

    public RuleSpec doNotFail(boolean on) {
        allow(!on || kind.takesDoNotFail(), "doNotFail");
        return change(draft -> draft.doNotFail = on);
    }

    public List<String> conditions() {
        return conditions;
    }

    public ConditionMode conditionMode() {
        return conditionMode;
    }

    /** Replaces the conditions with these, which must all be true. Those of an earlier {@link #unless} still hold. */
    public RuleSpec when(String... names) {
        return mixed(ConditionMode.ALL_TRUE, names);
    }

    /** A rule has one mode, so where it has the opposite one, the conditions that must be false get a "!". */
    private RuleSpec mixed(ConditionMode mode, String[] names) {
        boolean wanted = mode == ConditionMode.ALL_TRUE;
        List<String> kept = conditionMode == ConditionMode.ALL_FALSE
                ? conditions.stream().map(name -> "!" + name).toList()
                : conditionMode == ConditionMode.ALL_TRUE ? conditions : List.of();
        kept = kept.stream().filter(name -> name.startsWith("!") == wanted).toList();
        return kept.isEmpty()
                ? when(mode, List.of(names))
                : when(
                        ConditionMode.ALL_TRUE,
                        Stream.concat(kept.stream(), Stream.of(names).map(name -> wanted ? name : "!" + name))
                                .toList());
    }

    /** Replaces the conditions and their mode. */
    public RuleSpec when(ConditionMode mode, List<String> names) {
        allow(
                (kind != Kind.SUBTREE && kind != Kind.DEFINE) || (names.isEmpty() && mode == ConditionMode.ALL_TRUE),
                "conditions");
        return change(draft -> {
            draft.conditionMode = mode;
            draft.conditions = names;
        });
    }

    /** Replaces the conditions with these, which must all be false. Those of an earlier {@link #when(String...)} still hold. */
    public RuleSpec unless(String... names) {
        return mixed(ConditionMode.ALL_FALSE, names);
    }

    public Map<String, String> parameters() {
        return parameters;
    }

    /** Replaces all parameters. */
    public RuleSpec parameters(Map<String, String> values) {
        allow(values.isEmpty() || kind != Kind.SUBTREE, "parameters");
        Map<String, String> copy = new LinkedHashMap<>();
        values.forEach((key, value) -> copy.put(requireNonNull(key), requireNonNull(value)));
        return change(draft -> draft.parameters = copy.isEmpty() ? Map.of() : Collections.unmodifiableMap(copy));
    }

    /** Adds or replaces one parameter, whose text is the value's {@code toString()}. */
    public RuleSpec with(String parameter, Object value) {
        Map<String, String> values = new LinkedHashMap<>(parameters);
        values.put(parameter, value.toString());
        return parameters(values);
    }

    public List<RuleSpec> children() {
        return children;
    }

    /** Replaces the children, guards included. */
    public RuleSpec children(List<RuleSpec> rules) {
        long guards = rules.stream().filter(rule -> rule.kind == Kind.GUARD).count();
        allow(guards == 0 || kind.takesGuards(), "guard");
        allow(rules.size() - guards <= kind.mostChildren(), kind.mostChildren() == 0 ? "children" : "second child");
        allow(rules.stream().noneMatch(rule -> rule.kind == Kind.DEFINE), "define, which stands at the top of a file");
        return change(draft -> draft.children = rules);
    }

    /** This rule with the comments and layout of one that was read from a file, to be written in its place. */
    public RuleSpec replacing(RuleSpec old) {
        return change(draft -> draft.origin = old.origin);
    }

    /** Where the rule was read from. */
    public Location location() {
        return origin == null ? Location.NOWHERE : origin.location();
    }

    @Nullable
    Element origin() {
        return origin;
    }

    int size() {
        return size;
    }

    private void allow(boolean allowed, String setting) {
        if (!allowed) {
            throw new IllegalArgumentException("a rule of the kind '" + kind + "' takes no " + setting);
        }
    }

    private RuleSpec change(Consumer<Draft> edit) {
        Draft draft = new Draft(kind);
        draft.name = name;
        draft.id = id;
        draft.loop = loop;
        draft.doNotFail = doNotFail;
        draft.conditionMode = conditionMode;
        draft.conditions = conditions;
        draft.parameters = parameters;
        draft.settings = settings;
        draft.children = children;
        draft.origin = origin;
        edit.accept(draft);
        return new RuleSpec(draft);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof RuleSpec that
                        && kind == that.kind
                        && name.equals(that.name)
                        && id.equals(that.id)
                        && loop == that.loop
                        && doNotFail == that.doNotFail
                        && conditionMode == that.conditionMode
                        && conditions.equals(that.conditions)
                        && parameters.equals(that.parameters)
                        && settings.equals(that.settings)
                        && children.equals(that.children));
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.toString(), name, id, conditions, parameters, children);
    }

    /** A summary for debugging. */
    @Override
    public String toString() {
        return kind
                + (name.isEmpty() ? "" : " " + name)
                + (id.isEmpty() ? "" : " id=" + id)
                + (settings.isEmpty() ? "" : " " + settings)
                + (loop ? " loop" : "")
                + (doNotFail ? " doNotFail" : "")
                + (conditions.isEmpty() ? "" : " " + conditionMode + conditions)
                + (parameters.isEmpty() ? "" : " " + parameters)
                + (children.isEmpty() ? "" : " " + children);
    }
}
