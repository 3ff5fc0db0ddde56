package dev.ganglion.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything a format may use beside the file itself: where it is, the user's options, its neighbours, and a list for
 * findings. A context serves one file on one thread; copies made by the {@code with} methods share its findings.
 */
public final class Context {
    private String location = "";
    private Resolver resolver = Resolver.NONE;
    private KeyNames names = KeyNames.NONE;
    private Links links = Links.STRICT;
    private boolean plain;
    private List<Object> offers = List.of();
    private byte @Nullable [] replaced;
    private List<Finding> findings = new ArrayList<>();
    private Map<List<Object>, Place> marks = new HashMap<>();
    private Deque<Runnable> markers = new ArrayDeque<>(1);

    private Context() {}

    /** A context with no location, no neighbours and the default options. */
    public static Context create() {
        return new Context();
    }

    private Context copy() {
        Context copy = new Context();
        copy.location = location;
        copy.resolver = resolver;
        copy.names = names;
        copy.links = links;
        copy.plain = plain;
        copy.offers = offers;
        copy.replaced = replaced;
        copy.findings = findings;
        copy.marks = marks;
        copy.markers = markers;
        return copy;
    }

    /** A context for another file, with the same options and findings of its own. */
    public Context forFile(String otherLocation, Resolver neighbours) {
        Context copy = copy();
        copy.location = otherLocation;
        copy.resolver = neighbours;
        copy.replaced = null;
        copy.findings = new ArrayList<>();
        copy.marks = new HashMap<>();
        copy.markers = new ArrayDeque<>(1);
        return copy;
    }

    /** A context for a neighbour, with the same options and findings of its own. */
    public Context forFile(Resolver.Resource neighbour) {
        return forFile(neighbour.location(), neighbour.neighbours());
    }

    public Context withNames(KeyNames dictionary) {
        Context copy = copy();
        copy.names = dictionary;
        return copy;
    }

    public Context withLinks(Links meaning) {
        Context copy = copy();
        copy.links = meaning;
        return copy;
    }

    public Context withPlain(boolean withoutHints) {
        Context copy = copy();
        copy.plain = withoutHints;
        return copy;
    }

    /**
     * A context that also offers this to whoever asks by its interface, before any earlier offer.
     *
     * @since 1.1
     */
    public Context offering(Object service) {
        Context copy = copy();
        copy.offers = Stream.concat(Stream.of(service), offers.stream()).toList();
        return copy;
    }

    /**
     * What was {@linkplain #offering offered} of a type.
     *
     * @since 1.1
     */
    public <T> Optional<T> offered(Class<T> type) {
        return offers.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    /** A context for writing over a file that holds these bytes now. */
    public Context replacing(byte @Nullable [] present) {
        Context copy = copy();
        copy.replaced = present;
        return copy;
    }

    /** The file's location, through its archives; empty if not known. */
    public String location() {
        return location;
    }

    /** The last part of the location, without a final {@code .zs}. */
    public String fileName() {
        String name = location.substring(Math.max(location.lastIndexOf('/'), location.lastIndexOf('\\')) + 1);
        return name.toLowerCase(Locale.ROOT).endsWith(".zs") ? name.substring(0, name.length() - 3) : name;
    }

    public Resolver resolver() {
        return resolver;
    }

    public KeyNames names() {
        return names;
    }

    public Links links() {
        return links;
    }

    /** Whether text is written without hints. */
    public boolean plain() {
        return plain;
    }

    /** What the destination holds now, for a format that owns only a section of its file. */
    public Optional<byte[]> replaced() {
        return Optional.ofNullable(replaced);
    }

    public void report(Rule rule, Place place, String message) {
        findings.add(new Finding(rule, place.in(location), message));
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    /**
     * Notes where a part of the model stands in its text, so that a checker can give the line. The path is the format's
     * own, such as {@code "node", 3, "input", 0}.
     */
    public void mark(Place place, Object... path) {
        marks.putIfAbsent(List.of(path), place);
    }

    /** Puts off a reader's calls of {@link #mark} until a place is asked for, which for a sound file is never. */
    public void markLater(Runnable marker) {
        markers.add(marker);
    }

    /** The place marked for this path or its longest marked beginning; nowhere if the model came from a binary. */
    public Place placeOf(Object... path) {
        while (!markers.isEmpty()) {
            markers.remove().run();
        }
        List<Object> whole = List.of(path);
        for (int length = path.length; length > 0; length--) {
            Place place = marks.get(whole.subList(0, length));
            if (place != null) {
                return place;
            }
        }
        return Place.NOWHERE;
    }
}
