package dev.ganglion.btree;

/** Reads numbers as the engine's built-ins do: the longest decimal prefix after any white space, else 0. */
final class CNumbers {
    private CNumbers() {}

    /** A number that is too big wraps. */
    static int toInt(String text) {
        int start = skipSpace(text);
        int digits = skipSign(text, start);
        int value = 0;
        for (int at = digits, end = skipDigits(text, digits); at < end; at++) {
            value = value * 10 + (text.charAt(at) - '0');
        }
        return text.startsWith("-", start) ? -value : value;
    }

    static float toFloat(String text) {
        int start = skipSpace(text);
        int end = decimalEnd(text, start);
        return end == start ? 0 : (float) Double.parseDouble(text.substring(start, end));
    }

    /** Whether the whole text is one decimal number. */
    static boolean isDecimal(String text) {
        return !text.isEmpty() && decimalEnd(text, 0) == text.length();
    }

    private static int decimalEnd(String text, int start) {
        int whole = skipSign(text, start);
        int point = skipDigits(text, whole);
        int end = text.startsWith(".", point) ? skipDigits(text, point + 1) : point;
        if (point == whole && end <= point + 1) {
            return start;
        }
        if (text.startsWith("e", end) || text.startsWith("E", end)) {
            int exponent = skipSign(text, end + 1);
            int exponentEnd = skipDigits(text, exponent);
            return exponentEnd > exponent ? exponentEnd : end;
        }
        return end;
    }

    private static int skipSpace(String text) {
        int at = 0;
        while (at < text.length() && " \t\n\r\f\u000B".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }

    private static int skipSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
