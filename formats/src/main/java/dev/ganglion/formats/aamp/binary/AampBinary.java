package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.Aamp;
import java.util.Locale;
import java.util.Optional;

/** Reads and writes whole files: either version, bare or at the end of a cloth file. */
public final class AampBinary {
    private AampBinary() {}

    public static Optional<String> identify(byte[] file) {
        if (Phive.holdsArchive(file)) {
            return Optional.of("2 in a Phive file");
        }
        if (!ByteReader.startsWith(file, Header.MAGIC)) {
            return Optional.empty();
        }
        if (file.length < 8) {
            return Optional.of("unknown");
        }
        int version = ByteReader.littleEndian(file).s32At(4);
        return Optional.of(
                isBigEndian(version) ? (version >>> 24) + ", big-endian" : Integer.toUnsignedString(version));
    }

    private static boolean isBigEndian(int version) {
        return version == 1 << 24 || version == 2 << 24;
    }

    public static Aamp read(byte[] file, Context context) {
        Limits.check(file.length, Limits.BINARY, "bytes in one logic file", Place.NOWHERE);
        ByteReader in = Phive.isPhive(file) ? Phive.section(file) : ByteReader.littleEndian(file);
        in.magic(Header.MAGIC);
        int version = in.s32();
        if (isBigEndian(version)) {
            throw Header.bigEndian(in, 4);
        }
        Aamp archive = switch (version) {
            case 1 -> Version1Reader.read(in, context);
            case 2 -> ArchiveReader.read(in, context);
            default ->
                throw GanglionException.unsupported(
                        in.place(4),
                        "expected AAMP version 1 or 2, found version " + Integer.toUnsignedString(version));
        };
        if (!Phive.isPhive(file)) {
            return archive;
        }
        Layout layout = Layout.parse(archive.hints()).withCloth(Phive.checksum(file));
        return new Aamp(archive.type(), archive.dataVersion(), archive.root(), layout.toHints());
    }

    public static byte[] write(Aamp archive, Context context) {
        Layout layout = Layout.parse(archive.hints());
        if (layout.fromVersion1()) {
            context.report(
                    Rule.LOST_CONTENT,
                    Place.NOWHERE,
                    "this was a version 1 archive and is written as version 2, which its game may not load");
        }
        return Phive.wrap(archive, layout.cloth(), ArchiveWriter.write(archive, layout), context);
    }

    /** The name under which a binary is written if the user gives none. */
    public static String safeName(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(Phive.EXTENSION) ? name + ".aamp" : name;
    }
}
