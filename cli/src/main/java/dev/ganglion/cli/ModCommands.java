package dev.ganglion.cli;

import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that take a mod apart and put it together. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ModCommands {
    private ModCommands() {}

    @Command(
            description = "Turns archives into folders and logic into text, ready to edit and to keep in git.",
            footer = {
                "  ganglion unpack MyMod -o work --game romfs",
                "  ganglion unpack Enemy.pack.zs -o enemy --to named"
            })
    static final class Unpack extends Action {
        @Parameters(paramLabel = "SRC", description = "A pack, a mod's folder or part of a game.")
        String source;

        @Option(
                names = {"-o", "--output"},
                paramLabel = "DIR",
                required = true,
                description = "The folder to make.")
        Path folder;

        @Option(
                names = "--to",
                paramLabel = "text|named|binary",
                description = "The form of the logic files. Default: text.")
        Form to = Form.TEXT;

        @Option(
                names = "--same-meaning",
                description = "Also converts files that come back with the same meaning but other bytes.")
        boolean sameMeaning;

        @Option(
                names = {"-f", "--force"},
                description = "Unpacks into a folder that is not empty.")
        boolean force;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            return written(ganglion.withForce(force).unpack(source, folder, to, sameMeaning));
        }
    }

    @Command(
            description = "Checks an unpacked folder and packs it again, with the size table.",
            footer = {
                "  ganglion build work -o MyMod --game romfs",
                "  ganglion build work -o MyMod --game romfs --watch"
            })
    static final class Build extends Action {
        @Parameters(paramLabel = "DIR", description = "A folder that 'unpack' made.")
        Path folder;

        @Option(
                names = {"-o", "--output"},
                paramLabel = "DEST",
                required = true,
                description = "A file if a file was unpacked, else a folder.")
        String destination;

        @Option(names = "--watch", description = "Keeps running, and rebuilds what changes.")
        boolean watch;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            if (!watch) {
                Outcome<Written> outcome = ganglion.build(folder, destination);
                written(outcome);
                return outcome.findings().stream().anyMatch(Finding::isError) ? NO : DONE;
            }
            ganglion.watch(folder, destination, outcome -> {
                written(outcome);
                terminal.flush();
                remark("Watching " + folder + "; Ctrl+C stops.");
            });
            return DONE;
        }
    }
}
