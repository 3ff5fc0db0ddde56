package dev.ganglion.btree;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Named events that anything in the game can send and hear. Safe for use by many threads. */
public final class GlobalEvents {
    private final Map<String, Listeners<Listener>> events = new ConcurrentHashMap<>();

    /** Hears an event, on the thread that sends it. */
    @FunctionalInterface
    public interface Listener {
        void hear(@Nullable Object source, @Nullable Object data);
    }

    /** Events that nobody listens to yet. */
    public GlobalEvents() {}

    public void addListener(String event, Listener listener) {
        listenersOf(event).add(listener);
    }

    public void removeListener(String event, Listener listener) {
        listenersOf(event).remove(listener);
    }

    /** Calls the event's listeners at once, in the order in which they were added. Having none is fine. */
    public void send(String event, @Nullable Object source, @Nullable Object data) {
        Listeners<Listener> listeners = events.get(event);
        if (listeners != null) {
            send(listeners, source, data);
        }
    }

    private static void send(Listeners<Listener> listeners, @Nullable Object source, @Nullable Object data) {
        List<Listener> all = listeners.all();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).hear(source, data);
        }
    }

    /** An action that sends an event, with the agent as its source and no data, and succeeds. */
    public <A> Action<A> action(String event) {
        Listeners<Listener> listeners = listenersOf(event);
        return (agent, context) -> {
            send(listeners, agent, null);
            return Status.SUCCESS;
        };
    }

    /** An action that sends an event with this source and data, and succeeds. */
    public <A> Action<A> action(String event, @Nullable Object source, @Nullable Object data) {
        Listeners<Listener> listeners = listenersOf(event);
        return (agent, context) -> {
            send(listeners, source, data);
            return Status.SUCCESS;
        };
    }

    private Listeners<Listener> listenersOf(String event) {
        return events.computeIfAbsent(event, name -> new Listeners<>());
    }
}
