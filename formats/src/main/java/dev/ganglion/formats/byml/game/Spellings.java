package dev.ganglion.formats.byml.game;

import dev.ganglion.core.GanglionException;

/** How the games spell the path of a file, as in {@code Work/AI/Root/X.root.ain} for {@code AI/X.root.ainb}. */
public final class Spellings {
    private static final String WORK = "Work/";

    private Spellings() {}

    /** The path that a string stands for; empty if it is none of a file that Ganglion reads. */
    public static String path(String text) {
        if (text.startsWith("?")) {
            return text.endsWith(".bgyml") || text.endsWith(".asb") ? text.substring(1) : "";
        } else if (!text.startsWith(WORK)) {
            return "";
        }
        String name = text.substring(text.lastIndexOf('/') + 1);
        if (text.endsWith(".gyml") || text.endsWith(".bgyml")) {
            return text.substring(WORK.length(), text.lastIndexOf('.')) + ".bgyml";
        }
        return text.startsWith("Work/AI/") && text.endsWith(".ain")
                ? "AI/" + name + "b"
                : text.startsWith("Work/AS/") && text.endsWith(".as") ? "AS/" + name + "b" : "";
    }

    /** A string that stands for one path, spelt in the same way for another. Any other string stays. */
    public static String retargeted(String text, String from, String to) {
        if (!path(text).equals(from)) {
            return text;
        }
        String respelt = text.startsWith("?")
                ? "?" + to
                : text.endsWith(".bgyml")
                        ? WORK + to
                        : text.endsWith(".gyml")
                                ? WORK + to.replaceFirst("\\.bgyml$", ".gyml")
                                : text.substring(0, text.lastIndexOf('/') + 1)
                                        + to.substring(to.lastIndexOf('/') + 1, to.length() - 1);
        if (!path(respelt).equals(to)) {
            throw GanglionException.usage(
                    "'" + text + "' cannot be made to name " + to + "; keep the folder and the extension of " + from);
        }
        return respelt;
    }
}
