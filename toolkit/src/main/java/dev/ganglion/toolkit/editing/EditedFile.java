package dev.ganglion.toolkit.editing;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Change;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One file after its edits, with nothing written yet.
 *
 * @param findings those that the file did not have before
 * @param files the new content of the file and of whatever must change with it, by their present places
 */
record EditedFile(
        Location location,
        Logic<?> logic,
        List<Change> changes,
        List<String> effects,
        List<Finding> findings,
        Map<Location, byte[]> files,
        Bytes before) {
    /** Builds the result of an edit. {@code donors} are the files that it copied from. */
    static EditedFile of(Source source, Logic<?> original, FileEdit<?> edit, Collection<Source> donors) {
        FileEdit.Result result = edit.finish();
        Location location = source.item().location();
        byte[] old = source.item().content();
        Logic<?> logic = result.logic().afresh();
        byte[] content = result.text() != null
                ? Text.decode(old).encode(result.text())
                : logic.forFile(location.name(), original.form(), old);
        boolean same = result.changes().isEmpty()
                && result.text() == null
                && logic.sameMeaning(original)
                && logic.companions().isEmpty();
        Map<Location, byte[]> files = new LinkedHashMap<>(Map.of(location, same ? old : content));
        List<String> effects = new ArrayList<>(result.effects());
        for (Format.Companion companion :
                original.form() == Form.BINARY ? logic.companions() : List.<Format.Companion>of()) {
            Optional<Source> present = neighbour(source, companion.path());
            byte[] binary = companion.content().toArray();
            files.put(
                    present.map(own -> own.item().location()).orElseGet(() -> beside(location, companion.path())),
                    present.map(Source::read)
                            .filter(own -> own.form() != Form.BINARY)
                            .map(own -> own.reread(binary).in(own.form(), null))
                            .orElse(binary));
            effects.add(companion.path() + " changes with it");
        }
        Set<String> known = new HashSet<>(donors.isEmpty() ? List.of() : original.references());
        List<String> brought = new ArrayList<>();
        donors.forEach(donor -> bring(logic, source, donor, known, files, brought));
        brought.forEach(path -> effects.add(path + " comes along"));
        Logic<?> stored = original.reread(content);
        edit.requireNewNames(() -> stored.afresh().editable().tree());
        List<Finding> findings = new ArrayList<>(stored.check());
        for (Finding was : original.check()) {
            findings.stream()
                    .filter(now ->
                            now.rule().equals(was.rule()) && now.message().equals(was.message()))
                    .findFirst()
                    .ifPresent(findings::remove);
        }
        // The checks see the disk, where these files are not yet.
        findings.removeIf(finding -> brought.stream().anyMatch(finding.message()::contains));
        return new EditedFile(location, logic, result.changes(), effects, findings, files, Bytes.of(old));
    }

    /** Copies the files that a copied branch calls, and those that they call, unless the target can reach them already. */
    private static void bring(
            Logic<?> caller,
            Source target,
            Source donor,
            Set<String> known,
            Map<Location, byte[]> files,
            List<String> brought) {
        for (String path : caller.references()) {
            Optional<Source> needed =
                    known.contains(path) || target.neighbours().find(path).isPresent()
                            ? Optional.empty()
                            : neighbour(donor, path);
            if (needed.isPresent()) {
                known.add(path);
                brought.add(path);
                Logic<?> called = needed.get().read();
                byte[] content = needed.get().item().content();
                files.put(
                        beside(target.item().location(), path),
                        called.form() == Form.BINARY ? content : called.binary(null));
                bring(called, target, donor, known, files, brought);
            }
        }
    }

    private static Optional<Source> neighbour(Source source, String path) {
        return source.neighbours()
                .find(path)
                .map(found ->
                        Scope.of(source.scope().workspace(), found.location()).source());
    }

    /** Where a file will find a new neighbour. */
    private static Location beside(Location file, String path) {
        if (!new PortableNames().next(path).equals(path)) {
            throw GanglionException.io(
                    file.toString(), "it needs a file called '" + path + "', which is no safe file name", null);
        }
        Path folder = Disk.folderOf(file.file());
        Path root = GameLayout.rootFor(folder, List.of());
        Path pack = Stream.iterate(folder.toAbsolutePath(), at -> at != null && at.startsWith(root), Path::getParent)
                .filter(at -> GameLayout.isArchiveName(Disk.nameOf(at)))
                .findFirst()
                .orElse(root);
        String zstd = file.name().substring(FileNames.withoutZstd(file.name()).length());
        return file.inArchive()
                ? file.archive().member(path)
                : Location.of(
                        pack.equals(folder.toAbsolutePath().normalize())
                                ? folder.resolve(path.substring(path.lastIndexOf('/') + 1) + zstd)
                                : pack.resolve(path + zstd));
    }
}
