package dev.ganglion.gdx;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import dev.ganglion.btree.Action;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Parameters;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Setting;
import dev.ganglion.btree.SnapshotCodec;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import java.lang.reflect.Field;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Binds gdx-ai's {@link LeafTask} classes, and its other tasks, as actions.
 *
 * <pre>{@code
 * Behavior<Dog> behavior = tree.bind(GdxTasks.<Dog>imported(tree)).verify();
 * }</pre>
 *
 * As in gdx-ai, each agent gets an instance for each rule, with the rule's parameters as its attributes, and that hears
 * {@code start}, {@code execute} and {@code end}.
 *
 * @since 1.1
 */
public final class GdxTasks {
    /** Leaves tasks out of a snapshot. After a restore, each that was running is started again. */
    public static final SnapshotCodec RESTART = new SnapshotCodec() {
        @Override
        public byte @Nullable [] encode(String key, Object value) {
            return value instanceof com.badlogic.gdx.ai.btree.BehaviorTree ? new byte[0] : null;
        }

        @Override
        public @Nullable Object decode(String key, byte[] bytes) {
            return null;
        }
    };

    private GdxTasks() {}

    /** Binds every action that a tree imports or names by its class. A class that is missing or unfit shows in {@code verify()}. */
    public static <A> Bindings<A> imported(BehaviorTree tree) {
        Bindings<A> bindings = new Bindings<>();
        for (Rule rule : tree.rules()) {
            if (!rule.action().isEmpty()
                    && (!rule.get(Setting.CLASS).isEmpty()
                            || typeOf(rule.action()).isPresent())) {
                bindings = bindings.and(bind(
                        rule.action(),
                        own -> own.get(Setting.CLASS).isEmpty() ? own.action() : own.get(Setting.CLASS)));
            }
        }
        return bindings;
    }

    /** Binds one name to a task's class. */
    public static <A> Bindings<A> task(String name, Class<? extends Task<A>> type) {
        return bind(name, rule -> type.getName());
    }

    private static <A> Bindings<A> bind(String name, Function<Rule, String> className) {
        return new Bindings<A>()
                .actionFrom(name, parameters -> action(className.apply(parameters.rule()), parameters))
                .whenAbandoned(name, (agent, rule, context) -> {
                    Task<A> task = context.<com.badlogic.gdx.ai.btree.BehaviorTree<A>>state(
                            rule, com.badlogic.gdx.ai.btree.BehaviorTree::new);
                    if (task.getChildCount() == 0) {
                        context.setState(rule, null);
                    } else if (task.getChild(0).getStatus() == Task.Status.RUNNING) {
                        task.getChild(0).cancel();
                    }
                });
    }

    private static Optional<Class<?>> typeOf(String name) {
        try {
            return Optional.of(Class.forName(name));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private static <A> Action<A> action(String className, Parameters parameters) {
        Rule rule = parameters.rule();
        Class<?> type = typeOf(className)
                .orElseThrow(() -> parameters.error("needs the class " + className + ", which is not there"));
        // gdx-ai's own parser sets the attributes, so that they mean what they meant.
        String text = className
                + parameters.toMap().entrySet().stream()
                        .map(each -> " " + each.getKey() + ":" + spelt(type, each.getKey(), each.getValue()))
                        .collect(Collectors.joining())
                + ("\n  " + ChildTask.class.getName()).repeat((int) rule.children().stream()
                        .filter(child -> child.kind() != Rule.Kind.GUARD)
                        .count());
        try {
            new BehaviorTreeParser<A>().parse(text, null);
        } catch (RuntimeException e) {
            throw parameters.error(
                    "does not suit " + className + ": " + (e.getCause() != null ? e.getCause() : e).getMessage());
        }
        return (agent, context) -> {
            com.badlogic.gdx.ai.btree.BehaviorTree<A> own = context.state(rule, () -> instance(text, context));
            own.step();
            Task.Status status = own.getChild(0).getStatus();
            return status == Task.Status.RUNNING ? Status.RUNNING : Status.of(status == Task.Status.SUCCEEDED);
        };
    }

    private static <A> com.badlogic.gdx.ai.btree.BehaviorTree<A> instance(String text, TreeContext<A> context) {
        com.badlogic.gdx.ai.btree.BehaviorTree<A> own = new BehaviorTreeParser<A>().parse(text, context.agent());
        for (int i = 0; i < own.getChild(0).getChildCount(); i++) {
            ((ChildTask<A>) own.getChild(0).getChild(i)).standFor(context, i);
        }
        return own;
    }

    /** A parameter is text, and the field's type says whether gdx-ai wants it in quotes. */
    private static String spelt(Class<?> type, String name, String value) {
        boolean isText = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredFields()))
                .anyMatch(field -> name.equals(attributeOf(field))
                        && (field.getType() == String.class || field.getType() == char.class));
        return !isText && value.matches("true|false|[-+]?[\\d.]+([eE][-+]?\\d+)?")
                ? value
                : '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String attributeOf(Field field) {
        TaskAttribute attribute = field.getAnnotation(TaskAttribute.class);
        return attribute == null ? "" : attribute.name().isEmpty() ? field.getName() : attribute.name();
    }
}
