package dev.ganglion.formats.i76.map;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.i76.HeightField;
import dev.ganglion.formats.i76.Mission;
import java.util.Optional;

/**
 * A mission's heights, or why there are none.
 *
 * @param problem empty if there are heights
 */
public record Ground(Optional<HeightField> heights, String problem) {
    public static final Rule NO_TERRAIN = Rule.warning(
            "i76.terrain-file",
            "The terrain file is not beside the mission, or has the wrong length",
            "Put the .ter beside the mission, or correct 'file' and 'zones' under 'terrain'.");

    /** Looks for the {@code .ter} beside the mission. */
    public static Ground of(Mission mission, Context context) {
        String file = mission.terrain().file();
        if (file.isEmpty()) {
            return new Ground(Optional.empty(), "the mission names no terrain file");
        }
        try {
            Optional<HeightField> heights =
                    context.resolver().beside(file).map(ter -> HeightField.of(mission.terrain(), ter.bytes()));
            return new Ground(heights, heights.isPresent() ? "" : file + " is not beside the mission");
        } catch (GanglionException e) {
            return new Ground(Optional.empty(), e.problem());
        }
    }

    /** The same, with a warning if a picture must do without. */
    static Ground forDrawing(Mission mission, Context context) {
        Ground ground = of(mission, context);
        if (ground.heights().isEmpty()) {
            context.report(NO_TERRAIN, context.placeOf("terrain"), ground.problem() + ", so the map has no relief");
        }
        return ground;
    }

    double height(double x, double z) {
        return heights.isPresent() ? heights.get().height(x, z) : 0;
    }
}
