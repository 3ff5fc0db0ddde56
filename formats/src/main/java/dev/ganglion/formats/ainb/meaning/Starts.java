package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import java.util.List;

/** The names by which a file is started. */
public final class Starts {
    /** The category of a file whose nodes all run together, and its entry point. */
    public static final String LOGIC = "Logic";

    /** The entry point of what computes a module's outputs. */
    public static final String OUTPUTS = "Outputs";

    private Starts() {}

    public static List<String> commandNames(Ainb file) {
        return Ids.distinct(file.commands().stream().map(Command::name).toList());
    }
}
