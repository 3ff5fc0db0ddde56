package dev.ganglion.core.notation;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;

/** Spells text so that readers of YAML 1.1 and 1.2 alike take it for that text. */
public final class YamlScalars {
    private static final String INDICATORS = "-?:,[]{}#&*!|>'\"%@`~=<+. ";
    private static final Set<String> WORDS = Set.of(
            "true", "false", "null", "yes", "no", "on", "off", "y", "n", "nan", "inf", "infinity", "inf.0", "nan.0");

    private YamlScalars() {}

    /**
     * The text bare if that is safe, else in quotes.
     *
     * @param inFlow whether it stands between brackets or braces
     */
    public static String spell(String text, boolean inFlow) {
        boolean bare = !text.isEmpty() && INDICATORS.indexOf(text.charAt(0)) < 0 && !looksTyped(text);
        int last = text.length() - 1;
        for (int i = 0; i <= last; i++) {
            char c = text.charAt(i);
            if (c >= 'A' && c <= 'z') {
                bare &= !(inFlow && (c == '[' || c == ']'));
            } else if (needsEscape(c)) {
                return doubleQuoted(text);
            } else if (c == ':') {
                bare &= !inFlow && i < last && text.charAt(i + 1) != ' ';
            } else if (c == ' ') {
                bare &= i < last && text.charAt(i + 1) != '#';
            } else if (inFlow) {
                bare &= c != ',' && c != '{' && c != '}' && c != '?';
            }
        }
        return bare ? text : "'" + text.replace("'", "''") + "'";
    }

    /** Whether some reader might take this for a number, a date, a boolean or a null. */
    private static boolean looksTyped(String text) {
        char first = text.charAt(0);
        if (first >= '0' && first <= '9') {
            return text.chars().allMatch(c -> "0123456789abcdefABCDEFxXoOtTzZ_+-.: ".indexOf(c) >= 0);
        }
        return text.length() <= 8
                && "tTfFnNyYoOiI".indexOf(first) >= 0
                && WORDS.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Surrogates are escaped too: the YAML library misreads a pair that straddles its buffer. */
    static boolean needsEscape(char c) {
        return c < ' '
                || (c >= 0x7F
                        && (c <= 0xA0
                                || c == 0x2028
                                || c == 0x2029
                                || c == 0xFEFF
                                || c >= 0xFFFE
                                || Character.isSurrogate(c)));
    }

    private static String doubleQuoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            int brief = "\"\\\n\r\t".indexOf(c);
            if (brief >= 0) {
                out.append('\\').append("\"\\nrt".charAt(brief));
            } else if (c > 0xFFFF) {
                out.append("\\U").append(HexFormat.of().toHexDigits(c));
            } else if (needsEscape((char) c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.append((char) c);
            }
        });
        return out.append('"').toString();
    }
}
