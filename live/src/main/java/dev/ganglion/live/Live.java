package dev.ganglion.live;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets the studio watch a running game's behaviour trees. The game steps its agents through this:
 *
 * <pre>{@code
 * Live live = debug ? Live.open("My game") : Live.off();
 * live.step(context, seconds); // in place of context.step(seconds)
 * }</pre>
 *
 * <p>An open one listens on the loopback address, and answers only who can read the token that it leaves in the user's
 * home folder. The game's threads never wait for the studio.
 *
 * @since 1.1
 */
public final class Live implements AutoCloseable {
    private final Reloads reloads = new Reloads();
    private final Census census = new Census();
    private final @Nullable Doorway doorway;
    private volatile boolean mayPause;
    private volatile @Nullable Watch watch;
    /** Who needs a look: null, the watched agent, or for all of them this object. Any other's step reads this alone. */
    private volatile @Nullable Object attended;

    private Live(@Nullable String game) {
        doorway = game == null ? null : new Doorway(game);
    }

    /** One that only steps. */
    public static Live off() {
        return new Live(null);
    }

    /**
     * One that the studio can attach to, under this name.
     *
     * @throws java.io.UncheckedIOException if it cannot listen, or cannot leave its token
     */
    public static Live open(String game) {
        Live live = new Live(game);
        requireNonNull(live.doorway).serve(live::answer, live::detach);
        return live;
    }

    /** Lets a breakpoint pause the whole game, which then asks {@link #isPaused} in each frame. */
    public Live allowingPause() {
        mayPause = true;
        return this;
    }

    /** Whether the studio has paused the game. No agent moves meanwhile. */
    public boolean isPaused() {
        Watch present = watch;
        return present != null && present.pausesGame && present.isPaused();
    }

    /** Steps an agent. One that is paused stays as it is, and gives {@link Status#RUNNING}. */
    @SuppressWarnings("ReferenceEquality")
    public <A> Status step(TreeContext<A> context, float elapsedSeconds) {
        Object wanted = attended;
        return wanted == context || wanted == this
                ? attend(context, elapsedSeconds, watch)
                : context.step(elapsedSeconds);
    }

    private <A> Status attend(TreeContext<A> context, float seconds, @Nullable Watch present) {
        if (census.count(context)) {
            settle();
        }
        reloads.apply(context);
        return isPaused()
                ? Status.RUNNING
                : present != null && present.isOf(context) ? present.step(context, seconds) : context.step(seconds);
    }

    private synchronized void settle() {
        Watch present = watch;
        boolean busy =
                census.isCounting() || reloads.any() || (present != null && present.pausesGame && present.isPaused());
        attended = busy ? this : present == null ? null : present.watched;
    }

    private void detach() {
        watch = null;
        census.clear();
        settle();
    }

    /** A request is a word and its arguments, and the answer rows of words. */
    private List<List<String>> answer(List<String> request) {
        List<List<String>> rows = switch (request.get(0)) {
            case "agents" -> census.rows();
            case "watch" -> watch(request);
            case "reload" ->
                List.of(List.of(
                        "reloaded",
                        reloads.offer(request.get(1), request.subList(2, request.size()), census.contexts())));
            default -> List.of();
        };
        settle();
        return rows;
    }

    /** The agent, the last tick that the studio has, a command, what a breakpoint pauses, and then the breakpoints. */
    private List<List<String>> watch(List<String> request) {
        Watch present = watch;
        if (present == null || !present.agent.equals(request.get(1))) {
            present = census.context(request.get(1))
                    .map(context -> new Watch(request.get(1), context, this::settle))
                    .orElse(null);
            watch = present;
        }
        if (present == null) {
            return List.of(List.of("gone"));
        }
        present.direct(
                request.get(3),
                mayPause && request.get(4).equals("game"),
                Set.copyOf(request.subList(5, request.size())));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("may-pause", Boolean.toString(mayPause))));
        present.report(Long.parseLong(request.get(2)), rows);
        return rows;
    }

    /** Stops listening, and lets whatever is paused go on. */
    @Override
    public void close() {
        if (doorway != null) {
            doorway.close();
        }
        detach();
    }
}
