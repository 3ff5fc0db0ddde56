package dev.ganglion.formats.byml.binary;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.bytes.ByteReader;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The choices that a writer of BYML made, which mean nothing to the game, but for the byte order.
 *
 * @param gap zero bytes before the root
 * @param tail zero bytes at the end
 * @param orders for the container at an offset, an order that no rule gives: under {@code visit OFFSET} that in which its
 *     children are written, and under {@code entries OFFSET CHECKSUM} that of its unsorted entries
 */
public record Layout(
        int version, boolean bigEndian, Set<Trait> traits, int gap, int tail, Map<String, List<Integer>> orders) {
    /** How the first hint starts. */
    public static final String MARK = "byml ";

    private static final Pattern FIRST = Pattern.compile(MARK + "(\\d{1,2}) (big|little)-endian(.*)");
    private static final Pattern ORDER = Pattern.compile("((?:visit|entries) [\\d ]+):([\\d ]+)");
    private static final int NEWEST = 10;

    /** Where a file departs from what oead writes. */
    public enum Trait {
        /** Equal nodes are written again. */
        UNSHARED,
        /** 64-bit and binary values lie before the root. */
        POOL,
        /** The last child is written first. */
        REVERSE,
        EMPTY_KEY_TABLE,
        EMPTY_STRING_TABLE,
        /** Mario Kart 8's header of 20 bytes. */
        LONG_HEADER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static Layout usual(int version, boolean bigEndian) {
        return new Layout(version, bigEndian, Set.of(), 0, 0, Map.of());
    }

    /** The usual layout, with the version and byte order of a binary; empty if that is no BYML. */
    public static Optional<Layout> ofHeader(byte[] binary) {
        boolean big = ByteReader.startsWith(binary, "BY");
        if (binary.length < 4 || (!big && !ByteReader.startsWith(binary, "YB"))) {
            return Optional.empty();
        }
        int version = binary[big ? 3 : 2];
        return binary[big ? 2 : 3] == 0 && version >= 1 && version <= NEWEST
                ? Optional.of(usual(version, big))
                : Optional.empty();
    }

    public static Optional<Layout> parse(List<String> hints) {
        Matcher first = hints.stream()
                .map(FIRST::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .orElse(null);
        if (first == null) {
            return Optional.empty();
        }
        List<String> words = List.of(first.group(3).split(" +"));
        Map<String, List<Integer>> orders = new HashMap<>();
        hints.stream()
                .map(ORDER::matcher)
                .filter(Matcher::matches)
                .forEach(order -> orders.put(
                        order.group(1),
                        Stream.of(order.group(2).strip().split(" +"))
                                .map(word -> word.length() > 8 || word.isEmpty() ? -1 : Integer.parseInt(word))
                                .toList()));
        return Optional.of(new Layout(
                Math.max(1, Math.min(NEWEST, Integer.parseInt(first.group(1)))),
                first.group(2).equals("big"),
                Stream.of(Trait.values())
                        .filter(trait -> words.contains(trait.toString()))
                        .collect(Collectors.toSet()),
                amount(words, "gap="),
                amount(words, "tail="),
                orders));
    }

    private static int amount(List<String> words, String start) {
        return words.stream()
                .filter(word -> word.matches(start + "\\d{1,7}"))
                .mapToInt(word -> Integer.parseInt(word.substring(start.length())))
                .findFirst()
                .orElse(0);
    }

    public List<String> toHints() {
        StringBuilder first = new StringBuilder(MARK).append(describe());
        traits.stream().sorted().forEach(trait -> first.append(' ').append(trait));
        List<String> hints =
                new ArrayList<>(List.of(first + (gap > 0 ? " gap=" + gap : "") + (tail > 0 ? " tail=" + tail : "")));
        orders.forEach((key, order) ->
                hints.add(key + order.stream().map(String::valueOf).collect(Collectors.joining(" ", ": ", ""))));
        return hints;
    }

    public String describe() {
        return version + (bigEndian ? " big-endian" : " little-endian");
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    ByteOrder byteOrder() {
        return bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    static String visitKey(int offset) {
        return "visit " + offset;
    }

    /** The checksum keeps a stale hint from unsorting another map. */
    static String entriesKey(int offset, Stream<String> keys) {
        return "entries " + offset + " "
                + Integer.toUnsignedString(KeyNames.hash(keys.sorted().collect(Collectors.joining("\n"))));
    }

    /** The order under a key, if it is one of just so many things. */
    int @Nullable [] order(String key, int count) {
        List<Integer> order = orders.getOrDefault(key, List.of());
        return order.size() == count
                        && order.stream()
                                        .filter(at -> at >= 0 && at < count)
                                        .distinct()
                                        .count()
                                == count
                ? order.stream().mapToInt(at -> at).toArray()
                : null;
    }
}
