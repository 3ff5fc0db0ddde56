import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
                tool("jlink"),
                "--add-modules",
                MODULES,
                "--no-header-files",
                "--no-man-pages",
                "--strip-java-debug-attributes",
                "--output",
                folder.resolve("runtime").toString());
        String java = folder.toAbsolutePath()
                .resolve(WINDOWS ? "runtime/bin/java.exe" : "runtime/bin/java")
                .toString();
        run(java, "-Xshare:dump", "-Xlog:disable");
        String launcher = WINDOWS ? "ganglion.cmd" : "ganglion";
        copy(Path.of("src/dist", launcher), folder.resolve(launcher));
        folder.resolve(launcher).toFile().setExecutable(true, false);
        copy(Path.of("target/ganglion.jar"), folder.resolve("lib/ganglion.jar"));
        if (WINDOWS) {
            executable(args[0], folder);
        }
        // The launcher shares the classes in this list between runs.
        run(
                java,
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
        if (WINDOWS) {
            run(tool("jar"), "--create", "--no-manifest", "--file", "target/" + name + ".zip", "-C", "target", name);
        } else {
            run("tar", "-czf", "target/" + name + ".tar.gz", "-C", "target", name);
        }
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** Adds {@code ganglion.exe}, which uses the archive's runtime and jar, and opens the studio if it has no arguments. */
    private static void executable(String version, Path folder) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(Path.of("target"), "exe");
        String options = "--type app-image --name ganglion --main-jar ganglion.jar --win-console --arguments studio"
                + " --java-options -XX:+UseSerialGC --java-options -Xss8m --app-version " + version;
        List<String> command = new ArrayList<>(List.of(tool("jpackage")));
        command.addAll(List.of(options.split(" ")));
        command.addAll(List.of("--input", folder.resolve("lib").toString()));
        command.addAll(List.of("--runtime-image", folder.resolve("runtime").toString()));
        command.addAll(List.of("--dest", scratch.toString()));
        run(command.toArray(String[]::new));
        copy(scratch.resolve("ganglion/ganglion.exe"), folder.resolve("ganglion.exe"));
        Files.writeString(
                Files.createDirectories(folder.resolve("app")).resolve("ganglion.cfg"),
                Files.readString(scratch.resolve("ganglion/app/ganglion.cfg")).replace("$APPDIR", "$ROOTDIR\\lib"));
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
