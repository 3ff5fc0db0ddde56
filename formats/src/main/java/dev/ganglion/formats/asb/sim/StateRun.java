package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.schema.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine of states. */
final class StateRun extends SwitchingRun {
    StateRun(Seat seat) {
        super(seat);
    }

    @Override
    void start(float progress) {
        engine.assume(Guess.STATES);
        if (node.links().states().isEmpty()) {
            finishEmpty();
        } else {
            switchTo(node.links().states().get(0), AFRESH, -1, this::settle);
        }
    }

    @Override
    void play(@Nullable Drive drive) {
        playChildren(null, state -> {
            for (LinkBlock.Exit exit : state.node.links().exits()) {
                if (passes(state, engine.exits.of(state.index, exit))) {
                    switchTo(exit.node(), AFRESH, 0, () -> {
                        fade();
                        settle();
                    });
                    return;
                }
            }
            settle();
        });
    }

    /** A state that has finished waits as long as it has a way out. */
    private void settle() {
        finished =
                leader != null && leader.finished && leader.node.links().exits().isEmpty();
    }

    private static boolean passes(Run state, @Nullable StateTransition transition) {
        if (transition == null || transition.usedConditions().isEmpty()) {
            return state.finished;
        }
        return (state.finished || transition.check() != StateTransition.WHEN_FINISHED)
                && transition.usedConditions().stream().allMatch(condition -> holds(state, condition));
    }

    private static boolean holds(Run state, StateTransition.Condition condition) {
        List<Value> operands = List.of(
                state.value(condition.operands().get(0)),
                state.value(condition.operands().get(1)));
        return state.engine.probe.decide(
                        state.id,
                        condition,
                        2,
                        operands,
                        both -> holds(state.id, condition, both.get(0), both.get(1)) ? 1 : 0)
                == 1;
    }

    private static boolean holds(String state, StateTransition.Condition condition, Value left, Value right) {
        double order = switch (ValueType.of(condition.operands().get(0))) {
            case STRING -> left.asString().compareTo(right.asString());
            case INT -> Integer.compare(left.asInt(), right.asInt());
            default -> left.asFloat() == right.asFloat() ? 0 : (double) left.asFloat() - right.asFloat();
        };
        return switch (condition.operator()) {
            case 0 -> order > 0;
            case 1 -> order <= 0;
            case 2 -> order == 0;
            case 3 -> order != 0;
            case 4 -> order >= 0;
            case 5 -> order < 0;
            default -> throw new Engine.Fault(state, "a condition has the unknown operator " + condition.operator());
        };
    }
}
