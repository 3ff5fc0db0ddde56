package dev.ganglion.core.text;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** Looks at JSON and YAML without parsing, so that a text with mistakes is still recognised. */
final class TextSniffer {
    private TextSniffer() {}

    /** The index of the first character that is no blank, comment, directive or document marker. */
    static int skipComments(String text) {
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (Character.isWhitespace(c)) {
                at++;
            } else if (c == '#' || c == '%' || text.startsWith("//", at)) {
                at = lineEnd(text, at);
            } else if (text.startsWith("/*", at)) {
                at = commentEnd(text, at);
            } else if (text.startsWith("---", at)) {
                at += 3;
            } else {
                break;
            }
        }
        return at;
    }

    static int lineEnd(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }

    private static int commentEnd(String text, int from) {
        int end = text.indexOf("*/", from + 2);
        return end < 0 ? text.length() : end + 2;
    }

    /** Whether an opening brace is followed by a bare key, as YAML allows and JSON does not. */
    static boolean isFlowYaml(String text, int start) {
        int at = start + 1;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return text.charAt(start) == '{' && at < text.length() && Character.isLetter(text.charAt(at));
    }

    static Set<String> flowKeys(String text, int start) {
        Set<String> keys = new LinkedHashSet<>();
        int depth = 0;
        int wordStart = start;
        for (int at = start; at < text.length(); at++) {
            switch (text.charAt(at)) {
                case '{', '[' -> {
                    depth++;
                    wordStart = at + 1;
                }
                case '}', ']' -> depth--;
                case ',' -> wordStart = at + 1;
                case '"' -> {
                    wordStart = at;
                    at = stringEnd(text, at);
                }
                case '/' -> {
                    if (text.startsWith("//", at) || text.startsWith("/*", at)) {
                        at = (text.charAt(at + 1) == '/' ? lineEnd(text, at) : commentEnd(text, at)) - 1;
                    }
                }
                case ':' -> {
                    if (depth == 1) {
                        keys.add(unquote(text.substring(wordStart, at)));
                    }
                    wordStart = at + 1;
                }
                default -> {}
            }
        }
        return Collections.unmodifiableSet(keys);
    }

    private static int stringEnd(String text, int quote) {
        int at = quote + 1;
        while (at < text.length() && text.charAt(at) != '"' && text.charAt(at) != '\n') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at;
    }

    static Set<String> blockKeys(String text, int start) {
        Set<String> keys = new LinkedHashSet<>();
        int indent = 0;
        while (indent < start && text.charAt(start - indent - 1) == ' ') {
            indent++;
        }
        for (int line = start - indent; line < text.length(); ) {
            int end = lineEnd(text, line);
            int first = line + indent;
            if (first < end && " \t#-".indexOf(text.charAt(first)) < 0) {
                String content = text.substring(first, end);
                int colon = content.indexOf(':');
                if (colon > 0) {
                    keys.add(unquote(content.substring(0, colon)));
                }
            }
            line = end + 1;
        }
        return Collections.unmodifiableSet(keys);
    }

    private static String unquote(String key) {
        String bare = key.strip();
        boolean quoted = bare.length() > 1 && (bare.charAt(0) == '"' || bare.charAt(0) == '\'');
        return quoted ? bare.substring(1, bare.length() - 1) : bare;
    }
}
