package dev.ganglion.core.notation;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberOutput;

/** Numbers to and from text, the same on every JDK and in every locale. */
public final class Numbers {
    private Numbers() {}

    /** The fewest digits that give this f32 back, with a point and a signed exponent, as YAML 1.1 readers need. */
    public static String yaml(float value) {
        if (!Float.isFinite(value)) {
            return Float.isNaN(value) ? ".nan" : value > 0 ? ".inf" : "-.inf";
        }
        return layOut(NumberOutput.toString(value, true), true);
    }

    /** As Python prints a double, which is how the peers' JSON has it: {@code 0.10000000149011612}, {@code 1e-05}. */
    public static String python(double value) {
        return Double.isFinite(value) ? layOut(NumberOutput.toString(value, true), false) : Double.toString(value);
    }

    /** For people: the fewest digits that give this f32 back, and no {@code .0}. */
    public static String brief(float value) {
        String text = Float.isFinite(value) ? layOut(NumberOutput.toString(value, true), false) : Float.toString(value);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** Turns Java's notation into the one with an exponent only below 1e-4 and from 1e16. */
    private static String layOut(String java, boolean alwaysPoint) {
        int e = java.indexOf('E');
        if (e < 0) {
            return java;
        }
        int exponent = Integer.parseInt(java, e + 1, java.length(), 10);
        if (exponent >= -4 && exponent < 16) {
            String plain = new BigDecimal(java).stripTrailingZeros().toPlainString();
            return plain.indexOf('.') < 0 ? plain + ".0" : plain;
        }
        String digits = java.substring(0, !alwaysPoint && java.startsWith(".0", e - 2) ? e - 2 : e);
        return digits + (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
    }

    private static int afterSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int afterDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private static boolean isHex(String text, int at) {
        return text.regionMatches(true, at, "0x", 0, 2);
    }

    /** Whether this is a decimal or {@code 0x} integer of any size. */
    public static boolean isInteger(String text) {
        int at = afterSign(text, 0);
        if (isHex(text, at)) {
            return text.length() > at + 2 && text.chars().skip(at + 2L).allMatch(HexFormat::isHexDigit);
        }
        return at < text.length() && afterDigits(text, at) == text.length();
    }

    /** Whether this is a decimal number, or JSON's or YAML's word for infinity or NaN. */
    public static boolean isFloat(String text) {
        return isDecimal(text) || special(text) != null;
    }

    private static boolean isDecimal(String text) {
        int start = afterSign(text, 0);
        int at = afterDigits(text, start);
        int digits = at - start;
        if (at < text.length() && text.charAt(at) == '.') {
            int end = afterDigits(text, at + 1);
            digits += end - at - 1;
            at = end;
        }
        if (digits > 0 && at < text.length() && (text.charAt(at) == 'e' || text.charAt(at) == 'E')) {
            int exponent = afterSign(text, at + 1);
            return exponent < text.length() && afterDigits(text, exponent) == text.length();
        }
        return digits > 0 && at == text.length();
    }

    private static @Nullable Double special(String text) {
        return switch (text) {
            case "NaN", ".nan", ".NaN", ".NAN" -> Double.NaN;
            case "Infinity", "+Infinity", ".inf", "+.inf", ".Inf", ".INF" -> Double.POSITIVE_INFINITY;
            case "-Infinity", "-.inf", "-.Inf", "-.INF" -> Double.NEGATIVE_INFINITY;
            default -> null;
        };
    }

    /** A whole number: decimal, {@code 0x} hex, or a decimal with a fraction of zero. Empty if not one, or too large. */
    public static OptionalLong parseWhole(String text) {
        try {
            if (isInteger(text)) {
                int at = afterSign(text, 0);
                return OptionalLong.of(
                        isHex(text, at)
                                ? Long.parseLong(text.substring(0, at) + text.substring(at + 2), 16)
                                : Long.parseLong(text));
            }
            return text.length() < 64 && isDecimal(text)
                    ? OptionalLong.of(new BigDecimal(text).longValueExact())
                    : OptionalLong.empty();
        } catch (NumberFormatException | ArithmeticException e) {
            return OptionalLong.empty();
        }
    }

    /** The nearest f32; null if this is no number, or too large for one. */
    public static @Nullable Float parseFloat(String text) {
        if (isDecimal(text)) {
            float value = Float.parseFloat(text);
            return Float.isInfinite(value) ? null : value;
        }
        Double value = parseDouble(text);
        return value == null ? null : value.floatValue();
    }

    /** The nearest double; null if this is no number, or too large for one. */
    public static @Nullable Double parseDouble(String text) {
        if (isDecimal(text)) {
            double value = Double.parseDouble(text);
            return Double.isInfinite(value) ? null : value;
        }
        OptionalLong whole = parseWhole(text);
        return whole.isPresent() ? Double.valueOf((double) whole.getAsLong()) : special(text);
    }
}
