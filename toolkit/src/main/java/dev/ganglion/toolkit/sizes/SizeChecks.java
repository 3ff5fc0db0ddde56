package dev.ganglion.toolkit.sizes;

import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.formats.Recognition;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Checks a mod's files against the size table that the game would use for them. */
public final class SizeChecks {
    private static final String REBUILD =
            "'ganglion unpack' the mod and 'ganglion build' it with --game, which writes the table.";
    private static final Rule MISSING = Rule.error("size.missing", "The size table has no entry for a file", REBUILD);
    private static final Rule TOO_SMALL =
            Rule.error("size.too-small", "An entry is below what the file is known to need", REBUILD);
    private static final Rule BELOW_ESTIMATE =
            Rule.warning("size.below-estimate", "An edited file's entry is below the estimate of its need", REBUILD);

    public static final List<Rule> RULES = List.of(MISSING, TOO_SMALL, BELOW_ESTIMATE);

    private final ModTable table;
    private final ModTable gameTable;

    public SizeChecks(ModTable table) {
        this.table = table;
        this.gameTable = ModTable.ofGame(table.root(), table.workspace()).orElse(table);
    }

    /** What a file needs, if the table has too little for it. */
    Optional<Need> unmet(Source source) {
        return check(source).flatMap(any -> table.need(source.item()));
    }

    public Optional<Finding> check(Source source) {
        boolean text = Recognition.of(source.item())
                .filter(found -> found.form() != Form.BINARY)
                .isPresent();
        Need need = text ? null : table.need(source.item()).orElse(null);
        if (need == null) {
            return Optional.empty();
        }
        OptionalLong entry = table.sizeOf(source.item());
        long certain = need.size().exact() ? need.size().value() : need.length();
        if (entry.isPresent() && entry.getAsLong() >= need.size().value()) {
            return Optional.empty();
        }
        boolean seesGame = source.scope().workspace().game().isGiven();
        // The game's own file with the game's own entry is right, whatever the formulas say.
        if (seesGame && entry.orElse(-1) >= gameTable.sizeOf(source.item()).orElse(-1) && !differsFromGame(source)) {
            return Optional.empty();
        }
        Place place = Place.ofLocation(source.location());
        if (entry.isEmpty()) {
            return Optional.of(new Finding(
                    MISSING,
                    place,
                    "the size table has no entry for " + need.name() + ", which needs " + need.toEnter()));
        }
        String has = "the size table has " + entry.getAsLong() + " for " + need.name();
        if (entry.getAsLong() < certain) {
            return Optional.of(new Finding(TOO_SMALL, place, has + ", which needs " + need.toEnter()));
        }
        return seesGame && differsFromGame(source)
                ? Optional.of(new Finding(
                        BELOW_ESTIMATE,
                        place,
                        has + ", which may need " + need.size().value()))
                : Optional.empty();
    }

    /** Whether the game has no such file, or one with other content. */
    public static boolean differsFromGame(Source source) {
        return !source.scope().workspace().isInGame(source.item().location().file())
                && source.original()
                        .filter(original ->
                                Arrays.equals(original.content(), source.item().content()))
                        .isEmpty();
    }
}
