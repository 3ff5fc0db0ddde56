package dev.ganglion.formats.i76;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import java.util.List;
import java.util.Optional;

/**
 * The seven tables of a mission's script. The code refers to the others by index, and labels need not be unique.
 *
 * @param cells the initial values of the shared variables
 * @param source what a person wrote, if this was compiled; it is ignored once it no longer gives these tables
 */
public record Script(
        List<String> actions,
        List<Entity> entities,
        List<String> clips,
        List<Path> paths,
        List<Machine> machines,
        List<Integer> cells,
        List<Instruction> code,
        Optional<Source> source) {
    public static final Script EMPTY =
            new Script(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), Optional.empty());

    /** A name for the object that has this key. */
    public record Entity(String label, ObjectKey key) {}

    /** Points to drive along, or one point to measure from. */
    public record Path(String label, List<Vector3> points) {
        public Path {
            points = List.copyOf(points);
        }
    }

    /**
     * One running copy of a routine.
     *
     * @param start the address of its first instruction
     * @param cells its arguments, as indices of cells
     * @param tail the words of its entry after the arguments, which the stack starts with; zeros at the end are dropped
     */
    public record Machine(int start, List<Integer> cells, List<Integer> tail) {
        /** The room for arguments and tail together. */
        public static final int WORDS = 40;

        public Machine {
            int length = tail.size();
            while (length > 0 && tail.get(length - 1) == 0) {
                length--;
            }
            cells = List.copyOf(cells);
            tail = List.copyOf(tail.subList(0, length));
            if (cells.size() + length > WORDS) {
                throw GanglionException.invalid(
                        Place.NOWHERE,
                        "a machine has room for " + WORDS + " arguments and tail words, and this one has "
                                + (cells.size() + length));
            }
        }
    }

    /**
     * Source code, which has the names and comments that a binary has no room for.
     *
     * @param cells what each cell stands for in that code
     */
    public record Source(String text, List<String> cells) {
        public Source {
            cells = List.copyOf(cells);
        }
    }

    public Script {
        actions = List.copyOf(actions);
        entities = List.copyOf(entities);
        clips = List.copyOf(clips);
        paths = List.copyOf(paths);
        machines = List.copyOf(machines);
        cells = List.copyOf(cells);
        code = List.copyOf(code);
    }

    public boolean isEmpty() {
        return withoutSource().equals(EMPTY);
    }

    public Script withSource(Source other) {
        return new Script(actions, entities, clips, paths, machines, cells, code, Optional.of(other));
    }

    public Script withoutSource() {
        return new Script(actions, entities, clips, paths, machines, cells, code, Optional.empty());
    }
}
