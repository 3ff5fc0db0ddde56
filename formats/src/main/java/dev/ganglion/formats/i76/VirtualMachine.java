package dev.ganglion.formats.i76;

import dev.ganglion.formats.i76.sim.Interpreter;
import dev.ganglion.formats.i76.sim.SharedState;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Runs a mission's script, one frame at a time. It performs the core actions itself and hands all others to a {@link
 * World}.
 *
 * <pre>{@code
 * VirtualMachine game = new VirtualMachine(mission, call -> call.action().name().equals("isDead") ? 1 : 0, 1);
 * for (int frame = 0; frame < 1000 && !game.isOver(); frame++) {
 *     game.frame(frame / 20.0);
 * }
 * }</pre>
 */
public final class VirtualMachine {
    /** A machine that completes this many instructions in one turn makes the game quit. */
    public static final int BUDGET = 1000;

    /** The rest of the game. */
    @FunctionalInterface
    public interface World {
        /**
         * Performs an action that is not {@linkplain Action#core() core}.
         *
         * @return a test's result, or the entity that a finder found; it is ignored for a command
         */
        int perform(Call call);

        /**
         * Hears of every action after it was performed, core ones too.
         *
         * @param result what a test gave
         * @param written what the action wrote to an argument
         */
        default void performed(Call call, OptionalInt result, OptionalInt written) {}

        /** Hears that a shared variable was written. */
        default void cellWritten(int cell, int before, int after) {}

        /** Hears that a machine left the routine with the {@code ret} at this address. */
        default void returned(int machine, int address) {}
    }

    /**
     * An action being performed.
     *
     * @param arguments the values before the call; entities, paths and clips are indices into the script's tables
     */
    public record Call(int machine, int address, Action action, List<Integer> arguments) {
        public Call {
            arguments = List.copyOf(arguments);
        }
    }

    /**
     * An end of the mission.
     *
     * @param time when it takes effect, on the script's clock
     * @param failureText the number of a failure message in the {@code .npt} file
     */
    public record Ending(boolean won, double time, OptionalInt failureText) {}

    /**
     * Something that the game does not survive, or whose effect there is undefined.
     *
     * @param machine its index; -1, like the address, if the script cannot be loaded at all
     */
    public record Fault(int machine, int address, String problem) {
        @Override
        public String toString() {
            return machine < 0 ? problem : "machine " + machine + ", address " + address + ": " + problem;
        }
    }

    private final Script script;
    private final SharedState shared;
    private final Map<Integer, Interpreter> live = new LinkedHashMap<>();
    private @Nullable Ending outcome;
    private @Nullable Fault fault;

    /** Loads the script and starts every machine. {@code seed} is the state of {@code rand}. */
    public VirtualMachine(Mission mission, World world, int seed) {
        script = mission.script();
        shared = new SharedState(mission, world, seed);
        for (int i = 0; i < script.machines().size(); i++) {
            live.put(i, new Interpreter(i, script, shared));
        }
    }

    /** Gives each live machine its turn, with the script's clock at so many seconds. Once over, it does nothing. */
    public void frame(double clock) {
        if (isOver()) {
            return;
        }
        fault = shared.loadFault();
        outcome = shared.startFrame(clock);
        for (Iterator<Interpreter> all = live.values().iterator(); fault == null && all.hasNext(); ) {
            Interpreter machine = all.next();
            fault = machine.takeTurn();
            if (machine.isFinished()) {
                all.remove();
            }
        }
    }

    /** Whether the mission has ended or met a fault. It does not end merely because all machines have finished. */
    public boolean isOver() {
        return outcome != null || fault != null;
    }

    /** The end that took effect. */
    public Optional<Ending> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** The end that the script asked for last, while its time has not come. */
    public Optional<Ending> pendingEnd() {
        return outcome == null ? Optional.ofNullable(shared.pendingEnd()) : Optional.empty();
    }

    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    public int cell(int index) {
        return shared.cell(index);
    }

    public void setCell(int index, int value) {
        shared.setCell(index, value);
    }

    /** How many instructions have been completed, by all machines. */
    public long instructions() {
        return shared.instructions();
    }

    /** Where a machine is: the address of each call that it is inside, then its own. Empty once it has finished. */
    public List<Integer> position(int machine) {
        Interpreter running = live.get(machine);
        return running == null ? List.of() : running.position();
    }

    /** Removes a machine, to try the others without it. Between frames only; no script can do this. */
    public void remove(int machine) {
        live.remove(machine);
    }
}
