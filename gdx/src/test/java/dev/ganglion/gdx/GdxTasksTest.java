package dev.ganglion.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.testkit.Corpus;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Its nested classes are public, since gdx-ai makes them by reflection. */
public class GdxTasksTest {
    private static final String TREE = """
        import work:"dev.ganglion.gdx.GdxTasksTest$Work" either:"dev.ganglion.gdx.GdxTasksTest$Either"
        root
          parallel policy:"selector"
            work name:"12" steps:4
            either
              work name:"fails" steps:-1
              work name:"say \\"long\\"" steps:9
        """;

    public static class Work extends LeafTask<List<String>> {
        @TaskAttribute(required = true)
        public String name = "";

        @TaskAttribute
        public int steps;

        private int left;

        @Override
        public void start() {
            left = steps;
            getObject().add("start " + name);
        }

        @Override
        public Status execute() {
            getObject().add("run " + name);
            return steps < 0 ? Status.FAILED : --left > 0 ? Status.RUNNING : Status.SUCCEEDED;
        }

        @Override
        public void end() {
            getObject().add("end " + name + " " + status);
        }

        @Override
        protected Task<List<String>> copyTo(Task<List<String>> task) {
            return task;
        }
    }

    public static class Either extends Selector<List<String>> {}

    private static TreeContext<List<String>> start(String text) {
        BehaviorTree tree = BehaviorTree.parse(text);
        return tree.bind(GdxTasks.<List<String>>imported(tree)).verify().start(new ArrayList<>());
    }

    @Test
    void tasksHearWhatTheyHearInGdxAi() {
        List<String> theirs = new ArrayList<>();
        var original = new BehaviorTreeParser<List<String>>().parse(TREE, theirs);
        TreeContext<List<String>> context = start(TREE);
        for (int i = 0; i < 10; i++) {
            original.step();
            context.step();
        }
        assertThat(context.agent()).isEqualTo(theirs).contains("end say \"long\" CANCELLED");
    }

    @Test
    void aRestoredTaskStartsAgain() {
        TreeContext<List<String>> context = start(TREE);
        context.step();
        TreeContext<List<String>> loaded = start(TREE);
        assertThat(loaded.restoreSnapshot(context.snapshot(GdxTasks.RESTART), GdxTasks.RESTART))
                .isTrue();
        loaded.step();
        assertThat(loaded.agent())
                .startsWith("start 12", "run 12")
                .containsSubsequence("start say \"long\"", "run say \"long\"");
    }

    @Test
    void aWrongAttributeOrClassIsFoundBeforeTheFirstStep() {
        assertThatThrownBy(() -> start(TREE.replace("steps:4", "stpes:4")))
                .hasMessageContaining("line 4")
                .hasMessageContaining("stpes");
        assertThatThrownBy(() -> start(TREE.replace("$Work", "$Gone")))
                .hasMessageContaining("$Gone, which is not there");
    }

    @Test
    void theGuideRuns(@TempDir Path classes) throws Exception {
        List<String> snippets = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(Corpus.project("docs/from-gdx-ai.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        Path source = Files.writeString(
                classes.resolve("Kennel.java"),
                snippets.get(0) + "public class Kennel {" + snippets.get(1)
                        + "public static int run() {" + String.join("", snippets.subList(2, snippets.size()))
                        + "context.step(1); context.step(1); return context.agent().barks; } }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        // gdx-ai finds classes through its own loader, so the guide shares one with it.
        List<URL> path = new ArrayList<>(List.of(classes.toUri().toURL()));
        Stream.of(Task.class, com.badlogic.gdx.utils.Array.class, GdxTasks.class, BehaviorTree.class)
                .forEach(type ->
                        path.add(type.getProtectionDomain().getCodeSource().getLocation()));
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThat(loader.loadClass("Kennel").getMethod("run").invoke(null)).isEqualTo(4);
        }
    }
}
