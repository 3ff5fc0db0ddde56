package dev.ganglion.live;

import dev.ganglion.btree.Behavior;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.TreeContext;
import java.io.ByteArrayInputStream;
import java.nio.file.NoSuchFileException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The trees that the studio has saved. Each agent takes its new tree at its next step. */
final class Reloads {
    private final Map<String, BehaviorTree> trees = new ConcurrentHashMap<>();
    private final Map<BehaviorTree, Map<Behavior<?>, Behavior<?>>> bound = new ConcurrentHashMap<>();

    static String nameOf(BehaviorTree tree) {
        return tree.files().isEmpty() ? "" : tree.files().get(0);
    }

    boolean any() {
        return !trees.isEmpty();
    }

    /**
     * Takes a new tree if the agents' bindings can run it; else says why not.
     *
     * @param files names and contents in turn, the latter in Base64
     */
    String offer(String name, List<String> files, List<TreeContext<?>> agents) {
        Map<String, byte[]> contents = new HashMap<>();
        for (int i = 0; i + 1 < files.size(); i += 2) {
            contents.put(files.get(i), Base64.getDecoder().decode(files.get(i + 1)));
        }
        try {
            BehaviorTree tree = BehaviorTree.load(
                    file -> new ByteArrayInputStream(
                            Optional.ofNullable(contents.get(file)).orElseThrow(() -> new NoSuchFileException(file))),
                    name);
            agents.stream()
                    .map(TreeContext::behavior)
                    .filter(behavior -> nameOf(behavior.tree()).equals(name))
                    .distinct()
                    .forEach(behavior -> {
                        Behavior<?> next = behavior.withTree(tree);
                        if (!behavior.unboundActions().containsAll(next.unboundActions())
                                || !behavior.unboundConditions().containsAll(next.unboundConditions())) {
                            next.verify();
                        }
                    });
            Optional.ofNullable(trees.put(name, tree)).ifPresent(bound::remove);
            return "";
        } catch (RuntimeException e) {
            // The game's own factories run here, and may throw anything.
            return String.valueOf(e.getMessage());
        }
    }

    @SuppressWarnings("unchecked") // A behaviour maps to one of the same agents.
    <A> void apply(TreeContext<A> context) {
        BehaviorTree tree = trees.get(nameOf(context.tree()));
        if (tree != null && !tree.equals(context.tree())) {
            context.reload((Behavior<A>) bound.computeIfAbsent(tree, any -> new ConcurrentHashMap<>())
                    .computeIfAbsent(context.behavior(), old -> old.withTree(tree)));
        }
    }
}
