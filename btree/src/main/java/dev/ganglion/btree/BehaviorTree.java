package dev.ganglion.btree;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tree of rules with its subtrees included. It is immutable, and serves any number of agents on any threads.
 *
 * <pre>{@code
 * Behavior<Guard> behavior = BehaviorTree.load(Path.of("guard.debt"))
 *         .bind(new Bindings<Guard>()
 *                 .condition("seesThief", Guard::seesThief)
 *                 .action("chase", Guard::chase));
 * TreeContext<Guard> context = behavior.start(guard);
 * context.step(secondsSinceLastFrame);
 * }</pre>
 *
 * Every way to make a tree throws {@link BehaviorTreeException} if it cannot be made.
 */
public final class BehaviorTree {
    /** By {@link Rule#index}. */
    final Rule[] rules;
    /** How many slots a context needs. */
    final int slots;

    final int runawayLimit;

    private final Map<String, Rule> ids;
    private final List<String> files;
    private final List<Warning> warnings;

    BehaviorTree(List<Rule> rules, Map<String, Rule> ids, List<String> files, List<Warning> warnings, int slots) {
        this.rules = rules.toArray(new Rule[0]);
        Shortcut.link(this.rules);
        this.slots = rules.stream().anyMatch(rule -> rule.control != null) ? slots : 0;
        // Other engines have no limit, and their ordinary trees pass Drag[en]gine's.
        this.runawayLimit = rules.stream().allMatch(rule -> rule.spec().isDragengine())
                ? TreeContext.DEFAULT_RUNAWAY_LIMIT
                : 10_000;
        this.ids = ids;
        this.files = List.copyOf(files);
        this.warnings = List.copyOf(warnings);
    }

    /** Loads an XML file or a gdx-ai tree, with its own folder as the root for subtrees. */
    public static BehaviorTree load(Path file) {
        Path whole;
        try {
            whole = file.toRealPath();
        } catch (IOException e) {
            throw TreeLoader.unreadable(file.toString(), Location.NOWHERE, e);
        }
        Path folder = whole.getParent();
        return load(new OwnFolder(folder == null ? whole : folder), String.valueOf(whole.getFileName()));
    }

    /** Loads a file and its subtrees from any source. */
    public static BehaviorTree load(TreeSource source, String path) {
        return new TreeLoader(source).load(path);
    }

    /** Reads XML or a gdx-ai tree that has no subtrees. */
    public static BehaviorTree parse(String xml) {
        return new TreeLoader(BehaviorTree::noSource).load(TreeFile.parse(xml));
    }

    /** Makes a tree, with no subtrees, of rules built in code. */
    public static BehaviorTree of(RuleSpec root) {
        return of(root, BehaviorTree::noSource);
    }

    /** Makes a tree of rules built in code, and of the subtrees that they name. */
    public static BehaviorTree of(RuleSpec root, TreeSource subtrees) {
        return ofAll(List.of(root), subtrees);
    }

    /**
     * Makes a tree of the rules at the top of a file: any number of {@linkplain RuleSpec#define definitions}, and the root.
     *
     * @since 1.1
     */
    public static BehaviorTree ofAll(List<RuleSpec> top, TreeSource subtrees) {
        return new TreeLoader(subtrees).build(top);
    }

    private static InputStream noSource(String file) throws IOException {
        throw new IOException("no TreeSource was given to read subtrees from");
    }

    /** Resolves every name in the tree, once for all agents. */
    public <A> Behavior<A> bind(Bindings<A> bindings) {
        return new Behavior<>(this, bindings);
    }

    public Rule root() {
        return rules[0];
    }

    /** All rules, parents first. */
    public List<Rule> rules() {
        return Collections.unmodifiableList(Arrays.asList(rules));
    }

    /** The rule with this full id. */
    public Optional<Rule> rule(String id) {
        return Optional.ofNullable(find(id));
    }

    @Nullable
    Rule find(String id) {
        return ids.get(id);
    }

    /** The files that were read, as their source names them: what to watch in order to reload. */
    public List<String> files() {
        return files;
    }

    /** The warnings of all those files. */
    public List<Warning> warnings() {
        return warnings;
    }
}
