package dev.ganglion.btree;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Deals with the declaration and the DOCTYPE, neither of which the JDK's parser gets to see. So no DTD is ever loaded,
 * and the declared version and encoding change nothing, as in the engine.
 */
final class Prolog {
    private static final Pattern DECLARATION = Pattern.compile(
            "<\\?xml\\s+version(\\s*=\\s*)['\"](1\\.\\d)['\"]"
                    + "(?:\\s+encoding(\\s*=\\s*)['\"]([\\w.-]+)['\"])?(?:\\s+standalone\\s*=\\s*['\"](?:yes|no)['\"])?\\s*\\?>");

    private static final Pattern OPEN_QUOTE =
            Pattern.compile("<\\?xml\\s(?:[^'\"]++|'[^']*+'|\"[^\"]*+\")*+['\"].*", Pattern.DOTALL);

    private Prolog() {}

    /** The text with spaces in place of those two, so that lines and columns stay. */
    static String blanked(Document document) {
        String text = document.text;
        StringBuilder out = new StringBuilder(text);
        boolean declared = false;
        int at = 0;
        while (at < text.length()) {
            int end = XmlText.endOfNode(text, at);
            Matcher declaration = DECLARATION.matcher(text).region(at, end);
            if (end == at) {
                break;
            } else if (!declared && declaration.matches()) {
                declared = true;
                check(document, declaration);
                blank(out, at, end);
            } else if (at == 0 && OPEN_QUOTE.matcher(text).region(0, end).matches()) {
                // The JDK would read on to the next quote, past what every other reader takes for the end.
                throw document.error(
                        BehaviorTreeException.Kind.MALFORMED, 0, "a quote in the XML declaration is not closed");
            } else if (text.startsWith("<!DOCTYPE", at)) {
                if (text.charAt(end - 1) == '[') {
                    throw document.error(
                            BehaviorTreeException.Kind.MALFORMED,
                            end - 1,
                            "a DOCTYPE may not declare anything, here or in Drag[en]gine; remove it");
                }
                blank(out, at, end);
            }
            at = end;
        }
        return out.toString();
    }

    private static void check(Document document, Matcher declaration) {
        String refused = "";
        if (declaration.start() > 0) {
            refused = "anything before the XML declaration";
        } else if (!declaration.group(2).equals("1.0")) {
            refused = "XML version " + declaration.group(2) + "; write 1.0";
        } else if (isPadded(declaration.group(1)) || isPadded(declaration.group(3))) {
            refused = "more than one space beside '='";
        }
        if (!refused.isEmpty()) {
            document.warn(Warning.Kind.ENGINE_REFUSES, declaration.start(), "Drag[en]gine refuses " + refused);
        }
        String encoding =
                declaration.group(4) == null ? "UTF-8" : declaration.group(4).toUpperCase(Locale.ROOT);
        boolean untrue = !encoding.equals("UTF-8")
                && (encoding.startsWith("U") || document.text.chars().anyMatch(c -> c > 127));
        if (untrue || !refused.isEmpty()) {
            String sound = "<?xml version='1.0' encoding='UTF-8'?>";
            document.repair(0, 0, declaration.group().contains("'") ? sound : sound.replace('\'', '"'));
            document.repair(declaration.start(), declaration.end(), "");
        }
    }

    private static boolean isPadded(@Nullable String equals) {
        return equals != null && (equals.indexOf('=') > 1 || equals.length() - equals.indexOf('=') > 2);
    }

    private static void blank(StringBuilder text, int start, int end) {
        for (int at = start; at < end; at++) {
            if (text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                text.setCharAt(at, ' ');
            }
        }
    }
}
