package dev.ganglion.btree;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** The folder of a file that was loaded by its path. */
record OwnFolder(Path folder) implements TreeSource {
    @Override
    public InputStream open(String file) throws IOException {
        return TreeSource.folder(folder).open(file);
    }

    /** gdx-ai counts paths from the game's assets, so they may start with the folders that lead here. */
    @Override
    public String resolve(String from, String path) throws IOException {
        String resolved = TreeSource.super.resolve(from, path);
        String own = folder.toString().replace('\\', '/') + "/";
        for (int slash = path.lastIndexOf('/');
                slash > 0 && path.startsWith("/") && GdxParser.isNamedSo(path);
                slash = path.lastIndexOf('/', slash - 1)) {
            if (own.endsWith(path.substring(0, slash + 1))) {
                return TreeSource.super.resolve("", path.substring(slash));
            }
        }
        return resolved;
    }
}
