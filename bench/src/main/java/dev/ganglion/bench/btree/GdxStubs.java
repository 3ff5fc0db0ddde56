package dev.ganglion.bench.btree;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import dev.ganglion.btree.Status;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loads a real gdx-ai tree into gdx-ai itself, with stubs for the game's classes. */
public final class GdxStubs {
    private static final Set<String> KNOWN = Set.of(
            "import",
            "subtree",
            "root",
            "success",
            "failure",
            "wait",
            "sequence",
            "selector",
            "randomSequence",
            "randomSelector",
            "dynamicGuardSelector",
            "parallel",
            "invert",
            "alwaysSucceed",
            "alwaysFail",
            "untilFail",
            "untilSuccess",
            "repeat",
            "random",
            "semaphoreGuard",
            "include");

    private GdxStubs() {}

    /** What the stubs of both engines call. */
    public interface Agent {
        /** Runs a leaf, and gives 0 for running, 1 for success or 2 for failure. A test never gives running. */
        int execute(String name, boolean test, boolean starting);

        default void cancelled(String name) {}
    }

    /** A leaf. It tells the agent nothing until it is run, since gdx-ai also starts and ends a task that a guard blocks. */
    public static final class Leaf extends LeafTask<Agent> {
        private static final Status[] RESULTS = {Status.RUNNING, Status.SUCCEEDED, Status.FAILED};

        @TaskAttribute
        public String name = "";

        private boolean test;

        @Override
        public Status execute() {
            return RESULTS[getObject().execute(name, test, status != Status.RUNNING)];
        }

        @Override
        public void end() {
            if (status == Status.CANCELLED) {
                getObject().cancelled(name);
            }
        }

        @Override
        protected Task<Agent> copyTo(Task<Agent> task) {
            ((Leaf) task).name = name;
            ((Leaf) task).test = test;
            return task;
        }
    }

    /** Loads a tree whose own tasks with children are sequences. A leaf in a guard is a test, as is one whose name ends in "?". */
    public static BehaviorTree<Agent> load(String text, Agent agent) {
        List<String> lines = text.lines()
                .map(line -> line.replaceFirst("#.*", ""))
                .filter(line -> !line.isBlank() && !line.strip().startsWith("import "))
                .toList();
        StringBuilder stubbed = new StringBuilder();
        Pattern task = Pattern.compile("(\\$?[\\w.$]+\\??)((?:\\s+\\w+\\s*:\\s*(?:\"[^\"]*\"|[^\\s()]+))*)");
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean parent = i + 1 < lines.size()
                    && indent(lines.get(i + 1)) > indent(line)
                    && !lines.get(i + 1).strip().matches("(root|subtree)\\b.*");
            stubbed.append(task.matcher(line)
                            .replaceAll(match -> Matcher.quoteReplacement(
                                    KNOWN.contains(match.group(1))
                                                    || match.group(1).startsWith("$")
                                            ? match.group()
                                            : parent
                                                            && line.substring(match.end())
                                                                    .isBlank()
                                                    ? Sequence.class.getName()
                                                    : Leaf.class.getName() + " name:\"" + match.group(1) + "\"")))
                    .append('\n');
        }
        BehaviorTree<Agent> tree = new BehaviorTreeParser<Agent>().parse(stubbed.toString(), agent);
        markTests(tree, false);
        return tree;
    }

    /** A tree for one more agent, as gdx-ai's library makes it. */
    public static BehaviorTree<Agent> copy(BehaviorTree<Agent> tree, Agent agent) {
        BehaviorTree<Agent> copy = (BehaviorTree<Agent>) tree.cloneTask();
        copy.setObject(agent);
        return copy;
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static void markTests(Task<Agent> task, boolean inGuard) {
        if (task instanceof Leaf leaf) {
            leaf.test = inGuard || leaf.name.endsWith("?");
        }
        if (task.getGuard() != null) {
            markTests(task.getGuard(), true);
        }
        for (int i = 0; i < task.getChildCount(); i++) {
            markTests(task.getChild(i), inGuard);
        }
    }
}
