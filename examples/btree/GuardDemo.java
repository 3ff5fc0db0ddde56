import dev.ganglion.btree.Behavior;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import java.nio.file.Path;

/** A guard patrols a wall, chases a thief and gives up. The game is saved and loaded in mid-chase. */
public class GuardDemo {
    /** The game's own object. The engine knows nothing of it. */
    static class Guard {
        int x;
        int thiefX = 100;

        boolean seesThief() {
            return Math.abs(thiefX - x) <= 8;
        }

        Status moveTo(int target, int speed) {
            x += Math.max(-speed, Math.min(speed, target - x));
            return x == target ? Status.SUCCESS : Status.RUNNING;
        }
    }

    static final Bindings<Guard> BINDINGS = new Bindings<Guard>()
            .withTimers(guard -> Math.random())
            .condition("seesThief", Guard::seesThief)
            .actionFrom("walkTo", parameters -> {
                int x = parameters.getInt("x");
                return (guard, context) -> guard.moveTo(x, 1);
            })
            .actionFrom("runAtThief", parameters -> {
                int speed = parameters.getInt("speed", 1);
                return (guard, context) -> guard.moveTo(guard.thiefX, speed);
            })
            .actionFrom("shout", parameters -> {
                String words = parameters.getString("words");
                return (guard, context) -> {
                    System.out.println("      \"" + words + "\"");
                    return Status.SUCCESS;
                };
            })
            .onAbandon("runAtThief", guard -> System.out.println("      (out of breath)"));

    public static void main(String[] args) {
        Path file = Path.of(args.length > 0 ? args[0] : "examples/btree/guard.debt");
        Behavior<Guard> behavior = BehaviorTree.load(file).bind(BINDINGS).verify();

        Guard guard = new Guard();
        TreeContext<Guard> context = behavior.start(guard);
        play(context, 0, 8);

        byte[] saved = context.snapshot();
        System.out.println("      (saved and loaded, with " + context.timers().remaining("breath") + " s of breath)");
        Guard loaded = new Guard();
        loaded.x = guard.x;
        loaded.thiefX = guard.thiefX;
        TreeContext<Guard> restored = behavior.start(loaded);
        restored.restoreSnapshot(saved);
        play(restored, 8, 14);
    }

    /** One step a second. The thief turns up in the fifth, and is faster than the guard. */
    static void play(TreeContext<Guard> context, int from, int to) {
        Guard guard = context.agent();
        for (int second = from; second < to; second++) {
            guard.thiefX = second == 5 ? 3 : guard.thiefX + 3;
            context.step(1);
            System.out.printf("%2d s  x = %2d  %s%n", second, guard.x, context.current().orElseThrow());
        }
    }
}
