package dev.ganglion.archive;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a member's name into a path that stays inside its folder and that Windows allows, and back. What cannot stand
 * is written as {@code %2F}, as in a URL.
 */
public final class PortableNames {
    private static final String FORBIDDEN = "<>:\"\\|?*%";
    private static final Pattern RESERVED = Pattern.compile(
            "(?i)(CON|PRN|AUX|NUL|CONIN\\$|CONOUT\\$|(COM|LPT)[0-9\u00B9\u00B2\u00B3]) *(\\..*)?|\\.git.*|\\.ganglion.*|.*\\.ganglion-tmp");
    private static final Pattern ESCAPE = Pattern.compile("%([0-7][0-9A-F])|%_[0-9]+_");

    /** Each path given out, and each folder on the way to one with a final slash, by its lower case. */
    private final Map<String, String> taken = new HashMap<>();

    /** The path for a name. It differs by more than letter case from every path given before. */
    public String next(String name) {
        // A slash that would leave a part empty is no separator.
        String[] parts = name.split("(?<=[^/])/(?=.)", -1);
        String path = "";
        for (int i = 0; i < parts.length; i++) {
            String part = escape(parts[i]);
            String end = i + 1 < parts.length ? "/" : "";
            String candidate = path + part;
            for (int repeat = 2; !claim(candidate, end); repeat++) {
                candidate = path + "%_" + repeat + "_" + part;
            }
            path = candidate + end;
        }
        return path;
    }

    private boolean claim(String path, String end) {
        String holder = taken.putIfAbsent(path.toLowerCase(Locale.ROOT), path + end);
        return holder == null || (!end.isEmpty() && holder.equals(path + end));
    }

    private static String escape(String part) {
        StringBuilder out = new StringBuilder();
        boolean reserved = RESERVED.matcher(part).matches();
        for (int i = 0; i < part.length(); i++) {
            char c = part.charAt(i);
            boolean last = i == part.length() - 1;
            if (c < ' '
                    || c == '/'
                    || c == 0x7F
                    || FORBIDDEN.indexOf(c) >= 0
                    || (last && (c == '.' || c == ' '))
                    || (reserved && i == 0 && c < 0x80)) {
                out.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                out.append(c);
            }
        }
        return part.isEmpty() ? "%_1_" : out.toString();
    }

    /** The name that a path stands for. */
    public static String restore(String path) {
        return ESCAPE.matcher(path)
                .replaceAll(match -> match.group(1) == null
                        ? ""
                        : Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(match.group(1)))));
    }
}
