package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.run.Scenario;
import dev.ganglion.toolkit.run.ScenarioReader;
import dev.ganglion.toolkit.run.Testing;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The scenarios that a debugger loads and saves. */
public final class ScenarioFiles {
    private ScenarioFiles() {}

    /** The scenarios beside a file that are about it, by file name. */
    public static Map<String, TextNode> about(OpenFolders folders, String path) {
        Location location = folders.locate(path);
        Map<String, TextNode> scenarios = new TreeMap<>();
        for (Path file : Disk.list(Disk.folderOf(location.file()))) {
            if (Testing.isScenario(file) && Files.isRegularFile(file) && Disk.isInside(file, folders.rootOf(path))) {
                try {
                    Scenario.Name subject = ScenarioReader.read(file).file();
                    if (subject != null
                            && FileNames.stem(Disk.folderOf(file) + File.separator + subject.text())
                                    .equals(FileNames.stem(location.toString()))) {
                        scenarios.put(
                                Disk.nameOf(file), Text.decode(Disk.read(file)).tree());
                    }
                } catch (GanglionException e) {
                    // A scenario with a mistake is not offered; 'ganglion test' says what is wrong with it.
                }
            }
        }
        return scenarios;
    }

    /** Saves a scenario about a file: beside it, or in the mod folder for a file of the game. Gives where; nothing if the name is taken. */
    public static Optional<Path> save(
            OpenFolders folders, String path, String name, Mapping scenario, boolean replace) {
        Location location = folders.locate(path);
        Path folder = folders.isInGame(path)
                ? folders.modFolder()
                        .orElseThrow(() -> GanglionException.usage(
                                "the game folder is never written to; start the studio with --mod FOLDER"))
                : Disk.folderOf(location.file());
        Path file = folder.resolve(new PortableNames().next(name.replace('/', '_') + ".scenario.yml"));
        folders.workspace().refuseGame(file);
        if (folders.pathOf(file.toString()).isEmpty()) {
            throw GanglionException.usage(Disk.nameOf(file) + " leads outside the opened folders");
        }
        if (Files.exists(file) && !replace) {
            return Optional.empty();
        }
        Mapping whole = Mapping.builder()
                .put("version", 1)
                .put("file", location.from(folder))
                .build();
        for (Mapping.Entry entry : scenario.without("version").without("file").entries()) {
            whole = whole.with(entry.name(), entry.value());
        }
        byte[] yaml = YamlWriter.document(whole, List.of()).getBytes(UTF_8);
        ScenarioReader.read(file.toString(), yaml);
        Disk.write(file, yaml);
        return Optional.of(file);
    }
}
