package dev.ganglion.formats.i76.check;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.i76.script.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports faults of the code, each once, at their node and line. */
final class Reporter {
    private final Program program;
    private final Context context;
    private final Set<List<Object>> reported = new HashSet<>();

    Reporter(Program program, Context context) {
        this.program = program;
        this.context = context;
    }

    void at(int address, Rule rule, String message) {
        if (reported.add(List.of(address, rule))) {
            Place place = context.placeOf("code", address).withNode(program.nodeAt(address));
            context.report(rule, place, place.line() > 0 ? message : message + " (address " + address + ")");
        }
    }

    void atMachine(int machine, Rule rule, String message) {
        context.report(
                rule,
                context.placeOf("machine", machine).withNode(program.names().machine(machine)),
                message);
    }
}
