package dev.ganglion.toolkit.reach;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.sim.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What one run of a plan came to. */
final class Trial {
    /** How a scenario can expect something that happened. */
    record Hit(int tick, String name, boolean onlyActive) {}

    final Plan plan;
    /** The nodes of the territory that ran, and the marks of calls, clips and the outcome; each at its first time. */
    final Map<String, Hit> marks = new LinkedHashMap<>();

    final Set<Fork.Way> ways = new LinkedHashSet<>();
    final List<Fork> forks = new ArrayList<>();
    /** Each computed input, at its first use. */
    final Map<Input, Formula.Given> givens = new LinkedHashMap<>();
    /** What the game would notice in each tick, if that was asked for. */
    final List<List<String>> deeds = new ArrayList<>();

    /** The last values of the variables that the logic wrote. */
    final Map<String, Value> written = new TreeMap<>();

    /** The ticks that were run to their end. */
    int ticks;

    double secondsPerTick;
    long work;
    /** Why the run could not go on, and whether the logic is to blame rather than an answer. */
    String fault = "";

    boolean faulted;

    Trial(Plan plan) {
        this.plan = plan;
    }

    static String called(String name) {
        return "call " + name;
    }

    static String ended(String outcome) {
        return "outcome " + outcome;
    }

    /** The number of ticks in which all of some marks come; -1 if one does not. */
    int ticksFor(Collection<String> wanted) {
        return marks.keySet().containsAll(wanted)
                ? wanted.stream()
                        .mapToInt(mark -> requireNonNull(marks.get(mark)).tick + 1)
                        .max()
                        .orElse(1)
                : -1;
    }
}
