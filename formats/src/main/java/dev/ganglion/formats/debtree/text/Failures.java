package dev.ganglion.formats.debtree.text;

import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Location;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import java.util.function.Supplier;

/** Turns the engine's exception into Ganglion's. The file being worked on has no name, so that the caller gives it. */
public final class Failures {
    private Failures() {}

    public static <T> T translate(Supplier<T> work) {
        try {
            return work.get();
        } catch (BehaviorTreeException e) {
            throw of(e);
        }
    }

    public static GanglionException of(BehaviorTreeException e) {
        GanglionException.Kind kind = switch (e.kind()) {
            case LIMIT -> GanglionException.Kind.LIMIT;
            case MISSING_FILE -> GanglionException.Kind.IO;
            default -> GanglionException.Kind.INVALID;
        };
        return new GanglionException(kind, place(e.location()), e.problem(), e);
    }

    public static Place place(Location location) {
        return Place.ofLine(location.line(), location.column()).in(location.file());
    }
}
