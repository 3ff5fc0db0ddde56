package dev.ganglion.formats.exb;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import java.util.List;

/**
 * A block of expressions, which the parameters of the host file name by index.
 *
 * @param version 1, 2 or 3
 * @param instanceCount how many parameters of the host file use an expression. It is written as it stands, so a host
 *     sets it with {@link #withInstanceCount} whenever it derives it
 */
public record Exb(int version, List<Expression> expressions, int instanceCount, Layout layout) {
    public Exb {
        expressions = List.copyOf(expressions);
        if (version < 1 || version > 3) {
            throw GanglionException.unsupported(
                    Place.NOWHERE, "expected expressions of version 1, 2 or 3, found version " + version);
        }
    }

    /** A block laid out as the game's are. */
    public static Exb of(int version, List<Expression> expressions, int instanceCount) {
        return new Exb(version, expressions, instanceCount, Layout.USUAL);
    }

    public Exb withInstanceCount(int count) {
        return new Exb(version, expressions, count, layout);
    }

    public Exb withExpressions(List<Expression> others) {
        return new Exb(version, others, instanceCount, layout);
    }

    public Exb withLayout(Layout other) {
        return new Exb(version, expressions, instanceCount, other);
    }

    /** The sizes in the header. */
    public MemorySizes memory() {
        MemorySizes total = MemorySizes.total(expressions);
        return total.equals(layout.total()) ? layout.header() : total;
    }

    /**
     * Where a tool wrote a block otherwise than the game does. None of it changes what the expressions mean, and what
     * no longer fits them is passed over.
     *
     * @param header the sizes in the header, which hold while the expressions' sizes come to {@code total}
     * @param strings what the string pool starts with
     * @param signatures what the signature table starts with
     * @param constants what the constant table starts with
     * @param constantOffsets where in those bytes each use of the table points, in the order of the instructions
     * @param padding what follows the last string
     */
    public record Layout(
            MemorySizes header,
            MemorySizes total,
            List<String> strings,
            List<String> signatures,
            Bytes constants,
            List<Integer> constantOffsets,
            Bytes padding) {
        public static final Layout USUAL = new Layout(
                MemorySizes.ZERO, MemorySizes.ZERO, List.of(), List.of(), Bytes.EMPTY, List.of(), Bytes.EMPTY);

        public Layout {
            strings = List.copyOf(strings);
            signatures = List.copyOf(signatures);
            constantOffsets = List.copyOf(constantOffsets);
        }
    }
}
