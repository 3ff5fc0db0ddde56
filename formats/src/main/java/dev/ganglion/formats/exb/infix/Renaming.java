package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.infix.Lexer.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a blackboard entry, an input or an output another name in source code, which keeps its layout and comments.
 *
 * @param sort which of the three it is
 * @param names the names that the code can use, of each sort
 */
public record Renaming(Sort sort, String from, String to, Map<Sort, Set<String>> names) {
    /** What a name stands for, in the order in which a bare one is looked up. */
    public enum Sort {
        INPUT,
        BLACKBOARD,
        OUTPUT;

        String prefix() {
            return name().toLowerCase(Locale.ROOT) + ".";
        }
    }

    public TextNode in(TextNode source) {
        String text = source.asString();
        if (!text.contains(from) && !text.contains(to) && !text.contains(Lexer.spellName(from))) {
            return source;
        } else if (NamedListing.recognises(text)) {
            return Scalar.of(text.replaceAll(
                    "(?<![\\w.])" + Pattern.quote(sort.prefix() + Lexer.spellName(from)) + "(?![\\w#])",
                    Matcher.quoteReplacement(sort.prefix() + Lexer.spellName(to))));
        }
        List<Token> tokens = new ArrayList<>();
        List<Integer> ends = new ArrayList<>();
        Set<String> locals = new HashSet<>();
        for (Lexer lexer = new Lexer(new Source(text, source.place()));
                lexer.peek().kind() != Lexer.Kind.END; ) {
            ends.add(lexer.mark().at());
            tokens.add(lexer.take());
            if (is(tokens, tokens.size() - 1, "let") || is(tokens, tokens.size() - 1, "keep")) {
                locals.add(lexer.peek().text());
            }
        }
        StringBuilder out = new StringBuilder(text);
        for (int i = tokens.size() - 1; i >= 0; i--) {
            String spelt = tokens.get(i).kind() == Lexer.Kind.NAME ? respelt(tokens, i, locals) : null;
            if (spelt != null) {
                out.replace(tokens.get(i).offset(), ends.get(i), spelt);
            }
        }
        return Scalar.of(out.toString());
    }

    private static boolean is(List<Token> tokens, int at, String symbol) {
        return at >= 0 && at < tokens.size() && tokens.get(at).is(symbol);
    }

    private @Nullable String respelt(List<Token> tokens, int at, Set<String> locals) {
        String name = tokens.get(at).text();
        if (is(tokens, at - 1, ".")) {
            return name.equals(from) && is(tokens, at - 2, sort.name().toLowerCase(Locale.ROOT))
                    ? Lexer.spellName(to)
                    : null;
        }
        boolean isType = is(tokens, at - 1, ":") || is(tokens, at - 1, "as");
        int sign = is(tokens, at + 1, ".") ? at + 3 : at + 1;
        boolean isSet = Stream.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=")
                .anyMatch(each -> is(tokens, sign, each));
        Sort was = isSet ? Sort.OUTPUT : meaning(name, false);
        if (isType || was == null || is(tokens, at + 1, "(") || locals.contains(name)) {
            return null;
        }
        String now = was == sort && name.equals(from) ? to : name;
        // The new name may hide another, or be hidden by one.
        boolean hidden = locals.contains(now) || (!isSet && meaning(now, true) != was);
        return hidden || !now.equals(name) ? (hidden ? was.prefix() : "") + Lexer.spellName(now) : null;
    }

    private @Nullable Sort meaning(String name, boolean renamed) {
        return Stream.of(Sort.values())
                .filter(each -> (renamed && each == sort && (name.equals(from) || name.equals(to)))
                        ? name.equals(to)
                        : names.getOrDefault(each, Set.of()).contains(name))
                .findFirst()
                .orElse(null);
    }
}
