package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Sarc;
import dev.ganglion.core.GanglionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a user named: one file, an archive or a folder in one, or a folder on disk. */
public final class Scope {
    private final Workspace workspace;
    private final Location location;
    private final @Nullable Item item;
    private final String prefix;
    private final Path root;
    private final Finder finder;
    private boolean confined;

    private Scope(Workspace workspace, Location location, @Nullable Item item, String prefix, @Nullable Path root) {
        this.workspace = workspace;
        this.location = location;
        this.item = item;
        this.prefix = prefix;
        this.root = root != null
                ? root
                : GameLayout.rootFor(
                        item == null ? location.file() : Disk.folderOf(location.file()),
                        workspace.game().folders());
        this.finder = new Finder(workspace.dictionaries());
    }

    public static Scope of(Workspace workspace, String location) {
        return of(workspace, Location.parse(location), null);
    }

    /** A scope whose files look for their neighbours below {@code root}; if null, below the root that their place suggests. */
    public static Scope of(Workspace workspace, Location location, @Nullable Path root) {
        if (!location.inArchive()) {
            boolean folder = Files.isDirectory(location.file());
            return new Scope(
                    workspace, location, folder ? null : Item.of(location.file(), workspace.dictionaries()), "", root);
        }
        Item archive = Item.open(location.archive(), workspace.dictionaries());
        String folder = location.memberName().replaceFirst("/?$", "/");
        if (archive.sarc().members().stream().anyMatch(member -> member.name().startsWith(folder))) {
            return new Scope(workspace, location, archive, folder, root);
        }
        Item member =
                archive.member(location.memberName()).orElseGet(() -> Item.open(location, workspace.dictionaries()));
        return new Scope(workspace, member.location(), member, "", root);
    }

    /** A scope for bytes that are not, or not yet, at their location. */
    public static Scope of(Workspace workspace, Item item, @Nullable Path root) {
        return new Scope(workspace, item.location(), item, "", root);
    }

    /** This scope without the files that links lead to outside its root. */
    public Scope confined() {
        Scope copy = new Scope(workspace, location, item, prefix, root);
        copy.confined = true;
        return copy;
    }

    public Workspace workspace() {
        return workspace;
    }

    public Location location() {
        return location;
    }

    /** The folder in use, absolute. */
    public Path root() {
        return root;
    }

    public boolean isFolder() {
        return item == null;
    }

    /** Whether it is one file that is no archive. */
    public boolean isFile() {
        return item != null && !item.isArchive();
    }

    /** The one file or archive. */
    public Source source() {
        if (item == null) {
            throw GanglionException.io(location.toString(), "expected a file, found a folder; name a file in it", null);
        }
        return new Source(this, item, List.of());
    }

    /** The source for a file below this folder. */
    public Source source(Path file) {
        return new Source(this, Item.of(file, workspace.dictionaries()), List.of(Disk.relative(location.file(), file)));
    }

    /** The files of a folder, the members of an archive, or the one file, each to be opened when its turn comes. */
    public List<Supplier<Source>> parts() {
        if (item == null) {
            return Disk.filesBelow(location.file()).stream()
                    .filter(file -> !confined || Disk.isInside(file, root))
                    .<Supplier<Source>>map(file -> () -> source(file))
                    .toList();
        }
        Item archive = item;
        if (!archive.isArchive()) {
            return List.of(this::source);
        }
        return archive.sarc().members().stream()
                .map(Sarc.Member::name)
                .filter(name -> name.startsWith(prefix))
                .sorted()
                .<Supplier<Source>>map(name -> () -> new Source(
                        this, archive.exactMember(name).orElseThrow(), List.of(name.substring(prefix.length()))))
                .toList();
    }

    Neighbours neighboursOf(Item file) {
        return new Neighbours(file, root, finder, workspace.game().folders());
    }

    /** The file at a path in the game. */
    public Optional<Source> inGame(String path) {
        return workspace.game().folders().stream()
                .flatMap(folder -> finder.below(folder, path).stream())
                .findFirst()
                .map(found -> Scope.of(workspace, found, null).source());
    }
}
