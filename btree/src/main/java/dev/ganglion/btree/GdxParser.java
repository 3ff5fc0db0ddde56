package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the statements of a gdx-ai tree. What the tasks mean is {@link GdxXml}'s business. */
final class GdxParser {
    private static final Pattern FIRST = Pattern.compile(
            "(?:\\s++|#.*+)*+(?:(?:import|subtree|include)[ \\t]+\\w+\\??[ \\t]*:[ \\t]*\"|(?:root|sequence|selector|parallel|randomSequence|randomSelector|dynamicGuardSelector)[ \\t]*(?:#.*)?\\R)");
    private static final Pattern NAME = Pattern.compile("\\$?[A-Za-z_][\\w.$]*+\\??");
    private static final Pattern KEY = Pattern.compile("([A-Za-z_]\\w*+\\??)[ \\t]*+:[ \\t]*+");
    private static final Pattern BARE = Pattern.compile("[^\\s()]++");
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:\\d+|(?=.*[.eE])(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?[fFdD]?)");

    record Attribute(String name, String value, boolean quoted, int start) {}

    /** A statement or a guard. {@code comments} are those above it and on its line. */
    record Task(
            String name,
            int start,
            int indent,
            List<Task> guards,
            List<Attribute> attributes,
            List<String> comments,
            List<Task> children) {}

    private final Document document;
    private final String text;
    private int at;

    /** The comments that no statement has taken yet. */
    List<String> comments = new ArrayList<>();

    GdxParser(Document document) {
        this.document = document;
        this.text = document.text;
    }

    static boolean recognises(String text) {
        return FIRST.matcher(text).lookingAt();
    }

    static boolean isNamedSo(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        return name.endsWith(".tree") || name.endsWith(".btree");
    }

    /** The next statement, or null at the end. */
    @Nullable
    Task next() {
        while (at < text.length()) {
            int lineStart = at;
            skipBlanks();
            int indent = at - lineStart;
            if (endsLine()) {
                continue;
            }
            List<Task> guards = new ArrayList<>();
            while (take('(')) {
                if (!take(')')) {
                    guards.add(task(0, List.of(), new ArrayList<>()));
                    if (!take(')')) {
                        throw expected("')' to end the guard");
                    }
                }
            }
            Task task = task(indent, guards, comments);
            if (!endsLine()) {
                throw expected("an attribute such as name:\"value\", or the end of the line");
            }
            comments = new ArrayList<>();
            return task;
        }
        return null;
    }

    private Task task(int indent, List<Task> guards, List<String> own) {
        int start = at;
        Matcher name = match(NAME);
        if (name == null) {
            throw expected("the name of a task");
        }
        List<Attribute> attributes = new ArrayList<>();
        while (skipBlanks()) {
            Matcher key = match(KEY);
            if (key == null) {
                break;
            }
            if (attributes.stream().anyMatch(other -> other.name.equals(key.group(1)))) {
                throw error(key.start(), "the attribute '" + key.group(1) + "' is repeated");
            }
            boolean quoted = text.startsWith("\"", at);
            attributes.add(new Attribute(key.group(1), quoted ? string() : bare(), quoted, key.start()));
        }
        return new Task(name.group(), start, indent, guards, attributes, own, new ArrayList<>());
    }

    private String bare() {
        int start = at;
        Matcher word = match(BARE);
        String value = word == null ? "" : word.group();
        if (value.equals("true") || value.equals("false")) {
            return value;
        } else if (value.length() < 100 && NUMBER.matcher(value).matches()) {
            return value.replaceFirst("[fFdD]$", "");
        }
        at = start;
        throw expected("a number, true, false or a text in double quotes");
    }

    private String string() {
        int start = at++;
        StringBuilder value = new StringBuilder();
        for (; at < text.length() && text.charAt(at) != '"'; at++) {
            if (text.charAt(at) != '\\') {
                value.append(text.startsWith("\r\n", at) ? "" : text.charAt(at));
            } else if (text.substring(at, Math.min(text.length(), at + 6)).matches("\\\\u\\p{XDigit}{4}")) {
                value.append((char) HexFormat.fromHexDigits(text, at + 2, at + 6));
                at += 5;
            } else {
                int escape = at + 1 < text.length() ? "\"\\/bfnrt".indexOf(text.charAt(at + 1)) : -1;
                if (escape < 0) {
                    throw error(at, "this is no escape; write a backslash twice");
                }
                value.append("\"\\/\b\f\n\r\t".charAt(escape));
                at++;
            }
        }
        if (at++ == text.length()) {
            throw error(start, "this text has no closing quote");
        }
        return value.toString();
    }

    private @Nullable Matcher match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher;
    }

    private boolean skipBlanks() {
        int start = at;
        while (text.startsWith(" ", at) || text.startsWith("\t", at)) {
            at++;
        }
        return at > start;
    }

    private boolean take(char bracket) {
        if (at == text.length() || text.charAt(at) != bracket) {
            return false;
        }
        at++;
        skipBlanks();
        return true;
    }

    /** Moves past the end of the line, if only a comment comes before it. */
    private boolean endsLine() {
        int end = at;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        if (end > at && text.charAt(at) != '#') {
            return false;
        } else if (end > at) {
            comments.add(text.substring(at + 1, end).strip());
        }
        at = Math.min(text.length(), end + 1);
        return true;
    }

    private BehaviorTreeException expected(String what) {
        String rest = text.substring(at, Math.min(text.length(), at + 30))
                .lines()
                .findFirst()
                .orElse("");
        return error(at, "expected " + what + ", found " + (rest.isEmpty() ? "the end of the line" : "'" + rest + "'"));
    }

    BehaviorTreeException error(int offset, String problem) {
        return document.error(BehaviorTreeException.Kind.MALFORMED, offset, problem);
    }
}
