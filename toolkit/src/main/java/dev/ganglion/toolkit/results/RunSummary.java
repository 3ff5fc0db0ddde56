package dev.ganglion.toolkit.results;

import dev.ganglion.core.sim.Event;
import java.util.List;

/**
 * How a run ended.
 *
 * @param outcome {@code won}, {@code lost}, {@code success}, {@code failure} or {@code finished}; else empty
 * @param assumed the defaults that stood in for answers, and the uncertain rules that the result rests on
 * @param faults what stopped the logic, if anything did
 */
public record RunSummary(int ticks, String outcome, List<Event.Assumed> assumed, List<Event.Fault> faults) {
    public RunSummary {
        assumed = List.copyOf(assumed);
        faults = List.copyOf(faults);
    }
}
