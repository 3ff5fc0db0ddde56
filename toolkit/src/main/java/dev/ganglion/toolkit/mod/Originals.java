package dev.ganglion.toolkit.mod;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.toolkit.files.Sums;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The part of an unpacked folder that is not for git: the stored bytes of what was compressed, so that what is not
 * edited keeps them, and where the dictionaries were. A build does without it, compressing afresh.
 */
record Originals(Path folder) {
    static Originals of(Path unpacked) {
        return new Originals(unpacked.resolve(".ganglion"));
    }

    void start(Optional<Path> dictionaryPack) {
        Disk.update(folder.resolve(".gitignore"), "*\n".getBytes(UTF_8));
        dictionaryPack.ifPresent(pack -> Disk.update(
                folder.resolve("dictionaries"), Disk.folderOf(pack).toString().getBytes(UTF_8)));
    }

    /** The folder in which the dictionaries were found. */
    Optional<Path> dictionaries() {
        return Optional.of(folder.resolve("dictionaries"))
                .filter(Files::isRegularFile)
                .map(file -> Path.of(new String(Disk.read(file), UTF_8).strip()));
    }

    private Path fileFor(String path, String sum) {
        return folder.resolve("originals").resolve(Sums.of((path + "\n" + sum).getBytes(UTF_8)));
    }

    void keep(String path, String sum, byte[] stored) {
        Disk.update(fileFor(path, sum), stored);
    }

    /** The stored bytes of the file at a path, if its content still has this sum. */
    Optional<byte[]> stored(String path, String sum) {
        return Optional.of(fileFor(path, sum)).filter(Files::isRegularFile).map(Disk::read);
    }
}
