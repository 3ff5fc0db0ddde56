import dev.ganglion.btree.Behavior;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.live.Live;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A game to attach the studio to: three guards on a wall, and a thief who comes and goes. It runs until it is ended. */
public class LiveDemo {
    static final float FRAME = 0.1f;
    static int thiefX = 100;

    static class Guard {
        final String name;
        int x;

        Guard(String name) {
            this.name = name;
        }

        Status moveTo(int target, int speed) {
            x += Math.max(-speed, Math.min(speed, target - x));
            return x == target ? Status.SUCCESS : Status.RUNNING;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final Bindings<Guard> BINDINGS = new Bindings<Guard>()
            .withTimers(guard -> 0)
            .condition("seesThief", guard -> Math.abs(thiefX - guard.x) <= 12)
            .actionFrom("walkTo", parameters -> (guard, context) -> guard.moveTo(parameters.getInt("x"), 1))
            .actionFrom("runAtThief", parameters -> (guard, context) -> guard.moveTo(thiefX, 1))
            .actionFrom("shout", parameters -> (guard, context) -> {
                System.out.println(guard + ": " + parameters.getString("words"));
                context.table().set("shouts", context.table().getInt("shouts", 0) + 1);
                return Status.SUCCESS;
            });

    public static void main(String[] args) throws InterruptedException {
        Path file = Path.of(args.length > 0 ? args[0] : "examples/btree/guard.debt");
        Behavior<Guard> behavior = BehaviorTree.load(file).bind(BINDINGS).verify();
        List<TreeContext<Guard>> guards =
                Stream.of("Ada", "Bo", "Cy").map(Guard::new).map(behavior::start).toList();

        try (Live live = Live.open("The wall").allowingPause()) {
            System.out.println("Running. In the studio, choose Attach.");
            for (int frame = 0; ; frame += live.isPaused() ? 0 : 1) {
                thiefX = frame % 40 < 30 ? 100 : 10;
                guards.forEach(guard -> live.step(guard, FRAME));
                Thread.sleep((long) (1000 * FRAME));
            }
        }
    }
}
