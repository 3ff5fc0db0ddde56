package dev.ganglion.toolkit.compare;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.mod.Manifest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * One side's file, archive or folder, seen so that an archive equals the folder that it was unpacked to, and a binary
 * its text.
 */
sealed interface FileTree {
    /** The start of the name of what lies in a mod's folder beside its {@code romfs}, such as downloadable content. */
    String OUTSIDE = "./";

    /** What a user named. An unpacked folder that stands for one file is that file. */
    static FileTree of(Scope scope) {
        if (!scope.isFolder()) {
            return new Stored(scope::source);
        }
        Path folder = scope.location().file();
        String file = Manifest.in(folder).map(Manifest::file).orElse("");
        if (file.isEmpty()) {
            return new Folder(scope, GameLayout.contentOf(folder), GameLayout.isArchiveName(Disk.nameOf(folder)));
        }
        return Optional.ofNullable(new Folder(scope, folder, false).contents().get(file))
                .orElseThrow(() -> GanglionException.io(folder.resolve(file).toString(), "is missing", null));
    }

    /** A scope that also has another's zstd dictionaries, since a mod leaves them to the game. */
    static Scope withDictionariesOf(Scope other, Scope scope) {
        Workspace workspace = scope.workspace();
        return Scope.of(
                workspace.withDictionaries(workspace.dictionaries().and(other.root())), scope.location(), scope.root());
    }

    /** Whether it holds other trees. */
    boolean isContainer();

    /** What it holds, by the path or member name that each has as a binary. */
    Map<String, FileTree> contents();

    /** A file or member, opened afresh each time so that a folder's trees take no memory. */
    record Stored(Supplier<Source> opener) implements FileTree {
        Source source() {
            return opener.get();
        }

        @Override
        public boolean isContainer() {
            return source().item().isArchive();
        }

        @Override
        public Map<String, FileTree> contents() {
            Source archive = source();
            Map<String, FileTree> members = new TreeMap<>();
            archive.item()
                    .members()
                    .forEach(member ->
                            members.put(member.location().memberName(), new Stored(() -> archive.member(member))));
            return members;
        }
    }

    /** A folder on disk, which may stand for an archive. */
    record Folder(Scope scope, Path path, boolean archive) implements FileTree {
        @Override
        public boolean isContainer() {
            return true;
        }

        @Override
        public Map<String, FileTree> contents() {
            Map<String, FileTree> trees = new TreeMap<>();
            List<Path> texts = new ArrayList<>();
            for (Path file : Disk.filesBelow(archive ? path : scope.location().file())) {
                String name = nameOf(file);
                int slash = name.indexOf('/');
                while (slash >= 0
                        && !GameLayout.isArchiveName(name.substring(name.lastIndexOf('/', slash - 1) + 1, slash))) {
                    slash = name.indexOf('/', slash + 1);
                }
                if (slash >= 0) {
                    trees.put(
                            restored(name.substring(0, slash)),
                            new Folder(
                                    scope,
                                    (name.startsWith(OUTSIDE) ? scope.location().file() : path)
                                            .resolve(name.substring(0, slash))
                                            .normalize(),
                                    true));
                } else if (FileNames.formOf(name).isPresent()) {
                    texts.add(file);
                } else {
                    trees.put(restored(name), new Stored(() -> scope.source(file)));
                }
            }
            for (Path file : texts) {
                String name = nameOf(file);
                FileTree tree = new Stored(() -> scope.source(file));
                // In an unpacked folder a text is built in place of its binary. Elsewhere it keeps its own name.
                if (Files.exists(scope.root().resolve(GameLayout.MANIFEST))
                        && !Disk.nameOf(file).equals(GameLayout.MANIFEST)) {
                    trees.put(restored(binaryPath(file, name)), tree);
                } else if (!Disk.nameOf(file).equals(GameLayout.MANIFEST)
                        && trees.putIfAbsent(restored(binaryPath(file, name)), tree) != null) {
                    trees.put(restored(name), tree);
                }
            }
            return trees;
        }

        private String nameOf(Path file) {
            String name = Disk.relative(path, file);
            return name.startsWith("../")
                    ? OUTSIDE + Disk.relative(scope.location().file(), file)
                    : name;
        }

        private String restored(String name) {
            return archive ? PortableNames.restore(name) : name;
        }

        private String binaryPath(Path file, String name) {
            try {
                Source source = scope.source(file);
                return Recognition.of(source.item())
                        .filter(found -> found.form() != Form.BINARY)
                        .map(found -> found.format().claims(FileNames.withoutZstd(FileNames.stem(Disk.nameOf(file))))
                                ? FileNames.stem(name)
                                : name.substring(0, name.lastIndexOf('/') + 1)
                                        + source.read(found).binaryName(Disk.nameOf(file)))
                        .orElse(name);
            } catch (GanglionException e) {
                // The mistake is reported when the file is compared.
                return FileNames.stem(name);
            }
        }
    }
}
