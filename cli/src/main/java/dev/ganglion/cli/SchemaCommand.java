package dev.ganglion.cli;

import dev.ganglion.toolkit.Ganglion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prints the JSON Schema of scenarios or of a named form, for your editor.",
        footer = {"  ganglion schema ainb --game romfs", "  ganglion schema scenario"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class SchemaCommand extends Action {
    @Parameters(paramLabel = "NAME", description = "'scenario', or a format's name.")
    String name;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        terminal.text(ganglion.schemaWithClasses(name));
        return DONE;
    }
}
