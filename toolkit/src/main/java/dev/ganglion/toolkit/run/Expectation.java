package dev.ganglion.toolkit.run;

import dev.ganglion.core.Place;
import dev.ganglion.core.sim.Value;
import java.util.List;
import java.util.Map;

/** One item of a scenario's {@code expect}. */
sealed interface Expectation {
    Place place();

    /** {@code calls} or {@code never}: how often a name is called, entered or reported within some ticks. */
    record Calls(Place place, Scenario.Name name, Scenario.Span span, int least, int most) implements Expectation {}

    /** The state at the end of one tick. What is listed must hold; what is not listed is free. */
    record State(
            Place place,
            int at,
            List<Scenario.Name> active,
            List<Scenario.Name> inactive,
            Map<Scenario.Name, Value> variables,
            String result)
            implements Expectation {}

    /** How the run ends; empty for no outcome. */
    record Ends(Place place, String outcome) implements Expectation {}
}
