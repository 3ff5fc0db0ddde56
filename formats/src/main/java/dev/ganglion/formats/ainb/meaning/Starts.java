package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Version;
import java.util.List;

/** The names by which a file is started, and the pace at which it runs. */
public final class Starts {
    /** The category of a file whose nodes all run together, and its entry point. */
    public static final String LOGIC = "Logic";

    /** The entry point of what computes a module's outputs. */
    public static final String OUTPUTS = "Outputs";

    private Starts() {}

    public static List<String> commandNames(Ainb file) {
        return Ids.distinct(file.commands().stream().map(Command::name).toList());
    }

    public static int framesPerSecond(Ainb file) {
        return file.version() == Version.V408 ? 60 : 30;
    }
}
