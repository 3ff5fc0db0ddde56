package dev.ganglion.formats.aamp.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The choices that a writer has, none of which changes what a file means. Each that is not the usual one is a hint, a
 * line such as {@code v1 order oead}. A hint that is unknown or malformed is ignored.
 *
 * @param breadthFirst whether the three tables go level by level
 * @param zeroOffsets whether a record with no children has the offset 0
 * @param interleaving by a list's number in pre-order, how many objects come before each of its child lists; the last
 *     count repeats
 * @param longStrings the hashes of strings that were too long for their type in the source, and so may be again
 * @param unknownWords what follows the string section
 * @param trailing what follows the declared size
 * @param cloth the checksum of the rest of the cloth file that the archive came from; empty if from none
 */
public record Layout(
        boolean breadthFirst,
        boolean zeroOffsets,
        ValueOrder order,
        Map<Integer, List<Integer>> interleaving,
        Sharing sharing,
        Set<Integer> longStrings,
        Bytes unknownWords,
        Bytes trailing,
        boolean fromVersion1,
        String cloth) {
    static final Layout USUAL = of(Map.of());
    static final Layout VERSION_1 = of(Map.of("from-version", "1"));
    private static final String HINT_VERSION = "v1";

    /** Which values are stored only once. */
    public enum Sharing {
        /** Whatever the data section already holds anywhere. */
        ANYWHERE,
        /** Values that are equal as a whole. */
        WHOLE,
        /** Strings alone. */
        STRINGS,
        NOTHING
    }

    /** One hint. */
    public static String hint(String name, String value) {
        return HINT_VERSION + " " + name + " " + value;
    }

    /** The values of hints by their names. */
    public static Map<String, String> byName(List<String> hints) {
        Map<String, String> values = new HashMap<>();
        for (String hint : hints) {
            String[] parts = hint.split(" ", 3);
            if (parts.length == 3 && parts[0].equals(HINT_VERSION)) {
                values.put(parts[1], parts[2]);
            }
        }
        return values;
    }

    /** Words in hex, as a hint's value. */
    public static String hex(Collection<Integer> words) {
        return words.stream().map(Integer::toHexString).collect(Collectors.joining(" "));
    }

    /** The reverse of {@link #hex}; nothing if the text is malformed. */
    public static List<Integer> unhex(@Nullable String text) {
        return text == null ? List.of() : numbers(text, " ", 16);
    }

    private static List<Integer> numbers(String text, String separator, int radix) {
        try {
            return Stream.of(text.split(separator))
                    .map(word -> Integer.parseUnsignedInt(word, radix))
                    .toList();
        } catch (NumberFormatException e) {
            return List.of();
        }
    }

    public static Layout parse(List<String> hints) {
        return hints.isEmpty() ? USUAL : of(byName(hints));
    }

    private static Layout of(Map<String, String> hints) {
        Bytes unknownWords = bytes(hints.get("unknown-words"));
        return new Layout(
                "breadth-first".equals(hints.get("tables")),
                "zero".equals(hints.get("empty-offsets")),
                choice(ValueOrder.values(), hints.get("order")),
                interleaving(hints.get("interleave")),
                choice(Sharing.values(), hints.get("sharing")),
                new TreeSet<>(unhex(hints.get("long-strings"))),
                unknownWords.size() % 4 == 0 ? unknownWords : Bytes.EMPTY,
                bytes(hints.get("trailing")),
                "1".equals(hints.get("from-version")),
                checksum(hints.get("cloth")));
    }

    private static <E extends Enum<E>> E choice(E[] choices, @Nullable String word) {
        for (E choice : choices) {
            if (word(choice).equals(word)) {
                return choice;
            }
        }
        return choices[0];
    }

    private static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String checksum(@Nullable String text) {
        return text != null && isChecksum(text) ? text : "";
    }

    public static boolean isChecksum(String text) {
        return text.matches("crc-[0-9a-f]{8}");
    }

    private static Bytes bytes(@Nullable String hex) {
        try {
            return hex == null ? Bytes.EMPTY : Bytes.of(HexFormat.of().parseHex(hex));
        } catch (IllegalArgumentException e) {
            return Bytes.EMPTY;
        }
    }

    private static Map<Integer, List<Integer>> interleaving(@Nullable String text) {
        Map<Integer, List<Integer>> lists = new TreeMap<>();
        for (String part : text == null ? new String[0] : text.split(" ")) {
            List<Integer> numbers = numbers(part.replace(':', ','), ",", 10);
            if (numbers.size() > 1) {
                lists.put(numbers.get(0), numbers.subList(1, numbers.size()));
            }
        }
        return lists;
    }

    public List<String> toHints() {
        List<String> hints = new ArrayList<>(0);
        if (breadthFirst) {
            hints.add(hint("tables", "breadth-first"));
        }
        if (zeroOffsets) {
            hints.add(hint("empty-offsets", "zero"));
        }
        if (order != ValueOrder.SCHEMA) {
            hints.add(hint("order", word(order)));
        }
        if (!interleaving.isEmpty()) {
            StringJoiner lists = new StringJoiner(" ");
            interleaving.forEach((list, counts) ->
                    lists.add(counts.stream().map(String::valueOf).collect(Collectors.joining(",", list + ":", ""))));
            hints.add(hint("interleave", lists.toString()));
        }
        if (sharing != Sharing.ANYWHERE) {
            hints.add(hint("sharing", word(sharing)));
        }
        if (!longStrings.isEmpty()) {
            hints.add(hint("long-strings", hex(longStrings)));
        }
        if (!unknownWords.isEmpty()) {
            hints.add(hint("unknown-words", unknownWords.toString()));
        }
        if (!trailing.isEmpty()) {
            hints.add(hint("trailing", trailing.toString()));
        }
        if (fromVersion1) {
            hints.add(hint("from-version", "1"));
        }
        if (!cloth.isEmpty()) {
            hints.add(hint("cloth", cloth));
        }
        return hints;
    }

    /** Why a string may not be written, if it may not. */
    public Optional<String> refusal(ParameterValue.Str string) {
        if (string.fits() || longStrings.contains(KeyNames.hash(string.value()))) {
            return Optional.empty();
        }
        return Optional.of(tooLong(string) + "; shorten it, or give it a longer string type");
    }

    /** Says by how much a string is too long. */
    public static String tooLong(ParameterValue.Str string) {
        String text = string.value();
        return "a " + string.type() + " holds at most " + string.type().longestString() + " bytes, and '"
                + (text.length() > 70 ? text.substring(0, 70) + "..." : text) + "' has " + text.getBytes(UTF_8).length;
    }

    public Layout withCloth(String checksum) {
        return new Layout(
                breadthFirst,
                zeroOffsets,
                order,
                interleaving,
                sharing,
                longStrings,
                unknownWords,
                trailing,
                fromVersion1,
                checksum);
    }

    Layout withLongStrings(Set<Integer> hashes) {
        return new Layout(
                breadthFirst,
                zeroOffsets,
                order,
                interleaving,
                sharing,
                hashes,
                unknownWords,
                trailing,
                fromVersion1,
                cloth);
    }

    Layout withTables(boolean byLevel, boolean zero) {
        return new Layout(
                byLevel, zero, order, interleaving, sharing, longStrings, unknownWords, trailing, fromVersion1, cloth);
    }

    Layout withValues(ValueOrder rule, Map<Integer, List<Integer>> exceptions, Sharing shared) {
        return new Layout(
                breadthFirst,
                zeroOffsets,
                rule,
                exceptions,
                shared,
                longStrings,
                unknownWords,
                trailing,
                fromVersion1,
                cloth);
    }

    Layout withTail(Bytes words, Bytes after) {
        return new Layout(
                breadthFirst,
                zeroOffsets,
                order,
                interleaving,
                sharing,
                longStrings,
                words,
                after,
                fromVersion1,
                cloth);
    }
}
