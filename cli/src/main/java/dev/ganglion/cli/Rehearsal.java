package dev.ganglion.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the common commands once on the examples, so that the launcher can record the classes that they load and share
 * them with later runs.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes the folder of examples, and a folder for scratch output. */
    public static void main(String[] args) throws IOException {
        Terminal silent = new Terminal(
                OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), System.getenv(), false, false);
        Terminal.system();
        String examples = args[0];
        String scratch = args[1];
        try (Stream<Path> files = Files.walk(Path.of(examples))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                Main.run(new String[] {"convert", file.toString(), "-o", scratch + "/"}, silent);
                Main.run(new String[] {"show", file.toString()}, silent);
            }
        }
        for (String command : List.of("ls", "verify", "check", "test")) {
            Main.run(new String[] {command, examples}, silent);
        }
        String prowler = examples + "/ainb/Prowler.root.ainb";
        for (String side : List.of("Bite/properties/Damage=9", "RunAway/properties/Speed=9")) {
            Main.run(
                    new String[] {
                        "edit", prowler, "--set", "nodes/Execute" + side, "-o", scratch + "/" + side.charAt(0) + ".ainb"
                    },
                    silent);
        }
        Main.run(
                new String[] {
                    "merge", "--base", prowler, scratch + "/B.ainb", scratch + "/R.ainb", "-o", scratch + "/both.ainb"
                },
                silent);
        Main.run(new String[] {"reach", prowler, "--all"}, silent);
        Main.run(new String[] {"graph", examples, "-o", scratch + "/calls.svg"}, silent);
    }
}
