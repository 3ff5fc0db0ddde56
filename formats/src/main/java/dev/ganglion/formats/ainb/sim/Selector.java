package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Runs one child, chosen by the input or at random, and takes its result. */
final class Selector extends Chooser {
    Selector(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        if (entering || choosesAgain()) {
            run.spend(slot.children.size() / 16);
            int position = slot.node.type() == NodeType.RANDOM_SELECTOR ? draw() : choose();
            if (entering || (position != chosen && !keepsChild(position))) {
                change(position);
            }
            chosen = position;
        } else if (isChildBusy() && slot.flag("IsNoSelectWhenChildBusy")) {
            run.stirred = true;
        }
        followChild();
    }

    private boolean choosesAgain() {
        boolean random = slot.node.type() == NodeType.RANDOM_SELECTOR;
        run.assume(random ? Assumption.RANDOM_TIMING : Assumption.CALCULATE_TIMING);
        return !random
                && slot.setting("CalculateTiming") == 0
                && !(isChildBusy() && slot.flag("IsNoSelectWhenChildBusy"));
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
        if (type == ParameterType.FLOAT && slot.flag("PlugJudgeType")) {
            run.assume(Assumption.RANGE_ENDS);
        }
        List<Value> operands = Selection.operands(value, slot.children, slot::stored, slot::variable);
        return run.probe.decide(slot.id, "", slot.children.size(), operands, Cases::choose);
    }

    private int draw() {
        double[] weights = slot.children.stream()
                .mapToDouble(plug -> plug.when() instanceof Case.Weight own
                        ? Selection.amount(own.weight(), slot::variable).asFloat()
                        : 0)
                .map(weight -> weight > 0 ? weight : 0)
                .toArray();
        World.Question question = new World.Question(run.tick, slot.id, slot.node.title(), List.of(), 0);
        run.probe.offer(
                question,
                () -> IntStream.range(0, weights.length)
                        .filter(i -> weights[i] > 0)
                        .mapToObj(i -> Value.of(i))
                        .toList());
        // It is drawn even if it is answered, so that an answer leaves the other draws as they were.
        double drawn = run.random.nextDouble() * Arrays.stream(weights).sum();
        Value answer =
                run.setting.world().answer(question).map(World.Answer::value).orElse(Value.none());
        if (answer instanceof Value.Int position && position.value() >= 0 && position.value() < weights.length) {
            return answer.asInt();
        } else if (!(answer instanceof Value.None)) {
            throw GanglionException.usage(slot.id + " takes the position of a child, from 0 to " + (weights.length - 1)
                    + ", not " + answer.toNode());
        }
        for (int i = 0; i < weights.length; i++) {
            drawn -= weights[i];
            if (drawn < 0) {
                return i;
            }
        }
        return 0;
    }
}
