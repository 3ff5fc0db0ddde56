package dev.ganglion.archive;

import dev.ganglion.core.bytes.ByteReader;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Set;

/** The alignment that a new member of a SARC needs, going by its type. A misaligned one can crash the game. */
final class MemberAlignment {
    private static final Set<String> GRAPHICS_SETTINGS = Set.of(
            "aglenv",
            "aglenvset",
            "aglblm",
            "agldof",
            "aglccr",
            "agllmap",
            "aglshpp",
            "aglfila",
            "aglatex",
            "agllref",
            "aglclwd",
            "aglcube",
            "gsdw",
            "glght",
            "pref",
            "glpbm",
            "glpbd",
            "ksky");

    private MemberAlignment() {}

    static int needed(String name, byte[] content, boolean bigEndian) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        int byName = switch (extension) {
            case "baglmf" -> 0x80;
            case "sharc", "sharcb" -> 0x1000;
            case "gtx", "fmd", "ftx", "genvres", "ofx", "bofx" -> 0x2000;
            case "bffnt" -> bigEndian ? 0x2000 : 0x1000;
            default -> GRAPHICS_SETTINGS.contains(extension.replaceFirst("^b", "")) ? 8 : 4;
        };
        int stated = stated(content, bigEndian);
        return Integer.bitCount(stated) == 1 && stated <= 0x10000 ? Math.max(byName, stated) : byName;
    }

    /** The alignment that Nintendo's common file header, or the footer of a Wii U image, asks for; else 0. */
    private static int stated(byte[] content, boolean bigEndian) {
        ByteReader big = ByteReader.of(content, ByteOrder.BIG_ENDIAN);
        if (content.length > 0x20 && (big.u16At(0x0C) == 0xFEFF || big.u16At(0x0C) == 0xFFFE)) {
            ByteReader in = big.u16At(0x0C) == 0xFEFF ? big : ByteReader.littleEndian(content);
            if (in.s32At(0x1C) == content.length && in.u8At(0x0E) <= 16) {
                return 1 << in.u8At(0x0E);
            }
        }
        boolean image = bigEndian && content.length > 0x28 && big.s32At(content.length - 0x28) == 0x464C494D;
        return image ? big.u16At(content.length - 8) : 0;
    }
}
