package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.GanglionException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cuts source into tokens, and spells names and strings so that they are read back as they were. */
final class Lexer {
    private static final Set<String> KEYWORDS = Set.of(
            "and",
            "or",
            "not",
            "if",
            "then",
            "else",
            "let",
            "keep",
            "setup",
            "listing",
            "as",
            "true",
            "false",
            "nan",
            "inf",
            "in",
            "out",
            "input",
            "output",
            "blackboard",
            "_");
    private static final List<String> SYMBOLS =
            List.of("<<= >>= << >> <= >= == != += -= *= /= %= &= |= ^= && || < > = + - * / % & | ^ ! ( ) { } , . : ;"
                    .split(" "));
    private static final Map<String, String> OTHER_SPELLINGS =
            Map.of("&&", "and", "||", "or", "!", "not", "True", "true", "False", "false");

    enum Kind {
        /** A keyword or a sign. */
        SYMBOL,
        NAME,
        NUMBER,
        STRING,
        NEWLINE,
        END
    }

    record Token(Kind kind, String text, int offset) {
        boolean is(String symbol) {
            return kind == Kind.SYMBOL && text.equals(symbol);
        }
    }

    /** A position to go back to. */
    record Mark(int at, int brackets, Token next) {}

    private final Source source;
    private final String text;
    private int at;
    private int brackets;
    private Token next;

    Lexer(Source source) {
        this.source = source;
        this.text = source.text();
        this.next = scan();
    }

    Token peek() {
        return next;
    }

    Token take() {
        Token taken = next;
        next = scan();
        return taken;
    }

    /** Takes a symbol if it is next. */
    boolean accept(String symbol) {
        boolean found = next.is(symbol);
        if (found) {
            take();
        }
        return found;
    }

    /** Takes a symbol if it is next, on this line or a later one. */
    boolean acceptOnAnyLine(String symbol) {
        Mark start = mark();
        skipNewlines();
        if (accept(symbol)) {
            return true;
        }
        reset(start);
        return false;
    }

    Mark mark() {
        return new Mark(at, brackets, next);
    }

    void reset(Mark mark) {
        at = mark.at();
        brackets = mark.brackets();
        next = mark.next();
    }

    void expect(String symbol) {
        if (!accept(symbol)) {
            throw error(next, "expected '" + symbol + "'");
        }
    }

    Token name(String what) {
        if (next.kind() != Kind.NAME) {
            throw error(
                    next,
                    "expected " + what
                            + (KEYWORDS.contains(next.text()) ? "; put a name that is a keyword in `backticks`" : ""));
        }
        return take();
    }

    void skipNewlines() {
        while (next.kind() == Kind.NEWLINE) {
            take();
        }
    }

    GanglionException error(Token token, String problem) {
        return source.error(token.offset(), problem);
    }

    private Token scan() {
        skipBlanks();
        int start = at;
        if (at == text.length()) {
            return new Token(Kind.END, "", start);
        }
        int c = text.codePointAt(at);
        if (c == '\n') {
            at++;
            return new Token(Kind.NEWLINE, "", start);
        }
        if (c == '"' || c == '\'' || c == '`') {
            return new Token(c == '`' ? Kind.NAME : Kind.STRING, quoted((char) c), start);
        }
        if (isDigit(text, at) || (c == '.' && isDigit(text, at + 1))) {
            return new Token(Kind.NUMBER, number(), start);
        }
        at = wordEnd(text, start);
        if (at > start) {
            String word = text.substring(start, at);
            word = OTHER_SPELLINGS.getOrDefault(word, word);
            return new Token(KEYWORDS.contains(word) ? Kind.SYMBOL : Kind.NAME, word, start);
        }
        for (String symbol : SYMBOLS) {
            if (text.startsWith(symbol, at)) {
                at += symbol.length();
                brackets += c == '(' ? 1 : c == ')' ? -1 : 0;
                return new Token(Kind.SYMBOL, OTHER_SPELLINGS.getOrDefault(symbol, symbol), start);
            }
        }
        throw source.error(
                start,
                c == '?' ? "write a choice as 'if condition then a else b'" : "this character has no meaning here");
    }

    /** Inside brackets, a line break is a blank too. */
    private void skipBlanks() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (text.startsWith("//", at)) {
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (c == '\n' ? brackets > 0 : Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                at++;
            } else {
                return;
            }
        }
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    /** Kana and kanji by their ranges, since what counts as a letter differs between JDKs. */
    private static boolean isLetter(char c) {
        return c == '_'
                || (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= 0xC0 && c <= 0x24F && c != 0xD7 && c != 0xF7)
                || (c >= 0x3041 && c <= 0x30FF)
                || (c >= 0x4E00 && c <= 0x9FFF);
    }

    /** The end of the word that starts here, with the {@code #2} of a repeated name. */
    private static int wordEnd(String text, int start) {
        int end = start;
        while (end < text.length() && (isLetter(text.charAt(end)) || (end > start && isDigit(text, end)))) {
            end++;
        }
        if (end > start && text.startsWith("#", end) && isDigit(text, end + 1)) {
            do {
                end++;
            } while (isDigit(text, end));
        }
        return end;
    }

    private String number() {
        int start = at;
        boolean hex = text.regionMatches(true, at, "0x", 0, 2);
        while (at < text.length()) {
            char c = text.charAt(at);
            boolean sign = (c == '-' || c == '+') && !hex && "eE".indexOf(text.charAt(at - 1)) >= 0;
            if (!sign && c != '.' && !isDigit(text, at) && !isLetter(c)) {
                break;
            }
            at++;
        }
        return text.substring(start, at);
    }

    private String quoted(char quote) {
        int start = at++;
        StringBuilder content = new StringBuilder();
        while (at < text.length() && text.charAt(at) != '\n') {
            char c = text.charAt(at++);
            if (c == quote) {
                return content.toString();
            }
            content.append(c == '\\' && at < text.length() ? escaped() : c);
        }
        throw source.error(start, "the closing " + quote + " is missing");
    }

    private char escaped() {
        int brief = "\\\"'`nrt".indexOf(text.charAt(at++));
        if (brief >= 0) {
            return "\\\"'`\n\r\t".charAt(brief);
        }
        if (text.charAt(at - 1) != 'u'
                || at + 4 > text.length()
                || !text.substring(at, at + 4).chars().allMatch(HexFormat::isHexDigit)) {
            throw source.error(at - 2, "expected one of \\\\, \\\", \\n, \\r, \\t, or \\u with four hex digits");
        }
        at += 4;
        return (char) HexFormat.fromHexDigits(text, at - 4, at);
    }

    /** A name as it must be written: bare if it is a word and no keyword, else in backticks. */
    static String spellName(String name) {
        boolean bare = !name.isEmpty()
                && wordEnd(name, 0) == name.length()
                && !KEYWORDS.contains(OTHER_SPELLINGS.getOrDefault(name, name));
        return bare ? name : quote(name, '`');
    }

    static String quote(String content, char quote) {
        StringBuilder out = new StringBuilder().append(quote);
        for (int i = 0; i < content.length(); i++) {
            char c = content.charAt(i);
            if (c == quote || c == '\\') {
                out.append('\\').append(c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (Character.isISOControl(c) || c == '\u2028' || c == '\u2029') {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c);
            }
        }
        return out.append(quote).toString();
    }
}
