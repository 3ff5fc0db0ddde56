package dev.ganglion.formats.i76.sim;

import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.VirtualMachine;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What all machines share, and the core actions, which need nothing else. */
public final class SharedState {
    private final VirtualMachine.World world;
    private final @Nullable Action[] actions;
    private final List<Integer> entityObjects;
    private final int[] cells;
    private VirtualMachine.@Nullable Fault loadFault;
    private VirtualMachine.@Nullable Ending pendingEnd;
    private int random;
    private double clock;
    private long instructions;

    public SharedState(Mission mission, VirtualMachine.World world, int seed) {
        Script script = mission.script();
        this.world = world;
        this.random = seed;
        entityObjects = mission.entityObjects();
        cells = script.cells().stream().mapToInt(Integer::intValue).toArray();
        actions = new Action[script.actions().size()];
        for (int i = actions.length - 1; i >= 0; i--) {
            String name = script.actions().get(i);
            actions[i] = Action.named(name).orElse(null);
            if (actions[i] == null) {
                String problem = Spelling.unknown("action", name, Action.stockTable());
                loadFault = new VirtualMachine.Fault(-1, -1, "the game does not load a script with an " + problem);
            }
        }
    }

    public VirtualMachine.@Nullable Fault loadFault() {
        return loadFault;
    }

    /** Sets the clock, and gives the pending end if its time has come. */
    public VirtualMachine.@Nullable Ending startFrame(double now) {
        clock = now;
        return pendingEnd != null && clock >= pendingEnd.time() ? pendingEnd : null;
    }

    public VirtualMachine.@Nullable Ending pendingEnd() {
        return pendingEnd;
    }

    public int cell(int index) {
        return cells[index];
    }

    public void setCell(int index, int value) {
        cells[index] = value;
    }

    public long instructions() {
        return instructions;
    }

    void countInstruction() {
        instructions++;
    }

    VirtualMachine.World world() {
        return world;
    }

    @Nullable
    Action action(int index) {
        return index >= 0 && index < actions.length ? actions[index] : null;
    }

    /** Gives a test's result or the value to write. It means nothing for other actions. */
    int perform(VirtualMachine.Call call) {
        if (!call.action().core()) {
            return world.perform(call);
        }
        List<Integer> arguments = call.arguments();
        int first = arguments.isEmpty() ? 0 : arguments.get(0);
        int second = arguments.size() < 2 ? 0 : arguments.get(1);
        return switch (call.action().name()) {
            case "set", "setId" -> second;
            case "inc" -> first + 1;
            case "dec" -> first - 1;
            case "rand" -> nextRandom(second);
            case "startTimer" -> (int) Math.floor(clock + 0.5);
            case "successAll" -> end(true, first, OptionalInt.empty());
            case "failAll" -> end(false, first, OptionalInt.empty());
            case "failAllObj" -> end(false, first, OptionalInt.of(second));
            case "true" -> 1;
            case "isEqual" -> truth(first == second);
            case "isGreater" -> truth(first > second);
            case "isLesser" -> truth(first < second);
            case "isEqualId" -> truth(isSameObject(first, second));
            case "timeLesser" -> truth(Math.floor(clock) < first + second);
            case "timeGreater" -> truth(Math.floor(clock) >= first + second);
            case Action.PLAY_SCENE -> throw new Interpreter.Stop("the game aborts when playScene is run");
            default -> 0;
        };
    }

    private static int truth(boolean holds) {
        return holds ? 1 : 0;
    }

    private int nextRandom(int bound) {
        if (bound == 0) {
            throw new Interpreter.Stop("rand divides by its second argument, which is 0");
        }
        random = random * 214_013 + 2_531_011;
        return ((random >> 16) & 0x7FFF) % bound;
    }

    private int end(boolean won, int delay, OptionalInt failureText) {
        pendingEnd = new VirtualMachine.Ending(won, clock + delay, failureText);
        return 0;
    }

    /** A finder adds an entity beyond the table only for an object that has none, so such a one equals only itself. */
    private boolean isSameObject(int a, int b) {
        boolean inTable = Math.min(a, b) >= 0 && Math.max(a, b) < entityObjects.size();
        return inTable ? entityObjects.get(a).equals(entityObjects.get(b)) : a == b;
    }
}
