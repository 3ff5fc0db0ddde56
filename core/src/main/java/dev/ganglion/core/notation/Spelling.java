package dev.ganglion.core.notation;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the known name that a misspelt one was meant to be. */
public final class Spelling {
    private static final int LONGEST = 200;
    private static final int FEW = 8;

    private Spelling() {}

    /** The known name closest to a word, if any is close. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String best = null;
        int least = word.length() > LONGEST ? 0 : Math.max(2, word.length() / 3) + 1;
        String lower = word.toLowerCase(Locale.ROOT);
        for (String name : known) {
            if (Math.abs(name.length() - word.length()) < least) {
                int distance = distance(lower, name.toLowerCase(Locale.ROOT));
                if (distance < least && distance < Math.max(word.length(), name.length())) {
                    least = distance;
                    best = name;
                }
            }
        }
        if (best == null && word.length() > 2) {
            return known.stream()
                    .filter(name -> name.toLowerCase(Locale.ROOT).startsWith(lower))
                    .findFirst();
        }
        return Optional.ofNullable(best);
    }

    /** The message "unknown WHAT 'word'", with the nearest known name, or all of them if they are few. */
    public static String unknown(String what, String word, Collection<String> known) {
        return "unknown " + what + " '" + word + "'" + advice(word, known);
    }

    /** The end of such a message: "; did you mean ...?", "; expected ...", or nothing. */
    public static String advice(String word, Collection<String> known) {
        return nearest(word, known)
                .map(name -> "; did you mean '" + name + "'?")
                .orElse(known.isEmpty() || known.size() > FEW ? "" : "; expected one of: " + String.join(", ", known));
    }

    /** The number of insertions, deletions, changes and swaps of neighbours between two words. */
    private static int distance(String a, String b) {
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = i + j;
                    continue;
                }
                int change = table[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                table[i][j] = Math.min(change, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    table[i][j] = Math.min(table[i][j], table[i - 2][j - 2] + 1);
                }
            }
        }
        return table[a.length()][b.length()];
    }
}
