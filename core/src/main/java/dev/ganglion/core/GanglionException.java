package dev.ganglion.core;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one exception that Ganglion throws for bad input. It says where, what was expected and what was found. */
public final class GanglionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong, for callers that treat the cases differently. */
    public enum Kind {
        /** A binary is cut short or contradicts itself. */
        DAMAGED,
        /** A text or a model has a mistake, or a value does not fit its field. */
        INVALID,
        /** A version or variant that Ganglion cannot handle. */
        UNSUPPORTED,
        /** One of the {@link Limits} was passed. */
        LIMIT,
        /** A file is absent, or could not be read or written. */
        IO,
        /** The request makes no sense. */
        USAGE
    }

    private final Kind kind;
    private final transient Place place;
    private final String problem;
    private transient List<GanglionException> further = List.of();

    public GanglionException(Kind kind, Place place, String problem, @Nullable Throwable cause) {
        super(place.equals(Place.NOWHERE) ? problem : place + ": " + problem, cause);
        this.kind = kind;
        this.place = place;
        this.problem = problem;
    }

    public static GanglionException damaged(long offset, String problem) {
        return new GanglionException(Kind.DAMAGED, Place.ofOffset(offset), problem, null);
    }

    public static GanglionException invalid(Place place, String problem) {
        return new GanglionException(Kind.INVALID, place, problem, null);
    }

    public static GanglionException unsupported(Place place, String problem) {
        return new GanglionException(Kind.UNSUPPORTED, place, problem, null);
    }

    public static GanglionException limit(Place place, String problem) {
        return new GanglionException(Kind.LIMIT, place, problem, null);
    }

    public static GanglionException io(String location, String problem, @Nullable Throwable cause) {
        return new GanglionException(Kind.IO, Place.ofLocation(location), problem, cause);
    }

    public static GanglionException usage(String problem) {
        return new GanglionException(Kind.USAGE, Place.NOWHERE, problem, null);
    }

    /**
     * The first of several mistakes in one text, carrying the others.
     *
     * @since 1.1
     */
    public static GanglionException all(List<GanglionException> mistakes) {
        GanglionException first = mistakes.get(0).at(mistakes.get(0).place);
        first.further = List.copyOf(mistakes.subList(1, mistakes.size()));
        return first;
    }

    /**
     * This failure, and the further mistakes that were found in the same text, each on its own.
     *
     * @since 1.1
     */
    public List<GanglionException> mistakes() {
        if (further.isEmpty()) {
            return List.of(this);
        }
        GanglionException first = at(place);
        first.further = List.of();
        return Stream.concat(Stream.of(first), further.stream().map(each -> each.in(place.location())))
                .toList();
    }

    public Kind kind() {
        return kind;
    }

    public Place place() {
        return place;
    }

    /** The message without its place. */
    public String problem() {
        return problem;
    }

    /** The same failure in the given file, unless it names a file already. */
    public GanglionException in(String location) {
        return place.location().isEmpty() ? at(place.in(location)) : this;
    }

    /** The same failure at another place. */
    public GanglionException at(Place other) {
        GanglionException moved = new GanglionException(kind, other, problem, getCause());
        moved.setStackTrace(getStackTrace());
        moved.further = further;
        return moved;
    }
}
