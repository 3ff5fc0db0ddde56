import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs the page's npm scripts, named with commas in the one argument. Without npm it says so, and the build goes on. */
final class BuildPage {
    private static final File PAGE = new File("page");

    private BuildPage() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean installed = new File(PAGE, "node_modules/.package-lock.json").lastModified()
                >= new File(PAGE, "package-lock.json").lastModified();
        if (!npm("--version") || (!installed && !npm("ci", "--ignore-scripts", "--loglevel=error"))) {
            System.err.println(
                    "npm is missing or cannot install, so the studio's page is left out. All else is built.");
            return;
        }
        for (String script : args[0].split(",")) {
            if (!npm("run", "--silent", script)) {
                System.exit(1);
            }
        }
        copyLicences();
    }

    private static void copyLicences() throws IOException {
        Path packages = PAGE.toPath().resolve("node_modules");
        try (Stream<Path> files = Files.walk(packages, 3)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String path = packages.relativize(file).toString();
                // The build's own tools are not in the page.
                if (path.matches("(?i).*licen[sc]e(\\.(txt|md))?")
                        && !path.matches("@?(biomejs|esbuild|typescript|types)\\b.*")) {
                    Path copy = Path.of("target/classes/META-INF/licenses/page", path);
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, Files.readAllBytes(file));
                }
            }
        }
    }

    private static boolean npm(String... arguments) throws InterruptedException {
        List<String> command = new ArrayList<>(List.of(File.separatorChar == '\\' ? "npm.cmd" : "npm"));
        command.addAll(List.of(arguments));
        ProcessBuilder process = new ProcessBuilder(command).directory(PAGE).inheritIO();
        if (arguments.length == 1) {
            process.redirectOutput(ProcessBuilder.Redirect.DISCARD);
        }
        try {
            return process.start().waitFor() == 0;
        } catch (IOException e) {
            return false;
        }
    }
}
