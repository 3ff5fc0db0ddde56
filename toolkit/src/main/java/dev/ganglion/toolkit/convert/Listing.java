package dev.ganglion.toolkit.convert;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.core.Form;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Listed;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.sizes.ModTable;
import dev.ganglion.toolkit.sizes.ResourceNames;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says what is at a location: members, formats, versions and sizes. */
public final class Listing {
    private Listing() {}

    public static Outcome<Listed> run(Scope scope) {
        if (scope.isFile() && SizeTable.recognises(scope.source().item().head())) {
            return entries(scope);
        }
        Sink<Listed> sink = new Sink<>(scope.workspace());
        List<ModTable> table = new ArrayList<>();
        sink.attempt(() -> ModTable.serving(scope).ifPresent(table::add));
        sink.addAll(Walk.<Listed>all(
                scope,
                (source, part) -> part.result(describe(source, table.stream().findFirst()))));
        return sink.outcome();
    }

    public static Listed describe(Source source, Optional<ModTable> table) {
        Item item = source.item();
        Optional<Recognition> logic = Recognition.of(item);
        String format = logic.map(found -> found.format().name()).orElse("");
        String version = logic.map(found -> found.form() == Form.BINARY
                                && found.version().isEmpty()
                                && found.format().identify(item.head()).isEmpty()
                        ? "damaged"
                        : found.version())
                .orElse("");
        if (item.isArchive()) {
            format = "sarc";
            version = item.sarc().order() == ByteOrder.BIG_ENDIAN ? "big-endian" : "little-endian";
        } else if (SizeTable.recognises(item.head())) {
            format = "size-table";
            version = ByteReader.startsWith(item.head(), "RSTB") ? "RSTB" : "RESTBL";
        }
        return new Listed(
                source.location(),
                source.path(),
                format,
                version,
                logic.map(found -> found.form().toString()).orElse(""),
                item.size(),
                item.storedSize(),
                item.compression().toString(),
                table.map(found -> found.sizeOf(item).orElse(-1)).orElse(-1L));
    }

    /** A table holds hashes. Those of the files in its own mod and in the game are shown by name. */
    private static Outcome<Listed> entries(Scope scope) {
        Item item = scope.source().item();
        SizeTable table = ModTable.read(item);
        Map<String, String> names = ResourceNames.known(
                GameLayout.modRoot(Disk.folderOf(item.location().file())).stream()
                        .toList(),
                table.platform(),
                scope.workspace());
        Sink<Listed> sink = new Sink<>(scope.workspace());
        String location = item.location().toString();
        sink.result(describe(scope.source(), Optional.empty()));
        table.forEach((key, size) -> sink.result(
                new Listed(location, names.getOrDefault(key, key), "size-entry", "", "", size, size, "", size)));
        return sink.outcome();
    }
}
