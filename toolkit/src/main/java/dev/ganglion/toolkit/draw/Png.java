package dev.ganglion.toolkit.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Markup;
import dev.ganglion.toolkit.files.Sink;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Turns one of our own SVG pictures into a PNG. */
final class Png {
    static final Rule NO_FONT = Rule.warning(
            "png.font",
            "No installed font has some of the picture's characters",
            "Install a font such as Noto Sans CJK, or use SVG.");

    private static final double MOST_PIXELS = 24e6;
    private static final double CRISP_PIXELS = 8e6;
    private static final double LONGEST_SIDE = 32_000;

    private static final long SIGNATURE = 0x8950_4E47_0D0A_1A0AL;
    private static final short RGB_OF_8_BITS = 0x0802;
    private static final byte FILTER_UP = 2;
    private static final int DEFLATE_LEVEL = 3;

    private Png() {}

    static byte[] of(String svg, String location, Sink<?> sink) {
        try {
            return encode(render(withFont(svg, location, sink), location, sink));
        } catch (IOException | LinkageError | InternalError e) {
            throw GanglionException.io(
                    location,
                    "cannot be drawn, since Java finds no graphics or no font here. Use SVG, or on Linux install"
                            + " fontconfig and a font such as DejaVu Sans",
                    e);
        }
    }

    /** Java falls back on other fonts only for its own font names, so one that has all the text is named outright. */
    private static String withFont(String svg, String location, Sink<?> sink) {
        String unusual = svg.codePoints()
                .filter(c -> c > 0x7E)
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        Font usual = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
        String family = "sans-serif";
        if (usual.canDisplayUpTo(unusual) >= 0) {
            Optional<Font> other = Stream.of(
                            GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                    .filter(font -> font.canDisplayUpTo(unusual + "Az") < 0)
                    .findFirst();
            if (other.isPresent()) {
                family = "'" + Markup.escape(other.get().getFamily(Locale.ROOT)) + "'";
            } else {
                sink.finding(
                        NO_FONT,
                        location,
                        "no installed font has '"
                                + Character.toString(unusual.codePointAt(usual.canDisplayUpTo(unusual)))
                                + "', so some text shows as boxes; install a Japanese font such as Noto Sans CJK, or use SVG");
            }
        }
        return svg.replace(Svg.FONTS, family);
    }

    /** One picture at a time, since JSVG keeps fonts in static maps that are not safe for threads. */
    private static synchronized BufferedImage render(String svg, String location, Sink<?> sink) throws IOException {
        LoaderContext context = LoaderContext.builder()
                .documentLimits(new DocumentLimits(30, 15, Integer.MAX_VALUE))
                .build();
        SVGDocument document = new SVGLoader().load(new ByteArrayInputStream(svg.getBytes(UTF_8)), null, context);
        if (document == null) {
            throw new IOException("the SVG was refused");
        }
        double width = document.size().width;
        double height = document.size().height;
        double crisp = Math.max(1, Math.min(1.5, Math.sqrt(CRISP_PIXELS / (width * height))));
        double scale = Math.min(
                crisp, Math.min(Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height)));
        if (scale < 0.7) {
            sink.note(location + " is shrunk to " + Math.round(100 * scale)
                    + "% to fit a PNG; an SVG, or --start with a node's id, stays readable.");
        }
        BufferedImage image = new BufferedImage(
                (int) Math.max(1, width * scale), (int) Math.max(1, height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        document.render(null, graphics);
        graphics.dispose();
        return image;
    }

    /** ImageIO tries every filter on every row, which takes three times as long as all the drawing. */
    private static byte[] encode(BufferedImage image) throws IOException {
        int width = image.getWidth();
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(DEFLATE_LEVEL);
        try (DeflaterOutputStream out = new DeflaterOutputStream(rows, deflater)) {
            byte[] row = new byte[1 + 3 * width];
            row[0] = FILTER_UP;
            for (int start = 0; start < pixels.length; start += width) {
                for (int x = 0; x < width; x++) {
                    int pixel = pixels[start + x];
                    int above = start == 0 ? 0 : pixels[start + x - width];
                    row[3 * x + 1] = (byte) ((pixel >> 16) - (above >> 16));
                    row[3 * x + 2] = (byte) ((pixel >> 8) - (above >> 8));
                    row[3 * x + 3] = (byte) (pixel - above);
                }
                out.write(row);
            }
        } finally {
            deflater.end();
        }
        ByteBuffer header =
                ByteBuffer.allocate(13).putInt(width).putInt(image.getHeight()).putShort(RGB_OF_8_BITS);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(png);
        out.writeLong(SIGNATURE);
        chunk(out, "IHDR", header.array());
        chunk(out, "IDAT", rows.toByteArray());
        chunk(out, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(UTF_8));
        crc.update(data);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) crc.getValue());
    }
}
