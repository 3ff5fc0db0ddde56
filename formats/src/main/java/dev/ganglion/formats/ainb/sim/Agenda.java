package dev.ganglion.formats.ainb.sim;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * What is left to do in a tick. Nodes schedule steps here in place of calling one another, so that the depth of a graph
 * never becomes the depth of the stack.
 */
final class Agenda {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final List<Runnable> scheduled = new ArrayList<>();

    /** Adds a step after those that the present step has added, and before all others. */
    void then(Runnable step) {
        scheduled.add(step);
    }

    /** Runs steps until none is left, telling {@code each} of every one. */
    void run(Runnable each) {
        while (!scheduled.isEmpty() || !waiting.isEmpty()) {
            while (!scheduled.isEmpty()) {
                waiting.push(scheduled.remove(scheduled.size() - 1));
            }
            each.run();
            waiting.pop().run();
        }
    }
}
