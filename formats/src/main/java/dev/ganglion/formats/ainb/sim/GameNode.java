package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.meaning.Values;
import java.util.List;
import java.util.Optional;

/** A class of the game, or a module that was not found. The world gives its result, or the child that it runs. */
final class GameNode extends Activation {
    private static final int NONE = -1;
    private static final int ALL = -2;

    private int chosen = NONE;
    private List<Activation> children = List.of();

    GameNode(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        boolean done = result.isFinished() && children.isEmpty() && !flow.isLogic();
        if ((done && !slot.flag("ExecuteEveryFrame")) || GameClasses.isIdle(slot)) {
            return;
        }
        Value answer = GameClasses.ask(slot, age());
        int position = slot.children.isEmpty() ? NONE : position(answer);
        if (position != chosen) {
            leaveChildren();
            children = position == ALL ? Simultaneous.all(this) : listOf(child(position));
            chosen = position;
        }
        Value shown;
        if (position == NONE) {
            result = result(answer);
            shown = Value.of(result.word);
        } else {
            String label = position == ALL
                    ? GameClasses.ALL
                    : slot.children.get(position).name();
            shown = label.isEmpty() ? Value.of(position) : Value.of(label);
            children.forEach(Activation::update);
            agenda.then(() -> result = Simultaneous.together(children));
        }
        slot.traceCall(shown, GameClasses.shownArguments(slot));
    }

    private Result result(Value answer) {
        if (answer instanceof Value.None) {
            return GameClasses.usualResult(slot.node, age());
        } else if (answer instanceof Value.Bool truth) {
            return truth.value() ? Result.SUCCESS : Result.FAILURE;
        }
        Optional<Result> named = Result.named(answer);
        if (named.isPresent()) {
            return named.get();
        }
        // A missing module can be told to end as a StateEnd would.
        if (answer instanceof Value.Str name && ModuleCall.fireNamedUpdate(this, name.value())) {
            return Result.SUCCESS;
        }
        throw refusal(answer);
    }

    /** The child that an answer names by its label, its truth or its position. */
    private int position(Value answer) {
        if (answer instanceof Value.None) {
            return GameClasses.runsAllChildren(slot.node) ? ALL : 0;
        }
        String word = answer instanceof Value.Str text ? text.value() : Values.words(answer);
        for (int i = 0; i < slot.children.size(); i++) {
            String label = slot.children.get(i).name();
            if (answer instanceof Value.Bool ? label.equalsIgnoreCase(word) : label.equals(word)) {
                return i;
            }
        }
        if (answer instanceof Value.Str) {
            return word.equals(GameClasses.ALL) ? ALL : NONE;
        }
        long position = answer instanceof Value.Bool truth
                ? (truth.value() ? 0 : 1)
                : answer instanceof Value.Int number ? number.value() : -1;
        if (position < 0 || position >= slot.children.size()) {
            throw refusal(answer);
        }
        return (int) position;
    }

    private GanglionException refusal(Value answer) {
        String word = answer instanceof Value.Str text ? text.value() : Values.words(answer);
        return GanglionException.usage(slot.node.name() + " was given the "
                + Spelling.unknown(
                        "answer", word, GameClasses.askable(slot.node).choices()));
    }

    @Override
    List<Activation> children() {
        return children;
    }
}
