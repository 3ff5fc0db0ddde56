package dev.ganglion.gdx;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a task with children sees in place of each. It is public only because gdx-ai's parser makes it.
 *
 * @param <A> the agent's type
 * @since 1.1
 */
public final class ChildTask<A> extends LeafTask<A> {
    private @Nullable TreeContext<A> context;
    private int position;

    /** For gdx-ai's parser. */
    public ChildTask() {}

    void standFor(TreeContext<A> owner, int child) {
        context = owner;
        position = child;
    }

    @Override
    public Status execute() {
        return switch (Objects.requireNonNull(context).tickChild(position)) {
            case RUNNING -> Status.RUNNING;
            case SUCCESS -> Status.SUCCEEDED;
            case FAILURE -> Status.FAILED;
        };
    }

    @Override
    public void end() {
        if (status == Status.CANCELLED) {
            Objects.requireNonNull(context).cancelChild(position);
        }
    }

    @Override
    protected Task<A> copyTo(Task<A> task) {
        return task;
    }
}
