package dev.ganglion.toolkit.sizes;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.ResourceSize.Platform;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Recognition;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a size table must say of one resource.
 *
 * @param length the resource's own size, decompressed
 * @param foreign whether it is of a version that another game has, whose formulas are not known
 */
public record Need(String name, long length, ResourceSize size, Platform platform, boolean foreign) {
    // What Tears of the Kingdom reserves beyond a file itself, as its mod manager has it.
    private static final Set<String> PLAIN = Set.of(
            "baatarc bagst bcul beco belnk bfarc bfsha bhtmp blal blarc blwp bnsh bntx bphcl bslnk byml cai chunk crbin cutinfo dpi jpg png quad tscb txt txtg vsts wbr"
                    .split(" "));
    private static final Pattern ROOMY = Pattern.compile(
            "Effect/static\\..*\\.esetb\\.byml|(.*/)?(agl_resource|gsys_resource|tera_resource|ApplicationPackage)\\.Nin_NX_NVN\\.release\\.sarc");

    /** The need of a file or member; empty for what the games keep no entry for. */
    static Optional<Need> of(Item item, String name, Platform platform) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        boolean exempt = Set.of("rsizetable", "bwav", "webm", "zsdic", "md").contains(extension)
                || (extension.equals("txt") && platform != Platform.TOTK)
                || name.equals("Pack/ZsDic.pack")
                || name.indexOf('.') < 0
                || Disk.isLitter(name.substring(name.lastIndexOf('/') + 1))
                || (!item.location().inArchive() && FileNames.formOf(name).isPresent())
                || (!item.location().inArchive() && (name.indexOf('/') < 0 || name.startsWith("../")))
                // Models use a codec that hides their size, and Breath of the Wild streams these types.
                || item.location().name().endsWith(".mc")
                || (platform != Platform.TOTK
                        && Set.of("pack", "bfstm", "mp4", "bcamanim").contains(extension));
        if (exempt) {
            return Optional.empty();
        }
        Optional<ResourceSize> own = Recognition.of(item)
                .filter(found -> found.form() == Form.BINARY && !found.version().isEmpty())
                .flatMap(found -> byFormat(found.format(), item, name, platform));
        return Optional.of(new Need(
                name,
                item.size(),
                own.orElseGet(
                        () -> general(name, extension, ResourceSize.rounded(item.size()), item.isArchive(), platform)),
                platform,
                platform == Platform.TOTK
                        && own.filter(size -> !size.exact()).isPresent()
                        && !PLAIN.contains(extension)));
    }

    private static Optional<ResourceSize> byFormat(Format<?> format, Item item, String name, Platform platform) {
        try {
            return format.resourceSize(name.substring(name.lastIndexOf('/') + 1), item.content(), platform);
        } catch (GanglionException e) {
            // A damaged file is reported by the checks; here it gets the generous value of an unknown type.
            return Optional.empty();
        }
    }

    private static ResourceSize general(
            String name, String extension, long rounded, boolean archive, Platform platform) {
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
        int overhead = ROOMY.matcher(name).matches()
                ? 4096
                : name.equals("Event/EventFlow/Dm_ED_0004.bfevfl")
                        ? 480
                        : name.endsWith(".casset.byml")
                                ? 448
                                : switch (extension) {
                                    case "baev", "bfevfl", "bphnm" -> 288;
                                    case "bphsh" -> 368;
                                    case "pack", "sarc", "genvb" -> 384;
                                    case "bars" -> 576;
                                    default -> PLAIN.contains(extension) ? 256 : 0;
                                };
        return new ResourceSize(
                overhead > 0 ? rounded + overhead : extension.equals("bgyml") ? (rounded + 2000) * 8 : unknown,
                overhead == 384 && !extension.equals("genvb"));
    }

    /** The value to enter. Breath of the Wild's formulas were fitted to unedited files, so they get 10% more. */
    public long toEnter() {
        return size.exact() || platform == Platform.TOTK ? size.value() : (size.value() * 11 + 9) / 10;
    }
}
