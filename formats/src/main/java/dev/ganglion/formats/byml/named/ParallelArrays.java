package dev.ganglion.formats.byml.named;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Nodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The two tables whose arrays describe each other. The named form states each row once, and the rest is made from that:
 * the hashes of Breath of the Wild's ActorInfo, and the bits of the table of tags in Tears of the Kingdom.
 */
public final class ParallelArrays {
    private static final BymlNode DERIVED = new BymlNode.Str("(derived)");
    private static final int PARTS = 3;

    private ParallelArrays() {}

    private static boolean isActorInfo(BymlNode root) {
        return !root.get("Hashes").equals(BymlNode.NULL)
                && root.get("Actors") instanceof BymlNode.Array actors
                && actors.values().stream().allMatch(actor -> actor.get("name") instanceof BymlNode.Str);
    }

    private static boolean isTags(BymlNode root) {
        return root.get("BitTable") instanceof BymlNode.Binary
                && root.get("TagList") instanceof BymlNode.Array
                && root.get("PathList") instanceof BymlNode.Array;
    }

    /** Whether the table of tags has a bit for each row and tag, and only names that its rows can be keyed by. */
    private static boolean isWhole(BymlNode root) {
        List<BymlNode> paths = root.get("PathList").values();
        List<BymlNode> tags = root.get("TagList").values();
        return paths.size() % PARTS == 0
                && 8L * ((BymlNode.Binary) root.get("BitTable")).content().size()
                        >= (long) (paths.size() / PARTS) * tags.size();
    }

    /** What is wrong with the file's own arrays, if anything. */
    public static Optional<String> fault(BymlNode root) {
        if (isActorInfo(root) && !Nodes.same(root, withHashes((BymlNode.Dictionary) root))) {
            return Optional.of(
                    "Hashes must hold the CRC-32 of each name in Actors, in ascending order, or the game does not find the actors");
        }
        return isTags(root) && !isWhole(root)
                ? Optional.of("BitTable must have a bit for each tag and each three strings of PathList")
                : Optional.empty();
    }

    static BymlNode folded(BymlNode root) {
        if (isActorInfo(root)) {
            return ((BymlNode.Dictionary) root).with("Hashes", DERIVED);
        }
        if (!isTags(root) || !isWhole(root)) {
            return root;
        }
        List<BymlNode> paths = root.get("PathList").values();
        List<BymlNode> tags = root.get("TagList").values();
        if (paths.stream()
                        .anyMatch(part ->
                                !(part instanceof BymlNode.Str) || part.text().contains("|"))
                || new HashSet<>(tags).size() < tags.size()) {
            return root;
        }
        BitSet bits = BitSet.valueOf(
                ((BymlNode.Binary) root.get("BitTable")).content().toArray());
        List<BymlNode> rows = new ArrayList<>();
        for (int row = 0; row < paths.size() / PARTS; row++) {
            String path = paths.subList(PARTS * row, PARTS * row + PARTS).stream()
                    .map(BymlNode::text)
                    .collect(Collectors.joining("|"));
            List<BymlNode> own = bits.get(row * tags.size(), (row + 1) * tags.size()).stream()
                    .mapToObj(tags::get)
                    .toList();
            rows.add(new BymlNode.Dictionary(
                    List.of("Tags", "__RowId"), List.of(new BymlNode.Array(own), new BymlNode.Str(path))));
        }
        return ((BymlNode.Dictionary) root).with("BitTable", DERIVED).with("PathList", new BymlNode.Array(rows));
    }

    static BymlNode unfolded(BymlNode root) {
        if (root.get("Hashes").equals(DERIVED)) {
            if (!isActorInfo(root)) {
                throw GanglionException.invalid(
                        Place.NOWHERE, "each item of Actors needs a name, from which its hash is made");
            }
            return withHashes((BymlNode.Dictionary) root);
        }
        return root.get("BitTable").equals(DERIVED) ? withBits((BymlNode.Dictionary) root) : root;
    }

    private static BymlNode withHashes(BymlNode.Dictionary root) {
        ToIntFunction<BymlNode> hash = actor -> KeyNames.hash(actor.get("name").text());
        List<BymlNode> actors = root.get("Actors").values().stream()
                .sorted(Comparator.comparingLong(actor -> Integer.toUnsignedLong(hash.applyAsInt(actor))))
                .toList();
        return root.with("Actors", new BymlNode.Array(actors))
                .with(
                        "Hashes",
                        new BymlNode.Array(actors.stream()
                                .mapToInt(hash)
                                .<BymlNode>mapToObj(bits -> bits < 0 ? new BymlNode.U32(bits) : new BymlNode.S32(bits))
                                .toList()));
    }

    private static BymlNode withBits(BymlNode.Dictionary root) {
        List<BymlNode> tags = root.get("TagList").values();
        List<BymlNode> rows = root.get("PathList").values();
        Limits.check((long) rows.size() * tags.size() / 8, Limits.BINARY, "bytes in a table of tags", Place.NOWHERE);
        List<BymlNode> paths = new ArrayList<>();
        BitSet bits = new BitSet();
        for (BymlNode row : rows) {
            String[] parts = row.get("__RowId").text().split("\\|", -1);
            if (parts.length != PARTS) {
                throw GanglionException.invalid(
                        Place.NOWHERE,
                        "expected a __RowId such as Work/Actor/|Name|.engine__actor__ActorParam.gyml, found '"
                                + row.get("__RowId").text() + "'");
            }
            for (BymlNode tag : row.get("Tags").values()) {
                if (!tags.contains(tag)) {
                    throw GanglionException.invalid(
                            Place.NOWHERE,
                            parts[1] + " has an "
                                    + Spelling.unknown(
                                            "tag",
                                            tag.text(),
                                            tags.stream().map(BymlNode::text).toList()));
                }
                bits.set(paths.size() / PARTS * tags.size() + tags.indexOf(tag));
            }
            Stream.of(parts).map(BymlNode.Str::new).forEach(paths::add);
        }
        byte[] table = Arrays.copyOf(bits.toByteArray(), (rows.size() * tags.size() + 7) / 8);
        return root.with("PathList", new BymlNode.Array(paths))
                .with("BitTable", new BymlNode.Binary(Bytes.of(table), 0));
    }
}
