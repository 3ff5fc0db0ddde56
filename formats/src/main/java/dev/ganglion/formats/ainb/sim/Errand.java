package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.running.Cast;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.classes.ClassKind;
import dev.ganglion.formats.ainb.classes.Requests;
import org.jspecify.annotations.Nullable;

/** What a node has asked another file of its actor to do. */
record Errand(Cast cast, Cast.Part part, String command, boolean awaited) {
    /** Makes the node's request; null if it makes none, or no file of the run serves it. */
    static @Nullable Errand start(ClassCall call) {
        Cast cast = call.run.cast;
        Slot slot = call.slot;
        boolean plays = cast != null && Requests.playsAnimation(slot.node);
        if (cast == null || (!plays && !Requests.invokesAction(slot.node))) {
            return null;
        }
        Cast.Part part = plays ? Cast.Part.ANIMATIONS : Cast.Part.ACTIONS;
        String command = plays ? call.operands().text("ASCommand") : verb(call);
        if (!cast.request(part, command)) {
            return null;
        }
        call.run.assume(Assumption.REQUEST);
        call.run.note(
                "request",
                slot,
                command,
                "asks for the " + (plays ? "animation " : "action ") + command,
                Mapping.EMPTY);
        return new Errand(cast, part, command, slot.kind != ClassKind.ONE_SHOT);
    }

    private static String verb(ClassCall call) {
        int number = call.operands().whole(Requests.VERB);
        return call.question.arguments().stream()
                .filter(argument -> argument.name().equals(Requests.VERB)
                        && !argument.label().isEmpty())
                .map(World.Argument::label)
                .findFirst()
                .or(() -> Requests.verb(number, call.slot.instance.program.file, call.run.context))
                .orElse("number " + number);
    }

    Result result() {
        return awaited ? Result.named(Value.of(cast.status(part, command))).orElse(Result.BUSY) : Result.SUCCESS;
    }
}
