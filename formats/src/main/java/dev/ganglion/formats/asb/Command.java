package dev.ganglion.formats.asb;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/**
 * A named way into the graph.
 *
 * @param fadeFrames probably the usual fade-in; -1 for none
 * @param ignoreSame whether a request does nothing while this command is playing
 * @param interpolation perhaps 0 unspecified, 1 no model morph, 3 local bone morph, 4 inertial blend
 * @param root the index of the node that it starts
 * @param reserved 16 bits that are 0 in every file seen
 */
public record Command(
        String name,
        List<String> tags,
        Parameter<Float> fadeFrames,
        Parameter<Boolean> ignoreSame,
        int interpolation,
        UUID guid,
        int root,
        int reserved) {
    /** The order of the games' files: by the bytes of the name. */
    public static final Comparator<Command> BY_NAME = new ByName();

    private static final class ByName implements Comparator<Command> {
        @Override
        public int compare(Command a, Command b) {
            return Arrays.compareUnsigned(a.name.getBytes(UTF_8), b.name.getBytes(UTF_8));
        }
    }

    public Command {
        tags = List.copyOf(tags);
    }

    public static Command of(String name, UUID guid, int root) {
        return new Command(name, List.of(), Parameter.of(-1f), Parameter.of(false), 0, guid, root, 0);
    }
}
