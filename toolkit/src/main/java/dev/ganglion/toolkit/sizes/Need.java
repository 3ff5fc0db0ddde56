package dev.ganglion.toolkit.sizes;

import dev.ganglion.archive.Item;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.ResourceSize.Platform;
import dev.ganglion.toolkit.formats.Recognition;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What a size table must say of one resource.
 *
 * @param length the resource's own size, decompressed
 */
public record Need(String name, long length, ResourceSize size, Platform platform) {
    /** The need of a file or member; empty for what the games keep no entry for. */
    static Optional<Need> of(Item item, String name, Platform platform) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        boolean exempt =
                Set.of("rsizetable", "bwav", "webm", "zsdic", "txt", "md").contains(extension)
                        || name.equals("Pack/ZsDic.pack")
                        || name.indexOf('.') < 0
                        || (!item.location().inArchive() && (name.indexOf('/') < 0 || name.startsWith("../")))
                        // Models use a codec that hides their size, and Breath of the Wild streams these types.
                        || item.location().name().endsWith(".mc")
                        || (platform != Platform.TOTK
                                && Set.of("pack", "bfstm", "mp4", "bcamanim").contains(extension));
        if (exempt) {
            return Optional.empty();
        }
        ResourceSize size = Recognition.of(item)
                .filter(found -> found.form() == Form.BINARY && !found.version().isEmpty())
                .flatMap(found -> byFormat(found.format(), item, name, platform))
                .orElseGet(() -> general(extension, ResourceSize.rounded(item.size()), item.isArchive(), platform));
        return Optional.of(new Need(name, item.size(), size, platform));
    }

    private static Optional<ResourceSize> byFormat(Format<?> format, Item item, String name, Platform platform) {
        try {
            return format.resourceSize(name.substring(name.lastIndexOf('/') + 1), item.content(), platform);
        } catch (GanglionException e) {
            // A damaged file is reported by the checks; here it gets the generous value of an unknown type.
            return Optional.empty();
        }
    }

    private static ResourceSize general(String extension, long rounded, boolean archive, Platform platform) {
        long unknown = (rounded + 1500) * 4;
        if (platform != Platform.TOTK) {
            return archive
                    ? new ResourceSize(
                            rounded
                                    + (platform == Platform.BOTW_WII_U ? 0x180 : 0x200)
                                    + (platform == Platform.BOTW_WII_U && extension.equals("beventpack") ? 0xE0 : 0),
                            extension.equals("bactorpack"))
                    : new ResourceSize(unknown, false);
        }
        return switch (extension) {
            case "pack", "sarc" -> new ResourceSize(rounded + 384, true);
            case "baev", "bfevfl" -> new ResourceSize(rounded + 288, false);
            case "bphcl", "byml" -> new ResourceSize(rounded + 256, false);
            case "bgyml" -> new ResourceSize((rounded + 2000) * 8, false);
            default -> new ResourceSize(unknown, false);
        };
    }

    /** The value to enter. Breath of the Wild's formulas were fitted to unedited files, so they get 10% more. */
    public long toEnter() {
        return size.exact() || platform == Platform.TOTK ? size.value() : (size.value() * 11 + 9) / 10;
    }
}
