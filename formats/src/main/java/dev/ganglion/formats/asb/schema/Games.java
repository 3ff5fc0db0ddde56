package dev.ganglion.formats.asb.schema;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.asb.Asb;
import java.util.Locale;

/** Which games a version number belongs to. */
public final class Games {
    private Games() {}

    /** A version in words, such as {@code 0x410 (Splatoon 3; unverified)}. */
    public static String describe(int number) {
        String games = switch (number) {
            case 0x304 -> "Ring Fit Adventure; not supported";
            case 0x3FB -> "Labo Toy-Con 04, Game Builder Garage; not supported";
            case 0x407 -> "Animal Crossing: New Horizons; not supported";
            case 0x40F -> "Nintendo Switch Sports; unverified";
            case 0x410 -> "Splatoon 3; unverified";
            case 0x417 -> "Tears of the Kingdom, Mario vs. Donkey Kong";
            case 0x418 -> "Super Mario Bros. Wonder";
            case 0x41A -> "Nintendo Switch Online: Playtest Program; not supported";
            case 0x41B -> "Tomodachi Life: Living the Dream, Nintendo Switch Online: Playtest Program; not supported";
            default -> "unknown game; not supported";
        };
        return "0x" + Integer.toHexString(number).toUpperCase(Locale.ROOT) + " (" + games + ")";
    }

    /** The version with this number. Any other is refused by name, and an unverified one is reported. */
    public static Asb.Version version(int number, Place place, Context context) {
        for (Asb.Version version : Asb.Version.values()) {
            if (version.number() == number) {
                if (!Versions.of(version).verified()) {
                    context.report(
                            Rule.UNVERIFIED,
                            place,
                            "this is ASB " + describe(number) + ": its layout was never checked against a game's file");
                }
                return version;
            }
        }
        throw GanglionException.unsupported(
                place,
                "this is ASB " + describe(number) + "; only the layouts of 0x40F, 0x410, 0x417 and 0x418 are known");
    }
}
