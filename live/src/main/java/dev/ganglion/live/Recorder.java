package dev.ganglion.live;

import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeListener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notes what an agent does in a step, and passes it on to the game's own listener. */
final class Recorder<A> implements TreeListener<A> {
    private final TreeListener<? super A> own;
    private final List<List<Object>> rows;

    Recorder(@Nullable TreeListener<? super A> own, List<List<Object>> rows) {
        this.own = own != null ? own : new TreeListener<A>() {};
        this.rows = rows;
    }

    @Override
    public void moved(A agent, Rule rule) {
        rows.add(List.of("enter", rule));
        own.moved(agent, rule);
    }

    @Override
    public void conditionTested(A agent, Rule rule, String condition, boolean result) {
        if (!condition.startsWith("!")) {
            rows.add(List.of("call", rule, condition, result));
        }
        own.conditionTested(agent, rule, condition, result);
    }

    @Override
    public void actionRan(A agent, Rule rule, boolean firstRun, Status result) {
        if (!rule.action().isEmpty()) {
            rows.add(List.of("call", rule, rule.action(), result));
        }
        own.actionRan(agent, rule, firstRun, result);
    }

    @Override
    public void finished(A agent, Rule rule, Status result) {
        rows.add(List.of("leave", rule));
        own.finished(agent, rule, result);
    }

    @Override
    public void abandoned(A agent, Rule rule) {
        own.abandoned(agent, rule);
    }

    @Override
    public void cancelled(A agent, Rule rule) {
        rows.add(List.of("leave", rule));
        own.cancelled(agent, rule);
    }
}
