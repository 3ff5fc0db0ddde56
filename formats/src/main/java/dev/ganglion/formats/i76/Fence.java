package dev.ganglion.formats.i76;

import dev.ganglion.core.Vector3;
import java.util.List;

/**
 * A fence or tyre wall. The game puts a copy of the object on each link between two points.
 *
 * @param object its axes and position are not used
 */
public record Fence(Placement object, List<Vector3> points) {
    public Fence {
        points = List.copyOf(points);
    }
}
