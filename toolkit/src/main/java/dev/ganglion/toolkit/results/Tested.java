package dev.ganglion.toolkit.results;

import java.util.List;

/** What {@code test} gives: a verdict on each scenario, then the coverage of each file that they ran. */
public sealed interface Tested {
    /**
     * One scenario.
     *
     * @param failures each expectation that did not hold, with its line and the trace around it
     */
    record Verdict(String scenario, String file, int expectations, List<String> failures) implements Tested {
        public Verdict {
            failures = List.copyOf(failures);
        }

        public boolean passed() {
            return failures.isEmpty();
        }
    }

    /** How many nodes a file has, and which of them no scenario reached. */
    record Coverage(String file, int nodes, List<String> unreached) implements Tested {
        public Coverage {
            unreached = List.copyOf(unreached);
        }
    }
}
