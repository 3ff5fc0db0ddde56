package dev.ganglion.toolkit.mod;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.files.GameLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What rebuilding an unpacked folder needs and its files do not say.
 *
 * @param file the name of the one file that was unpacked; empty if a folder was
 * @param within where that folder lay below the game's root, such as {@code Pack/Actor}; empty if it was the root
 * @param sawGame whether the errors were found with a game folder at hand
 * @param sawActors whether the errors include those of BYML, of classes and of whole actors, which version 1.0 did not look for
 * @param entries by the path that the binary would have in the unpacked folder
 * @param errors the errors that the original had, by path, as rule and node
 */
public record Manifest(
        String file,
        String within,
        boolean sawGame,
        boolean sawActors,
        Map<String, Entry> entries,
        Map<String, List<String>> errors) {
    private static final String KEY = "unpacked";
    private static final int VERSION = 1;

    /** What a path was in the original. */
    enum Kind {
        /** Copied as it was. */
        KEPT,
        /** A logic file, now text. */
        LOGIC,
        /** An archive, now a folder. */
        ARCHIVE,
        /** A folder whose name would pass for an archive's. */
        FOLDER
    }

    /**
     * One file or member of the original.
     *
     * @param sum tells whether it has been edited: of the stored bytes if it was kept, else of the content
     */
    record Entry(
            Kind kind,
            String sum,
            Compression compression,
            @Nullable SarcLayout layout) {
        static Entry of(Kind kind, String sum) {
            return new Entry(kind, sum, new Compression.None(), null);
        }
    }

    /** The manifest of a folder, if it is an unpacked one. */
    public static Optional<Manifest> in(Path folder) {
        Path path = folder.resolve(GameLayout.MANIFEST);
        try {
            return Files.isRegularFile(path) ? Optional.of(parse(Disk.read(path))) : Optional.empty();
        } catch (GanglionException e) {
            throw e.in(path.toString());
        }
    }

    /** The layout of the archive that a folder below a root stands for; the usual one if no manifest has it. */
    public static SarcLayout layoutOf(Path root, Path folder) {
        return in(root).map(manifest -> manifest.entries().get(Disk.relative(root, folder)))
                .map(Entry::layout)
                .orElse(SarcLayout.usual(false, 8));
    }

    public static Manifest parse(byte[] yaml) {
        Fields fields = Fields.of(Text.decode(yaml).tree(), "the manifest");
        if (fields.get(KEY).asInt(1, Integer.MAX_VALUE) > VERSION) {
            throw GanglionException.unsupported(
                    fields.get(KEY).place(), "this folder was unpacked by a later Ganglion; use a newer one");
        }
        Map<String, Entry> entries = new TreeMap<>();
        fields.table("files").forEach(entry -> entries.put(entry.name(), entry(entry.value())));
        Map<String, List<String>> errors = new TreeMap<>();
        fields.table("errors")
                .forEach(entry -> errors.put(
                        entry.name(),
                        entry.value().asList().stream().map(TextNode::asString).toList()));
        Manifest manifest = new Manifest(
                inside(fields, "file"),
                inside(fields, "within"),
                fields.bool("checked-with-game", false),
                fields.bool("checked-actors", false),
                entries,
                errors);
        fields.refuseOthers();
        return manifest;
    }

    private static String inside(Fields fields, String key) {
        String path = fields.string(key, "");
        if (path.matches("(?s)/.*|(.*/)?\\.\\.(/.*)?|.*[\\\\:].*")) {
            throw fields.get(key).expected("a path that stays inside the folder");
        }
        return path;
    }

    private static Entry entry(TextNode node) {
        if (node instanceof Scalar) {
            return node.asString().equals("folder") ? Entry.of(Kind.FOLDER, "") : Entry.of(Kind.KEPT, node.asString());
        }
        Fields fields = Fields.of(node, "a file of the manifest");
        Compression compression = new Compression.None();
        if (fields.has("zstd")) {
            compression = new Compression.WithZstd(fields.get("zstd").asBits32());
        } else if (fields.has("yaz0")) {
            compression = new Compression.WithYaz0(
                    fields.get("yaz0").asBits32(),
                    fields.optional("yaz0-reserved").map(TextNode::asBits32).orElse(0));
        }
        boolean archive = fields.has("archive");
        Entry entry = new Entry(
                archive ? Kind.ARCHIVE : Kind.LOGIC,
                fields.get(archive ? "archive" : "logic").asString(),
                compression,
                archive ? layout(fields) : null);
        fields.refuseOthers();
        return entry;
    }

    private static SarcLayout layout(Fields fields) {
        Map<String, Integer> alignments = new HashMap<>();
        fields.table("alignments").forEach(entry -> alignments.put(entry.name(), alignment(entry.value())));
        Map<String, SarcLayout.Key> keys = new HashMap<>();
        for (Mapping.Entry entry : fields.table("keys")) {
            Fields key = Fields.of(entry.value(), "a member's key");
            keys.put(
                    entry.name(),
                    new SarcLayout.Key(
                            key.optional("name").map(TextNode::asString).orElse(null),
                            key.get("hash").asBits32()));
        }
        return new SarcLayout(
                fields.bool("big-endian", false),
                fields.optional("multiplier").map(TextNode::asBits32).orElse(101),
                fields.optional("align").map(Manifest::alignment).orElse(4),
                alignments,
                keys,
                fields.integer("slack", 0, Limits.FILE, 0),
                fields.optional("size-error").map(TextNode::asInt).orElse(0));
    }

    private static int alignment(TextNode node) {
        if (Integer.bitCount(node.asInt(1, 1 << 16)) != 1) {
            throw node.expected("a power of two");
        }
        return node.asInt();
    }

    byte[] toYaml() {
        Mapping.Builder files = Mapping.builder();
        new TreeMap<>(entries).forEach((path, entry) -> files.put(path, toNode(entry)));
        Mapping.Builder known = Mapping.builder();
        new TreeMap<>(errors).forEach((path, list) -> known.put(path, Sequence.of(list, error -> Scalar.of(error))));
        Mapping.Builder root = Mapping.builder()
                .put(KEY, VERSION)
                .putUnlessEmpty("file", Scalar.of(file))
                .putUnlessEmpty("within", Scalar.of(within));
        root.put("checked-actors", sawActors);
        if (sawGame) {
            root.put("checked-with-game", true);
        }
        StringBuilder yaml = new StringBuilder(
                "# 'ganglion build' reads this. Keep it with the folder; there is no need to edit it.\n");
        yaml.append(YamlWriter.document(
                        root.putUnlessEmpty("errors", known.build()).build(), List.of()))
                .append("files:\n");
        files.build()
                .entries()
                .forEach(entry -> yaml.append(
                                entry.name().length() > 900
                                        ? "  ? " + entry.key() + "\n  : "
                                        : "  " + entry.key() + ": ")
                        .append(entry.value())
                        .append('\n'));
        return yaml.toString().getBytes(UTF_8);
    }

    private static TextNode toNode(Entry entry) {
        if (entry.kind() == Kind.KEPT || entry.kind() == Kind.FOLDER) {
            return Scalar.of(entry.kind() == Kind.KEPT ? entry.sum() : "folder");
        }
        Mapping.Builder node = Mapping.builder().put(entry.kind() == Kind.LOGIC ? "logic" : "archive", entry.sum());
        if (entry.compression() instanceof Compression.WithZstd zstd) {
            node.put("zstd", zstd.dictionary());
        } else if (entry.compression() instanceof Compression.WithYaz0 yaz0) {
            unless(node.put("yaz0", yaz0.alignment()), "yaz0-reserved", yaz0.reserved(), 0);
        }
        SarcLayout layout = entry.layout();
        if (layout != null) {
            if (layout.bigEndian()) {
                node.put("big-endian", true);
            }
            unless(node, "multiplier", layout.multiplier(), 101);
            unless(node, "align", layout.base(), 4);
            unless(node, "slack", layout.slack(), 0);
            unless(node, "size-error", layout.sizeError(), 0);
            Mapping.Builder alignments = Mapping.builder();
            layout.alignments().forEach((name, alignment) -> alignments.put(name, Scalar.of(alignment)));
            Mapping.Builder keys = Mapping.builder();
            layout.keys()
                    .forEach((name, key) -> keys.put(
                            name,
                            (key.name() == null
                                            ? Mapping.builder()
                                            : Mapping.builder().put("name", key.name()))
                                    .put("hash", key.hash())
                                    .build()));
            node.putUnlessEmpty("alignments", alignments.build()).putUnlessEmpty("keys", keys.build());
        }
        return node.build();
    }

    private static void unless(Mapping.Builder node, String key, int value, int usual) {
        if (value != usual) {
            node.put(key, value);
        }
    }
}
