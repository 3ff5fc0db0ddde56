package dev.ganglion.core.declare;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.text.Mapping;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Where a link lies, which says what it means for the link to go.
 *
 * @param kind what flows along the link; data flows towards the node that has the slot
 * @param keys for {@link Removal#SOURCE}, the keys that go with the link
 */
public record Slot(Graph.Kind kind, Function<Use, Removal> removal, List<String> keys) {
    public static final Slot ITEM = of(use -> Removal.ITEM);
    public static final Slot POSITION = of(use -> Removal.POSITION);
    public static final Slot REQUIRED = of(use -> Removal.REQUIRED);

    /** What becomes of a link when it is cut, or its target removed. */
    public enum Removal {
        /** The item of the list around it goes. */
        ITEM,
        /** It stays, as a null, so that its siblings keep their meaning. */
        POSITION,
        /** Its key goes, with the slot's other keys. */
        SOURCE,
        /** The edit is refused. */
        REQUIRED
    }

    /**
     * One link in its place.
     *
     * @param owner the node that has it, or the whole tree
     * @param holder the innermost mapping around it
     * @param position that of the innermost item around it in its list
     */
    public record Use(Mapping owner, Mapping holder, int position) {}

    public static Slot of(Function<Use, Removal> removal) {
        return new Slot(Graph.Kind.CONTROL, removal, List.of());
    }

    /** A slot whose item goes, unless it is one that must keep its place. */
    public static Slot itemUnless(Predicate<Use> keepsPlace) {
        return of(use -> keepsPlace.test(use) ? Removal.POSITION : Removal.ITEM);
    }

    public static Slot source(String... keys) {
        return new Slot(Graph.Kind.DATA, use -> Removal.SOURCE, List.of(keys));
    }

    public Slot carrying(Graph.Kind other) {
        return new Slot(other, removal, keys);
    }
}
