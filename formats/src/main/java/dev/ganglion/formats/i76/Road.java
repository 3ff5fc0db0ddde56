package dev.ganglion.formats.i76;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Vector3;
import java.util.List;
import java.util.Locale;

/**
 * A strip of road. Neighbouring sections form a quadrilateral.
 *
 * @param type the number in the file; see {@link #kind()}
 * @param extra bytes that follow the sections in the chunk
 */
public record Road(int type, List<Section> sections, Bytes extra) {
    /** What a road is made of. */
    public enum Kind {
        PAVED,
        DIRT,
        WASH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A cut across the road. The fillers stand where heights would, and the game overwrites them. */
    public record Section(float leftX, float leftZ, float rightX, float rightZ, int leftFiller, int rightFiller) {
        /** A section with the fillers that most sections of the game's own roads have. */
        public static Section of(float leftX, float leftZ, float rightX, float rightZ) {
            return new Section(leftX, leftZ, rightX, rightZ, Float.floatToIntBits((leftZ + rightZ) / 2), 0);
        }

        public Section withUsualFillers() {
            return of(leftX, leftZ, rightX, rightZ);
        }

        public Section withFillers(int left, int right) {
            return new Section(leftX, leftZ, rightX, rightZ, left, right);
        }

        public Vector3 middle() {
            return new Vector3((leftX + rightX) / 2, 0, (leftZ + rightZ) / 2);
        }
    }

    public Road {
        sections = List.copyOf(sections);
    }

    public Kind kind() {
        return Kind.values()[Integer.remainderUnsigned(type, 3)];
    }

    public Road withSections(List<Section> other) {
        return new Road(type, other, extra);
    }
}
