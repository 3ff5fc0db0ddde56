package dev.ganglion.archive;

import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Zstandard frames as Tears of the Kingdom has them. */
final class ZstdFrames {
    private static final int LEVEL = 16;

    /** A stated size up to this is taken on trust; a larger one is first checked against the stream. */
    private static final int TRUSTED_SIZE = 8 << 20;

    static {
        ZstdLibrary.prepare();
    }

    private ZstdFrames() {}

    /**
     * The start of a frame.
     *
     * @param dictionary the id, or 0 for none
     * @param size the content size, or -1 if it is not stated
     */
    record Header(int dictionary, long size) {
        static Header of(byte[] frame) {
            ByteReader in = ByteReader.littleEndian(frame).skip(4);
            int descriptor = in.u8();
            boolean oneSegment = (descriptor & 0x20) != 0;
            in.skip(oneSegment ? 0 : 1);
            int dictionary = switch (descriptor & 3) {
                case 0 -> 0;
                case 1 -> in.u8();
                case 2 -> in.u16();
                default -> in.s32();
            };
            return new Header(
                    dictionary,
                    switch (descriptor >> 6) {
                        case 0 -> oneSegment ? in.u8() : -1;
                        case 1 -> in.u16() + 256;
                        case 2 -> in.u32();
                        default -> in.s64() & Long.MAX_VALUE;
                    });
        }
    }

    static byte[] decode(byte[] frame, ZstdDictionaries.@Nullable Dictionary dictionary) {
        long stated = Header.of(frame).size();
        Limits.check(stated, Limits.FILE, "decompressed bytes", Place.ofOffset(5));
        try (ZstdDecompressCtx context = new ZstdDecompressCtx()) {
            if (dictionary != null) {
                context.loadDict(dictionary.prepared());
            }
            byte[] content =
                    new byte[stated >= 0 && stated <= TRUSTED_SIZE ? (int) stated : measure(frame, dictionary)];
            context.decompressByteArray(content, 0, content.length, frame, 0, frame.length);
            return content;
        } catch (IOException | ZstdException e) {
            throw damaged(e);
        }
    }

    /** Decodes only the first bytes. */
    static byte[] head(byte[] frame, ZstdDictionaries.@Nullable Dictionary dictionary, int length) {
        try (InputStream in = stream(frame, dictionary)) {
            return in.readNBytes(length);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static int measure(byte[] frame, ZstdDictionaries.@Nullable Dictionary dictionary) throws IOException {
        try (InputStream in = stream(frame, dictionary)) {
            byte[] scratch = new byte[1 << 16];
            long size = 0;
            for (int read = in.read(scratch); read >= 0; read = in.read(scratch)) {
                size += read;
                Limits.check(size, Limits.FILE, "decompressed bytes", Place.ofOffset(0));
            }
            return (int) size;
        }
    }

    private static InputStream stream(byte[] frame, ZstdDictionaries.@Nullable Dictionary dictionary)
            throws IOException {
        ZstdInputStreamNoFinalizer in = new ZstdInputStreamNoFinalizer(new ByteArrayInputStream(frame));
        return dictionary == null ? in : in.setDict(dictionary.prepared());
    }

    private static GanglionException damaged(Exception e) {
        return new GanglionException(
                GanglionException.Kind.DAMAGED,
                Place.ofOffset(0),
                "the zstd frame cannot be decoded (" + e.getMessage()
                        + "); the file is cut short or damaged, or needs another game's dictionary",
                e);
    }

    /** One frame with the content size and the dictionary's id, and no checksum. */
    static byte[] encode(byte[] content, ZstdDictionaries.@Nullable Dictionary dictionary) {
        try (ZstdCompressCtx context = new ZstdCompressCtx()) {
            context.setLevel(LEVEL).setContentSize(true).setChecksum(false).setDictID(true);
            if (dictionary != null) {
                context.loadDict(dictionary.content().toArray());
            }
            return context.compress(content);
        } catch (ZstdException e) {
            throw GanglionException.io("", "zstd could not compress it: " + e.getMessage(), e);
        }
    }
}
