import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Makes {@code target/ganglion-VERSION-SYSTEM}, with a Java runtime of its own, and packs it. Takes the version and the class path. */
final class MakeArchive {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    /** ELK's jars are no proper modules, so only the JDK's are linked, and Ganglion runs on the class path. */
    private static final String MODULES =
            "java.desktop,java.logging,java.xml,jdk.charsets,jdk.httpserver,jdk.unsupported,jdk.zipfs";

    private MakeArchive() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replaceAll(" .*", "") + "-"
                + System.getProperty("os.arch");
        String name = "ganglion-" + args[0] + "-" + system;
        Path folder = Path.of("target", name);
        for (Path old : below(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
            old.toFile().setWritable(true);
            Files.delete(old);
        }
        run(
                Path.of(System.getProperty("java.home"), "bin", "jlink").toString(),
                "--add-modules",
                MODULES,
                "--no-header-files",
                "--no-man-pages",
                "--strip-java-debug-attributes",
                "--output",
                folder.resolve("runtime").toString());
        run(folder.resolve("runtime/bin/java").toString(), "-Xshare:dump", "-Xlog:disable");
        String launcher = WINDOWS ? "ganglion.cmd" : "ganglion";
        copy(Path.of("src/dist", launcher), folder.resolve(launcher));
        folder.resolve(launcher).toFile().setExecutable(true, false);
        copy(Path.of("target/ganglion.jar"), folder.resolve("lib/ganglion.jar"));
        // The launcher shares the classes in this list between runs.
        run(
                folder.resolve("runtime/bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:DumpLoadedClassList=" + folder.resolve("lib/ganglion.classes"),
                "-cp",
                "target/ganglion.jar",
                "dev.ganglion.cli.Rehearsal",
                "../examples",
                "target/rehearsal");
        for (String part : List.of("README.md", "LICENSE", "docs", "examples", "licenses", "schemas")) {
            copy(Path.of("..", part), folder.resolve(part));
        }
        licences(args[1], folder.resolve("licenses"));
        run(
                WINDOWS ? System.getenv("SystemRoot") + "\\System32\\tar.exe" : "tar",
                WINDOWS ? "-acf" : "-czf",
                "target/" + name + (WINDOWS ? ".zip" : ".tar.gz"),
                "-C",
                "target",
                name);
    }

    private static void licences(String classPath, Path folder) throws IOException {
        for (Path jar : Stream.of(classPath.split(File.pathSeparator))
                .filter(path ->
                        path.endsWith(".jar") && !new File(path).getName().startsWith("ganglion-"))
                .map(Path::of)
                .toList()) {
            try (FileSystem inside = FileSystems.newFileSystem(jar)) {
                for (Path file : below(inside.getPath("/")).stream()
                        .filter(MakeArchive::isNotice)
                        .toList()) {
                    copy(
                            file,
                            folder.resolve("java/"
                                    + jar.getFileName().toString().replace(".jar", "") + "/" + file.getFileName()));
                }
            }
        }
        copy(Path.of("../studio/target/classes/META-INF/licenses/page"), folder.resolve("page"));
    }

    private static boolean isNotice(Path file) {
        return Files.isRegularFile(file)
                && file.getFileName().toString().matches("(?i).*(licen[sc]e|notice)(\\.(txt|md))?|about\\.html");
    }

    private static List<Path> below(Path path) throws IOException {
        try (Stream<Path> all = Files.exists(path) ? Files.walk(path) : Stream.empty()) {
            return all.toList();
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        for (Path file : below(from).stream().filter(Files::isRegularFile).toList()) {
            Path target = to.resolve(from.relativize(file).toString());
            Files.createDirectories(target.getParent());
            Files.write(target, Files.readAllBytes(file));
        }
    }

    private static void run(String... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException(command[0] + " failed");
        }
    }
}
