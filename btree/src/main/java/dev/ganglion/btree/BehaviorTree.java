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
    /** By {@link Shortcuts#key}. */
    final int[] shortcuts;

    private final Map<String, Rule> ids;
    private final List<String> files;
    private final List<Warning> warnings;

    BehaviorTree(List<Rule> rules, Map<String, Rule> ids, List<String> files, List<Warning> warnings) {
        this.rules = rules.toArray(new Rule[0]);
        this.shortcuts = Shortcuts.of(this.rules);
        this.ids = ids;
        this.files = List.copyOf(files);
        this.warnings = List.copyOf(warnings);
    }

    /** Loads a file, with its own folder as the root for subtrees. */
    public static BehaviorTree load(Path file) {
        Path whole;
        try {
            whole = file.toRealPath();
        } catch (IOException e) {
            throw TreeLoader.unreadable(file.toString(), Location.NOWHERE, e);
        }
        Path folder = whole.getParent();
        return load(TreeSource.folder(folder == null ? whole : folder), String.valueOf(whole.getFileName()));
    }

    /** Loads a file and its subtrees from any source. */
    public static BehaviorTree load(TreeSource source, String path) {
        return new TreeLoader(source).load(path);
    }

    /** Reads XML that has no subtrees. */
    public static BehaviorTree parse(String xml) {
        return new TreeLoader(BehaviorTree::noSource).load(TreeFile.parse(xml));
    }

    /** Makes a tree, with no subtrees, of rules built in code. */
    public static BehaviorTree of(RuleSpec root) {
        return of(root, BehaviorTree::noSource);
    }

    /** Makes a tree of rules built in code, and of the subtrees that they name. */
    public static BehaviorTree of(RuleSpec root, TreeSource subtrees) {
        return new TreeLoader(subtrees).build(root);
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
