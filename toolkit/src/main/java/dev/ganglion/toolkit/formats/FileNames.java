package dev.ganglion.toolkit.formats;

import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import java.util.List;
import java.util.Optional;

/** How the files of the three forms are named. */
public final class FileNames {
    public static final String NAMED = ".named.yml";

    /** Every ending that a text or a named file may have, the longest first. */
    public static final List<String> TEXT_ENDINGS = List.of(NAMED, ".named.yaml", ".json", ".yml", ".yaml", ".xml");

    private static final String ZSTD = ".zs";

    private FileNames() {}

    public static boolean endsWith(String name, String ending) {
        return name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length());
    }

    private static String without(String name, String ending) {
        return endsWith(name, ending) ? name.substring(0, name.length() - ending.length()) : name;
    }

    /** A name without the ending of a text. */
    public static String stem(String name) {
        return TEXT_ENDINGS.stream()
                .filter(ending -> endsWith(name, ending))
                .findFirst()
                .map(ending -> without(name, ending))
                .orElse(name);
    }

    public static String withoutZstd(String name) {
        return without(name, ZSTD);
    }

    /** The form that a name announces, if it has the ending of a text. */
    public static Optional<Form> formOf(String name) {
        if (endsWith(name, NAMED) || endsWith(name, ".named.yaml")) {
            return Optional.of(Form.NAMED);
        }
        return stem(name).equals(name) ? Optional.empty() : Optional.of(Form.TEXT);
    }

    /** The name of the binary for a file of any form. A {@code .zs} stays at the end, to be compressed again. */
    public static <M> String binaryName(String name, Form form, Format<M> format, M model) {
        String stem = stem(name);
        if (form == Form.BINARY && !(format.textEnding().isEmpty() && format.claims(stem))) {
            return name;
        }
        String bare = withoutZstd(stem);
        return format.binaryName(bare, model) + stem.substring(bare.length());
    }

    /** The name of a binary's file in some form. */
    public static String inForm(String binaryName, Form form, Format<?> format) {
        return binaryName
                + switch (form) {
                    case BINARY -> "";
                    case TEXT -> format.textEnding();
                    case NAMED -> NAMED;
                };
    }
}
