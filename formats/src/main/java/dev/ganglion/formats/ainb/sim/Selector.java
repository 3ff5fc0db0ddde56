package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one child, chosen by the input or at random, and takes its result. */
final class Selector extends Activation {
    private int chosen = -1;
    private @Nullable Activation child;

    Selector(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        if (entering || choosesAgain()) {
            run.spend(slot.children.size() / 16);
            int position = slot.node.type() == NodeType.RANDOM_SELECTOR ? draw() : choose();
            if (entering || (position != chosen && !keepsChild(position))) {
                leaveChildren();
                child = child(position);
            }
            chosen = position;
        }
        follow(child);
    }

    private boolean choosesAgain() {
        boolean random = slot.node.type() == NodeType.RANDOM_SELECTOR;
        run.assume(random ? Assumption.RANDOM_TIMING : Assumption.CALCULATE_TIMING);
        boolean busy = child != null && !child.result.isFinished();
        return !random && slot.setting("CalculateTiming") == 0 && !(busy && slot.flag("IsNoSelectWhenChildBusy"));
    }

    private boolean keepsChild(int position) {
        if (child == null
                || position >= slot.children.size()
                || slot.children.get(position).node() != child.slot.index) {
            return false;
        }
        run.assume(Assumption.SAME_INSTANCE);
        return slot.flag("IsNoSelectIfSameInstance");
    }

    private int choose() {
        ParameterType type = slot.node.type().valueType().orElseThrow();
        Value value = BuiltIns.tested(slot.node)
                .filter(input -> input.type() == type)
                .map(slot::value)
                .or(() -> slot.node
                        .property(BuiltIns.INPUT_VALUE)
                        .filter(property -> property.type() == type)
                        .map(slot::value))
                .orElseThrow(() -> new Halt(slot.id, "this selector has no " + type + " input to test"));
        if (type == ParameterType.BOOL) {
            return value.asBoolean() ? 0 : 1;
        }
        int last = slot.children.size() - 1;
        for (int i = 0; i < last; i++) {
            if (matches(slot.children.get(i).when(), value)) {
                return i;
            }
        }
        return Math.max(0, last);
    }

    private boolean matches(Case when, Value value) {
        if (when instanceof Case.IntIs is) {
            return value.equals(operand(BlackboardType.INT, is.blackboard(), slot.stored(is.value())));
        } else if (when instanceof Case.StringIs is) {
            return value.equals(operand(BlackboardType.STRING, is.blackboard(), Value.of(is.value())));
        } else if (when instanceof Case.Range range && value instanceof Value.Real real) {
            if (slot.flag("PlugJudgeType")) {
                run.assume(Assumption.RANGE_ENDS);
            }
            return amount(range.min()) <= real.value() && real.value() < amount(range.max());
        }
        return false;
    }

    private Value operand(BlackboardType type, int blackboard, Value stored) {
        return blackboard == Case.STORED ? stored : slot.variable(type, blackboard);
    }

    private float amount(Case.Amount amount) {
        return operand(BlackboardType.FLOAT, amount.blackboard(), Value.of(amount.value()))
                .asFloat();
    }

    private int draw() {
        double[] sums = new double[slot.children.size()];
        double total = 0;
        for (int i = 0; i < sums.length; i++) {
            float weight = slot.children.get(i).when() instanceof Case.Weight own ? amount(own.weight()) : 0;
            total += weight > 0 ? weight : 0;
            sums[i] = total;
        }
        double drawn = run.random.nextDouble() * total;
        for (int i = 0; i < sums.length; i++) {
            if (drawn < sums[i]) {
                return i;
            }
        }
        return 0;
    }

    @Override
    List<Activation> children() {
        return listOf(child);
    }
}
