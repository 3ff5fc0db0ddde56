package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.meaning.Values;
import java.util.ArrayList;
import java.util.List;

/** A class of the game with children. The world says which of them runs, unless the class is a generic one. */
final class ClassSelector extends Chooser {
    private static final int ALL = -2;

    /** The children, if several run at once. */
    final List<Activation> several = new ArrayList<>();

    private final GenericSelectors generic = new GenericSelectors(this);
    private boolean answered;

    ClassSelector(Slot slot, Flow flow) {
        super(slot, flow);
    }

    @Override
    void calculate(boolean entering) {
        if (GameClasses.isIdle(slot)) {
            return;
        }
        boolean held = isChildBusy() && slot.flag("NoChangeWhenChildIsBusy");
        boolean keeps = !entering && (held || slot.flag("SelectChildOnEnterOnly") || slot.flag("IsOnlyEnter"));
        run.stirred |= held;
        ClassCall call = new ClassCall(slot, age(), !keeps);
        call.assume();
        answered = keeps ? answered : !(call.value() instanceof Value.None);
        if (slot.generic != null && !answered) {
            generic.calculate(call, entering, keeps);
            return;
        }
        int position = keeps ? chosen : position(call);
        if (position == NONE) {
            choose(NONE);
            result = keeps ? result : call.result(this);
            call.trace(result);
        } else if (position == ALL) {
            if (chosen != ALL) {
                choose(ALL);
                agenda.then(() -> several.addAll(Simultaneous.all(this)));
            }
            slot.traceCall(Value.of(GameClasses.ALL), Mapping.EMPTY);
            agenda.then(() -> several.forEach(Activation::update));
            agenda.then(() -> result = Simultaneous.together(several));
        } else {
            run(position);
        }
    }

    /** Changes to the child at a position, unless that is the one. */
    void choose(int position) {
        if (position != chosen || !several.isEmpty()) {
            change(position);
            several.clear();
        }
    }

    /** Schedules an update of the child at a position, whose result becomes this node's. */
    void run(int position) {
        choose(position);
        String label = position < 0 ? "" : slot.children.get(position).name();
        slot.traceCall(label.isEmpty() ? Value.of(position) : Value.of(label), Mapping.EMPTY);
        followChild();
    }

    /** The child that the answer names by its case, its label, its truth or its position. */
    private int position(ClassCall call) {
        Value answer = call.value();
        if (answer instanceof Value.None) {
            return GameClasses.runsAllChildren(slot.node) ? ALL : Math.max(0, defaultCase());
        }
        String word = answer instanceof Value.Str text ? text.value() : Values.words(answer);
        for (int i = 0; i < slot.children.size(); i++) {
            String label = slot.children.get(i).name();
            if (answer instanceof Value.Bool ? label.equalsIgnoreCase(word) : label.equals(word)) {
                return i;
            }
        }
        if (answer instanceof Value.Str) {
            return word.equals(GameClasses.ALL)
                    ? ALL
                    : Cases.of(answer).map(value -> byCase(call, value)).orElse(NONE);
        }
        long position = answer instanceof Value.Bool truth
                ? (truth.value() ? 0 : 1)
                : answer instanceof Value.Int number ? number.value() : -1;
        if (position < 0 || position >= slot.children.size()) {
            throw call.refusal();
        }
        int asCase = GameClasses.childAnswers(slot.children).indexOf(Cases.answer(word));
        if (answer instanceof Value.Int && asCase >= 0 && asCase != position && chosen != position) {
            run.context.report(
                    AinbSimulator.VALUE_AS_CASE,
                    Place.ofNode(slot.id),
                    "'value: " + word + "' runs the child in position " + word
                            + "; for the case of that value, write 'case: " + word + "'");
        }
        return (int) position;
    }

    private int byCase(ClassCall call, String value) {
        for (int i = 0; i < slot.children.size(); i++) {
            Plug.Child plug = slot.children.get(i);
            boolean named = plug.when() instanceof Case.IntIs is
                    && is.value().patch() != null
                    && is.value().patch().valueName().equals(value);
            if (i != GameClasses.defaultCase(slot.children)
                    && (named || value.equals(GameClasses.caseOf(plug)) || value.equals(plug.name()))) {
                return i;
            }
        }
        boolean byNumber = slot.children.stream().anyMatch(plug -> plug.when() instanceof Case.IntIs);
        if (GameClasses.defaultCase(slot.children) < 0
                || (byNumber && Numbers.parseWhole(value).isEmpty() && slot.position(value) < 0)) {
            throw call.refusal();
        }
        return defaultCase();
    }

    private int defaultCase() {
        int position = GameClasses.defaultCase(slot.children);
        if (position >= 0) {
            run.assume(Assumption.DEFAULT_CASE);
        }
        return position;
    }

    @Override
    List<Activation> children() {
        return several.isEmpty() ? listOf(child) : several;
    }
}
