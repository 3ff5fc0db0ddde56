package dev.ganglion.formats.i76.sim;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.WorldSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The texts of a {@code .npt} file, each numbered from 1. */
public record Objectives(List<String> goals, List<String> failures) {
    private static final Pattern HIDDEN = Pattern.compile("^[(\\[]hidden[)\\]]\\s*", Pattern.CASE_INSENSITIVE);
    private static final Pattern FAILURE = Pattern.compile("[(\\[]failure[)\\]]", Pattern.CASE_INSENSITIVE);

    /** The texts of the file that the mission names, if that is beside it. */
    public static Optional<Objectives> of(Mission mission, Context context) {
        String file = mission.world().asset(WorldSettings.Asset.OBJECTIVES);
        try {
            return file.isEmpty()
                    ? Optional.empty()
                    : context.resolver().beside(file).map(npt -> parse(npt.bytes()));
        } catch (GanglionException e) {
            // The texts only explain the numbers, so a file that cannot be read is as good as none.
            return Optional.empty();
        }
    }

    static Objectives parse(byte[] npt) {
        List<String> goals = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        List<String> into = goals;
        for (String line : new String(npt, ISO_8859_1).lines().map(String::trim).toList()) {
            if (FAILURE.matcher(line).matches()) {
                into = failures;
            } else if (!line.isEmpty()) {
                into.add(HIDDEN.matcher(line).replaceFirst(""));
            }
        }
        return new Objectives(goals, failures);
    }

    /** The text with this number, or an empty one. */
    static String text(List<String> texts, int number) {
        return number >= 1 && number <= texts.size() ? texts.get(number - 1) : "";
    }
}
