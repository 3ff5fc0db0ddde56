package dev.ganglion.cli;

import dev.ganglion.core.Form;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.results.Imported;
import dev.ganglion.toolkit.results.Listed;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Verified;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that list and convert files. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class FileCommands {
    private FileCommands() {}

    @Command(
            description = "Says what is here: members, formats, versions, sizes.",
            footer = {
                "  ganglion ls romfs/Pack/Actor/Enemy.pack.zs",
                "  ganglion ls romfs/System/Resource/ResourceSizeTable.Product.121.rsizetable.zs"
            })
    static final class Ls extends Action {
        @Parameters(
                paramLabel = "LOCATION",
                arity = "0..*",
                description = "Files, folders or archives. Default: this folder.")
        List<String> locations = List.of(".");

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            for (String location : locations) {
                attempt(() -> print(ganglion.ls(location), terminal));
            }
            return DONE;
        }

        private void print(Outcome<Listed> outcome, Terminal terminal) {
            List<Listed> entries = report(outcome);
            if (options().json) {
                entries.forEach(entry -> terminal.json(json(entry)));
            } else if (!entries.isEmpty() || outcome.failures().isEmpty()) {
                table(entries, terminal);
            }
        }

        private static Mapping json(Listed entry) {
            Mapping.Builder object = Mapping.builder()
                    .put("location", entry.location())
                    .put("name", entry.path())
                    .put("format", entry.format().isEmpty() ? Scalar.NULL : Scalar.of(entry.format()))
                    .putUnlessEmpty("version", Scalar.of(entry.version()))
                    .putUnlessEmpty("form", Scalar.of(entry.form()))
                    .put("size", entry.size());
            if (!entry.compression().isEmpty()) {
                object.put("compression", entry.compression()).put("stored", entry.storedSize());
            }
            return (entry.tableSize() >= 0 ? object.put("table", entry.tableSize()) : object).build();
        }

        private static String kind(Listed entry) {
            return Stream.of(
                            entry.format(),
                            entry.version(),
                            entry.form().equals("binary") ? "" : entry.form(),
                            entry.compression().isEmpty() ? "" : "(" + entry.compression() + ")")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" "));
        }

        private void table(List<Listed> entries, Terminal terminal) {
            int width = Math.max(
                    6,
                    entries.stream()
                            .mapToInt(entry -> kind(entry).length())
                            .max()
                            .orElse(0));
            boolean sizes = entries.stream().anyMatch(entry -> entry.tableSize() >= 0);
            summary(row("SIZE", sizes ? "IN TABLE" : null, "FORMAT", width, "NAME"));
            for (Listed entry : entries) {
                String inTable = entry.tableSize() < 0 ? "-" : Long.toString(entry.tableSize());
                terminal.line(
                        row(Long.toString(entry.size()), sizes ? inTable : null, kind(entry), width, entry.path()));
            }
        }

        private static String row(String size, @Nullable String inTable, String kind, int width, String name) {
            return " ".repeat(Math.max(0, 10 - size.length())) + size
                    + (inTable == null ? "" : " ".repeat(Math.max(1, 11 - inTable.length())) + inTable) + "  " + kind
                    + " ".repeat(width - kind.length() + 2) + name;
        }
    }

    @Command(
            description = "Turns a binary into text, or a text into a binary.",
            footer = {
                "  ganglion convert Enemy.pack.zs//AI/Enemy.root.ainb",
                "  ganglion convert Enemy.root.ainb.json -o Enemy.pack.zs//AI/Enemy.root.ainb",
                "  ganglion convert Enemy.root.ainb --to named -o -",
                "  ganglion convert content/Actor/Pack -o text"
            })
    static final class Convert extends Action {
        @Parameters(paramLabel = "SRC", description = "A logic file in any form, an archive or a folder.")
        String source;

        @Option(
                names = {"-o", "--output"},
                paramLabel = "DEST",
                description = "A file, a folder, a place in an archive, or - for standard output. Default: beside SRC.")
        @Nullable
        String destination;

        @Option(
                names = "--to",
                paramLabel = "text|named|binary",
                description = "Default: the other of binary and text; for many files, text.")
        @Nullable
        Form to;

        @Option(names = "--plain", description = "Leaves out the hints, as other tools' text does.")
        boolean plain;

        @Option(
                names = {"-f", "--force"},
                description = "Replaces a different file beside SRC.")
        boolean force;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            Ganglion converter = ganglion.withPlain(plain).withForce(force);
            if (!"-".equals(destination)) {
                return written(converter.convert(source, destination, to));
            }
            report(converter.bytes(source, to)).forEach(content -> terminal.bytes(content.toArray()));
            return DONE;
        }
    }

    @Command(
            description = "Takes each file to text and back, and counts: identical, same meaning, failed.",
            footer = "  ganglion verify romfs/Pack/Actor")
    static final class Verify extends Action {
        @Parameters(paramLabel = "LOCATION", arity = "1..*", description = "Files, folders or archives.")
        String[] locations;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            int[] counts = new int[Verified.Status.values().length];
            for (Verified file : report(ganglion.verify(locations))) {
                counts[file.status().ordinal()]++;
                String status = file.status().name().toLowerCase(Locale.ROOT).replace('_', ' ');
                if (options().json) {
                    terminal.json(Mapping.builder()
                            .put("location", file.location())
                            .put("result", status)
                            .putUnlessEmpty("message", Scalar.of(file.message()))
                            .build());
                } else if (file.status() != Verified.Status.IDENTICAL) {
                    terminal.line(
                            file.location() + ": ",
                            file.status() == Verified.Status.FAILED ? Terminal.Colour.RED : Terminal.Colour.YELLOW,
                            status,
                            ": " + file.message());
                }
            }
            summary(counts[0] + " identical, " + counts[1] + " same meaning, " + counts[2] + " failed");
            return counts[2] > 0 ? NO : DONE;
        }
    }

    @Command(
            description = "Keeps the dictionary of AAMP key names.",
            subcommands = Import.class,
            versionProvider = Root.Version.class,
            abbreviateSynopsis = true)
    static final class Names {}

    @Command(
            name = "import",
            description = "Adds AAMP key names to your dictionary.",
            footer = {
                "  ganglion names import botw_hashed_names.txt botw_numbered_names.txt",
                "  ganglion names import path/to/game/content"
            })
    static final class Import extends Action {
        @Parameters(paramLabel = "PATH", arity = "1..*", description = "Word lists, YAML files, or folders of a game.")
        String[] paths;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            for (Imported names : report(ganglion.importNames(paths))) {
                if (options().json) {
                    terminal.json(Mapping.builder()
                            .put("found", names.found())
                            .put("added", names.added())
                            .put("total", names.total())
                            .put("location", names.dictionary().toString())
                            .build());
                }
                summary("Found " + count(names.found(), "name") + ", " + names.added() + " new. " + names.dictionary()
                        + " holds " + names.total() + ".");
            }
            return DONE;
        }
    }
}
