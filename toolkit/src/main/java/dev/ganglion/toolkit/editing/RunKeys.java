package dev.ganglion.toolkit.editing;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keys such as {@code ItemName##(Apple)}, which hold the name of an item of a numbered run. */
final class RunKeys {
    private static final Pattern KEY = Pattern.compile("(\\w+#+)\\((.*)\\)(#\\d+)?", Pattern.DOTALL);

    private RunKeys() {}

    /** The name in a key, or else the key. */
    static String nameIn(String key) {
        Matcher parts = KEY.matcher(key);
        return key.indexOf('(') > 0 && parts.matches() ? parts.group(2) : key;
    }

    /** A key like this one with another name, unless that is a whole key itself. */
    static String withName(String key, String name) {
        Matcher parts = KEY.matcher(key);
        return parts.matches() && !KEY.matcher(name).matches() ? parts.group(1) + "(" + name + ")" : name;
    }
}
