package dev.ganglion.formats.i76;

import dev.ganglion.core.Vector3;

/** How an object is turned: its own three axes, in the world's coordinates. */
public record Axes(Vector3 right, Vector3 up, Vector3 forward) {
    /** What the editor stores for a fence. */
    public static final Axes ZERO = new Axes(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO);

    private static final float ROUNDING = 2e-5f;

    /** Upright, with a heading in degrees: 0 faces north and 90 east. */
    public static Axes facing(double heading) {
        float sine = tidy(StrictMath.sin(Math.toRadians(heading)));
        float cosine = tidy(StrictMath.cos(Math.toRadians(heading)));
        return new Axes(new Vector3(cosine, 0, 0 - sine), new Vector3(0, 1, 0), new Vector3(sine, 0, cosine));
    }

    private static float tidy(double value) {
        return Math.abs(value) < 1e-12 ? 0 : (float) value;
    }

    /** The heading in degrees, from 0 to below 360, to the nearest thousandth. */
    public float heading() {
        long thousandths = Math.round(Math.toDegrees(StrictMath.atan2(forward.x(), forward.z())) * 1000);
        return (float) (Math.floorMod(thousandths, 360_000) / 1000.0);
    }

    /** Whether the {@link #heading} says all there is to say, but for rounding. */
    public boolean isUpright() {
        Axes upright = facing(heading());
        return isNear(right, upright.right) && isNear(up, upright.up) && isNear(forward, upright.forward);
    }

    private static boolean isNear(Vector3 a, Vector3 b) {
        return Math.abs(a.x() - b.x()) < ROUNDING
                && Math.abs(a.y() - b.y()) < ROUNDING
                && Math.abs(a.z() - b.z()) < ROUNDING;
    }
}
