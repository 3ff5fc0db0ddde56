package dev.ganglion.formats.debtree.text;

import dev.ganglion.core.text.Text;
import java.util.Arrays;

/** Finds the first tag of an XML text without parsing, so that a file with mistakes is still recognised. */
public final class RootElement {
    private static final String TAG = "<behaviorTree";
    private static final int HEAD = 1 << 20;

    private RootElement() {}

    public static boolean isBehaviorTree(byte[] bytes) {
        // Most files are told from their first bytes, with nothing decoded.
        for (int i = 0; i < bytes.length; i++) {
            int c = bytes[i] & 0xFF;
            if (c == '<') {
                byte[] head = bytes.length > HEAD ? Arrays.copyOf(bytes, HEAD) : bytes;
                return isBehaviorTree(Text.decodeLeniently(head).content());
            }
            boolean mark = i < 4 && (c == 0xEF || c == 0xBB || c == 0xBF || c >= 0xFE);
            if (!mark && !Character.isWhitespace(c) && (c != 0 || i > 1024)) {
                return false;
            }
        }
        return false;
    }

    public static boolean isBehaviorTree(String text) {
        int at = 0;
        while (at < text.length() && !text.startsWith(TAG, at)) {
            if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else if (text.startsWith("<!--", at)) {
                at = after(text, "-->", at);
            } else if (text.startsWith("<?", at)) {
                at = after(text, ">", at);
            } else if (text.startsWith("<!DOCTYPE", at)) {
                return text.indexOf(TAG, at) >= 0;
            } else {
                return false;
            }
        }
        int end = at + TAG.length();
        return end == text.length() || (end < text.length() && " \t\r\n/>".indexOf(text.charAt(end)) >= 0);
    }

    private static int after(String text, String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }
}
