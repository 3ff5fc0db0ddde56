package dev.ganglion.toolkit.reach;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.sim.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A scenario as the search holds it. A run is forked by replaying a changed plan, which needs nothing of a simulator
 * but that it is deterministic.
 *
 * @param starts the entry point that is started at a tick
 * @param pace the seconds of a tick; 0 for the file's own
 * @param ticks the run lasts this long, and then for as long as something new happens
 * @param settings each holds until the next of its input; none leaves an answer to the default again
 */
record Plan(Map<Integer, String> starts, long seed, double pace, int ticks, List<Setting> settings) {
    record Setting(Input input, int from, Value value) {}

    static Plan of(String entry) {
        return new Plan(Map.of(0, entry), 0, 0, 1, List.of());
    }

    /** This plan with a value from a tick on, in place of whatever came later. */
    Plan with(Input input, int from, Value value) {
        return withSettings(Stream.concat(
                        settings.stream().filter(old -> old.from < from || !old.input.equals(input)),
                        Stream.of(new Setting(input, from, value)))
                .toList());
    }

    Plan with(Map<Input.Moment, Value> values, int delay) {
        Plan plan = this;
        for (Input.Moment moment : values.keySet().stream()
                .sorted(Comparator.comparingInt(Input.Moment::tick))
                .toList()) {
            plan = plan.with(moment.input(), moment.tick() + delay, requireNonNull(values.get(moment)));
        }
        return plan;
    }

    Plan withSettings(List<Setting> others) {
        return new Plan(starts, seed, pace, ticks, others);
    }

    Plan withStarts(Map<Integer, String> others) {
        return new Plan(others, seed, pace, ticks, settings);
    }

    /** This plan without what it says from a tick on. */
    Plan endingAt(int end) {
        return new Plan(
                new TreeMap<>(starts).headMap(end),
                seed,
                pace,
                end,
                settings.stream().filter(setting -> setting.from < end).toList());
    }

    Plan withTicks(int least) {
        return new Plan(starts, seed, pace, least, settings);
    }

    Plan withSeed(long other) {
        return new Plan(starts, other, pace, ticks, settings);
    }

    Plan withPace(double seconds) {
        return new Plan(starts, seed, seconds, ticks, settings);
    }

    /** The last tick at which it changes something. */
    int lastChange() {
        return Stream.concat(starts.keySet().stream(), settings.stream().map(Setting::from))
                .max(Integer::compare)
                .orElse(0);
    }

    /** This plan, and then another from its start, with all that this one said taken back. */
    Plan then(Plan next, Map<String, Value> initial) {
        Plan both = this;
        for (Input input : settings.stream().map(Setting::input).distinct().toList()) {
            both = both.with(
                    input,
                    ticks,
                    input.subject().variable()
                            ? initial.getOrDefault(input.subject().name(), Value.none())
                            : Value.none());
        }
        for (Setting setting : next.inOrder()) {
            both = both.with(setting.input, ticks + setting.from, setting.value);
        }
        Map<Integer, String> all = new TreeMap<>(starts);
        next.starts.forEach((tick, entry) -> all.put(ticks + tick, entry));
        return new Plan(all, seed, pace, ticks + next.ticks, both.settings);
    }

    List<Setting> inOrder() {
        return settings.stream().sorted(Comparator.comparingInt(Setting::from)).toList();
    }
}
