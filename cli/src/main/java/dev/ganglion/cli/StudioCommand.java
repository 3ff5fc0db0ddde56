package dev.ganglion.cli;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.studio.Studio;
import dev.ganglion.toolkit.Ganglion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Opens the editor and debugger in the browser.",
        footer = {
            "  ganglion studio",
            "  ganglion studio MyMod --game romfs",
            "  ganglion studio romfs --game romfs --mod MyMod/romfs"
        })
final class StudioCommand extends Action {
    @Parameters(
            paramLabel = "LOCATION",
            arity = "0..1",
            description = "A folder, an archive or a file. Default: choose one in the page.")
    @Nullable
    String location;

    @Option(
            names = "--mod",
            paramLabel = "DIR",
            description = "Where edits of the game's files are saved. Default: LOCATION.")
    @Nullable
    Path mod;

    @Option(names = "--port", paramLabel = "N", description = "Default: any that is free.")
    int port;

    @Option(names = "--no-browser", description = "Only prints the address.")
    boolean noBrowser;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        if (!Studio.hasPage()) {
            throw GanglionException.usage(
                    "this Ganglion was built without the studio's page, which needs Node.js 20 or later with npm. Install that and run 'mvn -Dquick -DskipTests package'");
        }
        try (Studio studio = Studio.start(options().settings(), location, mod, port)) {
            terminal.line(
                    options().json
                            ? JsonWriter.line(
                                    Mapping.builder().put("url", studio.url()).build())
                            : studio.url());
            terminal.flush();
            remark("The studio runs until you press Ctrl+C.");
            if (!noBrowser) {
                openBrowser(studio.url());
            }
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return DONE;
    }

    private void openBrowser(String url) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            remark("No browser could be started; open the address yourself.");
        }
    }
}
