package dev.ganglion.btree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conditions of one rule, or of one combination, resolved. */
final class Guard<A> implements Condition<A> {
    private final Rule rule;
    private final ConditionMode mode;
    private final List<String> names;
    /** Null where a name is not bound. */
    private final @Nullable Condition<A>[] conditions;

    @SuppressWarnings("unchecked")
    Guard(Rule rule, ConditionMode mode, List<String> names, List<@Nullable Condition<A>> conditions) {
        this.rule = rule;
        this.mode = mode;
        this.names = names;
        this.conditions = (Condition<A>[]) conditions.toArray(new Condition<?>[0]);
    }

    @Nullable
    Condition<A> condition(int index) {
        return conditions[index];
    }

    @Override
    public boolean test(A agent, TreeContext<A> context) {
        for (int i = 0; i < conditions.length; i++) {
            Condition<A> condition = conditions[i];
            boolean result = false;
            if (condition != null) {
                result = condition.test(agent, context);
                TreeListener<? super A> listener = context.listener;
                if (listener != null) {
                    listener.conditionTested(agent, rule, names.get(i), result);
                }
            }
            if (result == mode.stopsAt) {
                return mode.passesIfStopped;
            }
        }
        return conditions.length == 0 || !mode.passesIfStopped;
    }
}
