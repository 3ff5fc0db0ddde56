package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.testkit.Corpus;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
record Cli(int exit, String out, String err) {
    static Cli run(Object... args) {
        return with(Map.of(), args);
    }

    static Cli with(Map<String, String> environment, Object... args) {
        Map<String, String> isolated = new HashMap<>(Map.of(
                "GANGLION_CONFIG",
                Corpus.project("cli/target/no-config").toString(),
                "XDG_CACHE_HOME",
                Corpus.project("cli/target/cache").toString()));
        isolated.putAll(environment);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(
                Stream.of(args).map(Object::toString).toArray(String[]::new),
                new Terminal(out, err, isolated, false, false));
        return new Cli(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The command that runs the command line in a process of its own. */
    static List<String> inOwnProcess(String jvmOption, Object... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(
                                java,
                                jvmOption,
                                "-XX:TieredStopAtLevel=1",
                                "-XX:-UsePerfData",
                                "--enable-native-access=ALL-UNNAMED",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName()),
                        Stream.of(args).map(Object::toString))
                .toList();
    }

    static Path example(String path) {
        return Corpus.project("examples/" + path);
    }

    static Path write(Path file, String text) {
        Disk.write(file, text.getBytes(UTF_8));
        return file;
    }

    /** Standard output of a run that must have succeeded. */
    String ok() {
        assertThat(exit).as(err + out).isZero();
        return out;
    }

    /** Standard error of a run that must have been refused, with no stack trace. */
    String refused() {
        assertThat(exit).as(err + out).isEqualTo(2);
        assertThat(err).doesNotContain("\tat ", "went wrong");
        return err;
    }

    List<Mapping> json() {
        return out.lines().map(line -> Text.of(line).tree().asMapping()).toList();
    }
}
