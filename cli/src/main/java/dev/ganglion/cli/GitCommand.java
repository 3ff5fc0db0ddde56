package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.Ganglion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Sets up a git repository to compare and merge logic files by meaning.",
        footer = {"  ganglion git", "  ganglion git MyMod"})
final class GitCommand extends Action {
    private static final List<String> BINARIES = List.of(
            "ainb",
            "asb",
            "baev",
            "baiprog",
            "bas",
            "baslist",
            "bxml",
            "bgparamlist",
            "bdrop",
            "bshop",
            "brecipe",
            "bphysics",
            "byml",
            "sbyml",
            "bgyml",
            "msn");

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "A folder in a repository. Default: this one.")
    Path folder = Path.of(".");

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        // Git starts its drivers with its own shell, which on Windows cannot run a .cmd. Java itself it can.
        String self = Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xss8m",
                        "-cp",
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(path -> Path.of(path).toAbsolutePath().toString())
                                .collect(Collectors.joining(File.pathSeparator)),
                        Main.class.getName())
                .map(word -> "'" + word.replace(File.separatorChar, '/').replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        configure("diff.ganglion.textconv", self + " convert --quiet --plain --to named -o -");
        configure("merge.ganglion.driver", self.replace("%", "%%") + " merge --base %O %A %B -o %A");
        Path attributes = folder.resolve(".gitattributes");
        try {
            // Read and written byte for byte, whatever the encoding of the lines that are there.
            String present = Files.exists(attributes) ? Files.readString(attributes, ISO_8859_1) : "";
            Set<String> lines = present.lines().collect(Collectors.toSet());
            String missing = Stream.concat(
                            BINARIES.stream().map(ending -> "*." + ending + " diff=ganglion merge=ganglion"),
                            Stream.of("ainb.json", "asb.json", "named.yml", "debt")
                                    .map(ending -> "*." + ending + " merge=ganglion"))
                    .filter(line -> !lines.contains(line))
                    .map(line -> line + "\n")
                    .collect(Collectors.joining());
            Files.writeString(
                    attributes,
                    (present.isEmpty() || present.endsWith("\n") ? "" : "\n") + missing,
                    ISO_8859_1,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw GanglionException.io(attributes.toString(), "cannot be written: " + e.getMessage(), e);
        }
        summary("git now compares and merges the files that " + attributes
                + " names with Ganglion. Run this again in each clone, and if Ganglion moves.");
        return DONE;
    }

    private void configure(String key, String value) {
        try {
            Process git = new ProcessBuilder("git", "-C", folder.toString(), "config", "--local", key, value)
                    .redirectErrorStream(true)
                    .start();
            String said = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
            if (git.onExit().join().exitValue() != 0) {
                throw GanglionException.usage("git refused: " + said + ". 'git init' makes a repository");
            }
        } catch (IOException e) {
            throw GanglionException.io("git", "could not be started; install it first", e);
        }
    }
}
