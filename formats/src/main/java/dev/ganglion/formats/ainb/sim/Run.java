package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.Limits;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.exb.vm.Machine;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** What all nodes of one simulation share: the clock, the world, the trace and the work left in this tick. */
final class Run {
    final Agenda agenda = new Agenda();
    final Machine machine = new Machine();
    final SplittableRandom random;
    final Simulator.Setting setting;

    /** The entries that files inherit from the root, by type and name. */
    final Map<List<Object>, Variable> shared = new HashMap<>();

    private final Set<String> assumed = new HashSet<>();
    private final Set<Assumption> rules = EnumSet.noneOf(Assumption.class);
    private long work;
    private int slots;
    int tick;

    /** How many expressions are waiting for the value of an input. */
    int nesting;

    /** The node to blame if the tick takes too long. */
    String busiest = "";

    Run(Simulator.Setting setting) {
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
