package dev.ganglion.toolkit.mod;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Rule;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Workspace;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;

/**
 * What an unpacked folder last saw at each place that it was unpacked from or built to. Whatever has changed there since
 * is somebody's work, and is backed up before a build replaces it.
 *
 * @param folder the part of the unpacked folder that is not for git
 */
record Seen(Path folder) {
    static final Rule REPLACED = Rule.warning(
            "build.replaced",
            "A build replaced a file that had changed since Ganglion last saw it",
            "Take what you want to keep from the backup, and put it into the unpacked folder.");

    private Path markOf(Location location) {
        return folder.resolve("seen")
                .resolve(Sums.of(new Location(Disk.real(location.file()), location.members())
                        .toString()
                        .getBytes(UTF_8)));
    }

    void note(Location location, byte[] stored) {
        Disk.update(markOf(location), Sums.of(stored).getBytes(UTF_8));
    }

    void backUp(Location location, byte[] next, Workspace workspace, Sink<?> sink) {
        byte[] present = Storing.present(location, workspace.dictionaries())
                .map(Item::stored)
                .orElse(next);
        if (Arrays.equals(present, next)
                || present.length == 0
                || Disk.holds(markOf(location), Sums.of(present).getBytes(UTF_8))) {
            return;
        }
        Disk.requireReplaceable(location.file());
        String time = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
        Path backup = folder.resolve("backups")
                .resolve(time + "-" + Sums.of(present).substring(0, 6))
                .resolve(new PortableNames().next(location.name()));
        Disk.update(folder.resolve(".gitignore"), "*\n".getBytes(UTF_8));
        Disk.update(backup, present);
        sink.finding(
                REPLACED,
                location.toString(),
                "it was not as this folder last saw it, and is replaced; its backup is " + backup);
    }
}
