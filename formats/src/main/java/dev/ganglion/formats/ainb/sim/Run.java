package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.running.Cast;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.meaning.Starts;
import dev.ganglion.formats.exb.vm.Machine;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all nodes of one simulation share: the clock, the world, the trace and the work left in this tick. */
final class Run {
    final Agenda agenda = new Agenda();
    final Machine machine;
    final Probe probe;
    final Context context;
    final @Nullable Cast cast;
    final int framesPerSecond;
    /** The frames that pass in a tick. */
    final float frames;

    final SplittableRandom random;
    final Simulator.Setting setting;

    /** The entries that files inherit from the root, by type and name. */
    final Map<List<Object>, Variable> shared = new HashMap<>();
    /** The entries that a scenario can set. */
    final Map<String, Variable> variables = new LinkedHashMap<>();

    private final Set<String> assumed = new HashSet<>();
    private final Set<Assumption> rules = EnumSet.noneOf(Assumption.class);
    private long work;
    private int slots;
    int tick;

    /** How many expressions are waiting for the value of an input. */
    int nesting;

    /** The node to blame if the tick takes too long. */
    String busiest = "";
    /** Whether something happened in this tick that may make the next one differ. */
    boolean stirred;

    Run(Simulator.Setting setting, Ainb file, Context context) {
        this.context = context;
        probe = Probe.of(context);
        cast = context.offered(Cast.class).orElse(null);
        machine = new Machine(probe);
        framesPerSecond = Starts.framesPerSecond(file);
        frames = (float) (setting.secondsPerTick() * framesPerSecond);
        this.setting = setting;
        this.random = new SplittableRandom(setting.seed());
    }

    void emit(Event event) {
        setting.trace().accept(event);
    }

    void note(String kind, Slot slot, String name, String text, Mapping more) {
        emit(new Event.Note(tick, kind, slot.id, name, text, more));
    }

    void assume(Assumption rule) {
        if (rules.add(rule)) {
            emit(new Event.Assumed(tick, rule.subject(), rule.message));
        }
    }

    void assume(String subject, Supplier<String> message) {
        if (assumed.add(subject)) {
            emit(new Event.Assumed(tick, subject, message.get()));
        }
    }

    void startTick() {
        work = 0;
        stirred = false;
    }

    /** An entry's value. One that the logic has not written in this tick could have been set by a scenario. */
    Value read(Variable variable) {
        return variable.settable && variable.writtenAt != tick
                ? probe.read(variable.name, variable.value())
                : variable.value();
    }

    void write(Variable variable, Value value) {
        variable.writtenAt = tick;
        if (variable.set(value)) {
            stirred = true;
            emit(new Event.Set(tick, variable.name, variable.value()));
        }
    }

    /** A timer with some frames to go. */
    void waiting(Slot slot, float left) {
        if (left > 0) {
            stirred = true;
            probe.waiting(slot.id, left / framesPerSecond);
        }
    }

    /** Does all that was scheduled. */
    void work() {
        agenda.run(() -> spend(1));
    }

    void spend(int steps) {
        work += steps;
        if (work > Limits.STEPS) {
            throw new Halt(
                    busiest,
                    String.format(Locale.ROOT, "the tick did not end within %,d steps; the logic loops", Limits.STEPS));
        }
    }

    /** Counts a node that came to life, since modules that call modules multiply. */
    void countSlot(String id) {
        if (++slots > Limits.EXPANSION) {
            throw new Halt(id, String.format(Locale.ROOT, "the modules come to more than %,d nodes", Limits.EXPANSION));
        }
    }
}
