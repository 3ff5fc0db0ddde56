package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.check.AampRules;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** The cloth files of Tears of the Kingdom, which end with an archive. The rest of them is not ours to write. */
final class Phive {
    static final String EXTENSION = ".bphcl";
    private static final String TYPE = "phcl";
    private static final int OFFSET_AT = 0x10;
    private static final int SIZE_AT = 0x1C;

    private Phive() {}

    static boolean isPhive(byte[] file) {
        return ByteReader.startsWith(file, "Phive\0");
    }

    /** Collision shapes and navigation meshes have the same magic, and no archive. */
    static boolean holdsArchive(byte[] file) {
        if (!isPhive(file) || file.length < SIZE_AT + 4) {
            return false;
        }
        long at = ByteReader.littleEndian(file).u32At(OFFSET_AT);
        return at >= SIZE_AT + 4
                && at + 4 <= file.length
                && ByteReader.startsWith(Arrays.copyOfRange(file, (int) at, (int) at + 4), Header.MAGIC);
    }

    /** The archive, without the padding after it. */
    static ByteReader section(byte[] file) {
        ByteReader in = ByteReader.littleEndian(file);
        int at = in.seek(OFFSET_AT).offset("the parameter archive");
        ByteReader rest = in.slice(at, in.size() - at, "the parameter archive");
        rest.magic(Header.MAGIC);
        return rest.slice(0, Header.declaredSize(rest), "the parameter archive");
    }

    /** A checksum of the cloth, which lies between the header and the archive. */
    static String checksum(byte[] file) {
        int end = ByteReader.littleEndian(file).s32At(OFFSET_AT);
        CRC32 crc = new CRC32();
        crc.update(file, Math.min(end, SIZE_AT + 4), Math.max(0, end - SIZE_AT - 4));
        return "crc-" + HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** Puts a written archive into the cloth file that it replaces, if there is one. */
    static byte[] wrap(Aamp model, String checksum, byte[] archive, Context context) {
        byte[] present = context.replaced().orElse(new byte[0]);
        boolean cloth = model.type().equals(TYPE) || !checksum.isEmpty();
        if (isPhive(present)) {
            if (!cloth || !holdsArchive(present)) {
                throw GanglionException.invalid(
                        Place.NOWHERE,
                        cloth
                                ? "the destination is a Phive file with no parameter archive to replace"
                                : "the destination is a Phive file, which takes an archive of type " + TYPE
                                        + ", and this one has the type " + model.type());
            }
            if (!checksum.isEmpty() && !checksum.equals(checksum(present))) {
                context.report(
                        Rule.LOST_CONTENT,
                        Place.NOWHERE,
                        "these parameters came with other cloth data than the file that they are put into; only the parameters are written, and the cloth stays as it is there");
            }
            return splice(present, archive, context);
        }
        if (cloth && !ByteReader.startsWith(present, Header.MAGIC)) {
            context.report(
                    AampRules.BARE_SECTION,
                    Place.NOWHERE,
                    "only the parameters of a .bphcl file are written, without its cloth, so the game cannot load the"
                            + " result; to change the file, give a copy of it as the destination");
        }
        return archive;
    }

    private static byte[] splice(byte[] present, byte[] archive, Context context) {
        ByteReader in = ByteReader.littleEndian(present);
        int at = in.s32At(OFFSET_AT);
        int oldSize = section(present).size();
        if (archive.length == oldSize) {
            byte[] changed = present.clone();
            System.arraycopy(archive, 0, changed, at, oldSize);
            return changed;
        }
        int oldEnd = Math.min(present.length, at + padded(oldSize));
        ByteWriter out = ByteWriter.littleEndian(at + archive.length + 16);
        out.bytes(present, 0, at).bytes(archive).zeros(padded(archive.length) - archive.length);
        int end = out.position();
        out.bytes(present, oldEnd, present.length - oldEnd).s32At(SIZE_AT, padded(archive.length));
        // The word between the two known fields is taken for the end of the file if that is what it holds.
        int between = in.s32At(OFFSET_AT + 4);
        if (between == oldEnd || between == at + padded(oldSize)) {
            out.s32At(OFFSET_AT + 4, end);
        }
        if (padded(archive.length) != padded(oldSize)) {
            context.report(
                    Rule.UNVERIFIED,
                    Place.ofOffset(SIZE_AT),
                    "the parameters changed in size, and the header of a .bphcl file is only partly understood");
        }
        return out.toArray();
    }

    private static int padded(int size) {
        return (size + 15) & -16;
    }
}
