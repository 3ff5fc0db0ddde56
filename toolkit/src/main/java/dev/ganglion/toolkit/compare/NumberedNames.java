package dev.ganglion.toolkit.compare;

import dev.ganglion.core.walk.Pairing;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A decompiler tells equal names apart by {@code _2} and {@code _3}. After one side has added or removed one of them, a
 * line that the other side wrote may name something else than it did.
 */
final class NumberedNames {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*+");
    private static final Pattern NUMBER = Pattern.compile("_\\d{1,3}$");

    private NumberedNames() {}

    /** Whether two edits of a source cannot safely be merged line by line. */
    static boolean clash(String base, String ours, String theirs) {
        return usesRenumbered(base, ours, theirs) || usesRenumbered(base, theirs, ours);
    }

    private static boolean usesRenumbered(String base, String renumberer, String user) {
        Set<String> before = words(base).collect(Collectors.toSet());
        Set<String> after = words(renumberer).collect(Collectors.toSet());
        Set<String> rewritten = ownLines(base, renumberer)
                .flatMap(NumberedNames::words)
                .map(NumberedNames::stem)
                .collect(Collectors.toSet());
        Set<String> renumbered = Stream.concat(before.stream(), after.stream())
                .filter(word -> before.contains(word) != after.contains(word)
                        && NUMBER.matcher(word).find())
                .map(NumberedNames::stem)
                .filter(rewritten::contains)
                .collect(Collectors.toSet());
        Set<String> shared = ownLines(renumberer, base).collect(Collectors.toSet());
        return ownLines(user, base)
                .filter(line -> !shared.contains(line))
                .flatMap(NumberedNames::words)
                .anyMatch(word -> renumbered.contains(stem(word)));
    }

    /** The lines of a source that another lacks at their place. */
    private static Stream<String> ownLines(String source, String other) {
        List<String> lines = source.lines().toList();
        int[] pairs = Pairing.of(other.lines().toList(), lines);
        return IntStream.range(0, pairs.length).filter(i -> pairs[i] < 0).mapToObj(lines::get);
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    private static String stem(String word) {
        return NUMBER.matcher(word).replaceFirst("");
    }
}
