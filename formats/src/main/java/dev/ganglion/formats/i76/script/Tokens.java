package dev.ganglion.formats.i76.script;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits source code into tokens, one at a time. Line breaks and indentation mean nothing. */
final class Tokens {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*(#[0-9]+)?");

    /** The kinds of token. */
    enum Type {
        /** A name or a keyword. */
        WORD,
        /** A label between backticks. */
        QUOTED,
        /** A clip between double quotes. */
        CLIP,
        NUMBER,
        SIGN,
        END
    }

    /** A token, which runs from one offset of its source to another. */
    record Token(Type type, String text, Place place, int from, int to) {
        boolean is(String keywordOrSign) {
            return (type == Type.WORD || type == Type.SIGN) && text.equals(keywordOrSign);
        }

        GanglionException error(String problem) {
            return GanglionException.invalid(place, problem);
        }

        GanglionException expected(String what) {
            return error("expected " + what + ", found " + (type == Type.END ? "nothing more" : "'" + text + "'"));
        }
    }

    private final String text;
    private final Place origin;
    private int at;
    private int line;
    private int lineStart;
    private Token next;
    private @Nullable Token afterNext;

    /** The tokens of a text whose first character stands at {@code origin}, as do those of its further lines. */
    Tokens(String text, Place origin) {
        this.text = text;
        this.origin = origin;
        this.next = new Token(Type.END, "", origin, 0, 0);
        next = scan();
    }

    static List<Token> all(String text) {
        List<Token> all = new ArrayList<>();
        for (Tokens tokens = new Tokens(text, Place.NOWHERE); tokens.peek().type() != Type.END; ) {
            all.add(tokens.take());
        }
        return all;
    }

    /** A source with some of its tokens spelt anew, by their offsets. */
    static String respelt(String source, Map<Token, String> spellings) {
        StringBuilder out = new StringBuilder(source);
        spellings.keySet().stream()
                .sorted(Comparator.comparingInt(Token::from).reversed())
                .forEach(token -> out.replace(token.from(), token.to(), spellings.get(token)));
        return out.toString();
    }

    /** A label as a script writes it. */
    static String spellLabel(String id) {
        return PLAIN.matcher(id).matches() ? id : quote(id, '`');
    }

    /** A clip's id as a script writes it: {@code "a.wav"}, or {@code "a.wav"#2}. */
    static String spellClip(String id) {
        String name = Ids.withoutRepeat(id);
        return quote(name, '"') + id.substring(name.length());
    }

    static String quote(String name, char mark) {
        StringBuilder out = new StringBuilder().append(mark);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < ' ' || (c >= 0x7F && c <= 0xA0)) {
                out.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            } else {
                out.append(c == mark || c == '\\' ? "\\" : "").append(c);
            }
        }
        return out.append(mark).toString();
    }

    Token peek() {
        return next;
    }

    Token peekFurther() {
        if (afterNext == null) {
            afterNext = scan();
        }
        return afterNext;
    }

    Token take() {
        Token taken = next;
        next = peekFurther();
        afterNext = null;
        return taken;
    }

    boolean skip(String keywordOrSign) {
        boolean found = next.is(keywordOrSign);
        if (found) {
            take();
        }
        return found;
    }

    void expect(String sign, String where) {
        if (!skip(sign)) {
            throw next.expected("'" + sign + "' " + where);
        }
    }

    /** A name that the author chooses. */
    Token name(String what) {
        if (next.type() != Type.WORD || next.text().indexOf('#') >= 0) {
            throw next.expected(what);
        }
        return take();
    }

    /** A number of 32 bits, signed or not. */
    int number(String what) {
        if (next.type() != Type.NUMBER) {
            throw next.expected(what);
        }
        Token token = take();
        String digits = token.text();
        boolean hex = digits.contains("x") || digits.contains("X");
        long value = Numbers.isInteger(digits) ? Numbers.parseWhole(digits).orElse(Long.MAX_VALUE) : Long.MAX_VALUE;
        if (value < Integer.MIN_VALUE || value > (hex ? 0xFFFF_FFFFL : Integer.MAX_VALUE)) {
            throw token.expected("a whole number from -2147483648 to 2147483647");
        }
        return (int) value;
    }

    /** Reads {@code (a, b)}, with {@code item} reading each. */
    void list(String where, Runnable item) {
        expect("(", where);
        if (!skip(")")) {
            do {
                item.run();
            } while (skip(","));
            expect(")", "or ','");
        }
    }

    private Place place() {
        return origin.line() == 0
                ? Place.NOWHERE
                : Place.ofLine(origin.line() + line, origin.column() + at - lineStart);
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\n';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private Token scan() {
        Place afterLast = place();
        skipBlanks();
        if (at >= text.length()) {
            return new Token(Type.END, "", afterLast, at, at);
        }
        Place place = place();
        int from = at;
        char c = text.charAt(at++);
        if (c == '"' || c == '`') {
            String name = quoted(c, place);
            return new Token(c == '"' ? Type.CLIP : Type.QUOTED, name + repeat(), place, from, at);
        }
        boolean number = isDigit(c) || (c == '-' && isDigit(charAt(at)));
        if (number || isLetter(c)) {
            while (isLetter(charAt(at)) || isDigit(charAt(at)) || (number && charAt(at) == '.')) {
                at++;
            }
            return new Token(number ? Type.NUMBER : Type.WORD, text.substring(from, at) + repeat(), place, from, at);
        }
        if (c == '-' && charAt(at) == '>') {
            at++;
        } else if ("(),:;=.!@*".indexOf(c) < 0) {
            String advice = c == '&' || c == '|' ? "; write 'and' and 'or'" : c == '\'' ? "; use double quotes" : "";
            throw GanglionException.invalid(
                    place, "'" + Character.toString(text.codePointAt(from)) + "' means nothing in a script" + advice);
        }
        return new Token(Type.SIGN, text.substring(from, at), place, from, at);
    }

    private void skipBlanks() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '#' || text.startsWith("//", at)) {
                while (charAt(at) != '\n') {
                    at++;
                }
            } else if (c == '\n') {
                line++;
                lineStart = ++at;
            } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                at++;
            } else {
                return;
            }
        }
    }

    /** The {@code #2} that tells equal labels apart. */
    private String repeat() {
        int from = at;
        if (charAt(at) == '#' && isDigit(charAt(at + 1))) {
            do {
                at++;
            } while (isDigit(charAt(at)));
        }
        return text.substring(from, at);
    }

    private String quoted(char mark, Place place) {
        StringBuilder name = new StringBuilder();
        for (char c = charAt(at++); c != mark; c = charAt(at++)) {
            if (c == '\n') {
                throw GanglionException.invalid(place, "expected a closing " + mark + " on this line, found none");
            }
            if (c != '\\') {
                name.append(c);
            } else if (charAt(at) == mark || charAt(at) == '\\') {
                name.append(charAt(at++));
            } else if (charAt(at) == 'x'
                    && HexFormat.isHexDigit(charAt(at + 1))
                    && HexFormat.isHexDigit(charAt(at + 2))) {
                name.append((char) HexFormat.fromHexDigits(text, at + 1, at + 3));
                at += 3;
            } else {
                throw GanglionException.invalid(place(), "expected \\\\, \\" + mark + " or \\xNN after a backslash");
            }
        }
        return name.toString();
    }
}
