package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.classes.GenericMeanings;
import dev.ganglion.formats.ainb.classes.Operands;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What the generic classes with children do. What they remember starts afresh with each enter. */
final class GenericSelectors {
    private final ClassSelector node;
    private final Slot slot;
    /** The position among the class's labels of the child that runs. */
    private int label;

    private boolean wasOn;
    private float count;
    private float limit;

    GenericSelectors(ClassSelector node) {
        this.node = node;
        slot = node.slot;
    }

    /** Schedules a step. With {@code keeps}, the node's properties forbid another child now. */
    void calculate(ClassCall call, boolean entering, boolean keeps) {
        Operands in = call.operands();
        String name = slot.genericName();
        ToIntFunction<Operands> choice = GenericMeanings.choice(name);
        if (choice != null) {
            run(keeps ? label : call.decide(labels().size(), choice));
            return;
        }
        switch (name) {
            case "SelectorStackNode" -> {
                if (node.child != null) {
                    node.choose(Chooser.NONE);
                }
                slot.traceCall(Value.none(), Mapping.EMPTY);
                node.agenda.then(() -> stack(0, Result.of(in.whole("StackTriggerResult"))));
            }
            case "SelectorBoolTrigger" -> trigger(call, keeps);
            case "SelectorGenericForceResult" -> force(result -> Result.of(in.whole("ForcedResult")));
            case "SelectorGenericBoolForceResult" -> {
                boolean forced = call.holds("IsForce");
                force(result -> forced ? Result.of(in.whole("ForcedResult")) : result);
            }
            case "SelectorGenericForceResultOneToOne" ->
                force(result -> Result.of(in.whole("ForceResultFrom"
                        + result.name().charAt(0) + result.name().substring(1).toLowerCase(Locale.ROOT))));
            case "SelectorChangeChildOnResult" ->
                observe(result -> result == Result.of(in.whole("ChangeChildResult")) ? 1 : 0);
            case "SelectorChangeChildOnFinishResult" ->
                observe(result -> result == Result.SUCCESS ? 1 : result == Result.FAILURE ? 2 : 0);
            case "SelectorGenericFrameCounter" -> countFrames(call, entering, keeps);
            case "SelectorGenericChildResultTimeout" -> {
                limit = in.real("TimeoutTimeInSeconds") * node.run.framesPerSecond;
                boolean finished = node.child != null && node.child.result.isFinished();
                node.run.waiting(slot, label == 0 && !finished ? limit - count + node.run.frames : 0);
                run(label == 0 && !keeps && !finished && count >= limit ? 1 : label);
                count += node.run.frames;
            }
            default -> node.run(0);
        }
    }

    private List<String> labels() {
        return Objects.requireNonNull(slot.generic).children();
    }

    /** Runs the child with a label of the class; failing that, the one in its position if that has no label. */
    private void run(int next) {
        label = next;
        int position = slot.position(labels().get(next));
        node.run(
                position < 0
                                && next < slot.children.size()
                                && slot.children.get(next).name().isEmpty()
                        ? next
                        : position);
    }

    private void force(UnaryOperator<Result> mapping) {
        run(0);
        node.agenda.then(() -> node.result = mapping.apply(node.result));
    }

    private void observe(ToIntFunction<Result> next) {
        run(label);
        node.agenda.then(() -> {
            if (label == 0 && next.applyAsInt(node.result) != 0) {
                run(next.applyAsInt(node.result));
            }
        });
    }

    private void trigger(ClassCall call, boolean keeps) {
        Operands in = call.operands();
        boolean on = call.holds("Input");
        boolean triggered = node.child != null && label == 0;
        boolean spent = triggered && in.bool("ResetWhenChildResultSuccess") && node.result == Result.SUCCESS;
        if (triggered && on && !wasOn && !keeps && in.bool("ExecuteTriggeredChildOnEveryTrigger")) {
            node.choose(Chooser.NONE);
        }
        wasOn = on;
        run(keeps ? label : on || (triggered && !spent) ? 0 : 1);
        node.run.stirred |= label == 0 && !on && in.bool("ResetWhenChildResultSuccess");
    }

    private void countFrames(ClassCall call, boolean entering, boolean keeps) {
        Operands in = call.operands();
        if (entering || (label == 1 && !keeps && in.bool("IsLoop"))) {
            count = 0;
            limit = entering || in.bool("IsCountUpdateOnReset")
                    ? in.real("CountFrames") + node.run.random.nextFloat() * in.real("RandomAddCountFrames")
                    : limit;
        }
        call.put("CurrentFrame", Value.of(count));
        call.put("FinishFrame", Value.of(limit));
        run(keeps ? label : count >= limit ? 1 : 0);
        node.run.waiting(slot, label == 0 ? limit - count : in.bool("IsLoop") ? 1 : 0);
        count += label == 0 ? node.run.frames : 0;
    }

    /** Runs the children from one on, for as long as each gives the trigger result, and leaves the later ones. */
    private void stack(int depth, Result trigger) {
        List<Activation> running = node.several;
        int[] positions = IntStream.range(0, slot.children.size())
                .filter(i -> slot.children.get(i).node() != Plug.NO_NODE)
                .toArray();
        if (depth == running.size() && depth < positions.length) {
            running.add(Objects.requireNonNull(node.child(positions[depth])));
        }
        node.follow(depth < running.size() ? running.get(depth) : null);
        node.agenda.then(() -> {
            if (node.result == trigger && depth + 1 < positions.length) {
                stack(depth + 1, trigger);
                return;
            }
            while (running.size() > depth + 1) {
                running.remove(running.size() - 1).leave();
            }
        });
    }
}
