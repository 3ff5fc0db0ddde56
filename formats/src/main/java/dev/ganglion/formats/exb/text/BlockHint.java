package dev.ganglion.formats.exb.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.MemorySizes;
import dev.ganglion.formats.exb.binary.ExbWriter;
import dev.ganglion.formats.hints.Hints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a text loses of a block as a whole: its {@link Exb.Layout}, and an instance count that is not the usual one. */
public final class BlockHint {
    private BlockHint() {}

    /**
     * The hint; an empty mapping for a block as the game writes it.
     *
     * @param instances the count that the block gets without a hint
     */
    public static Mapping of(Exb exb, int instances) {
        Exb.Layout layout = exb.layout();
        Mapping.Builder hint = Mapping.builder();
        if (exb.instanceCount() != instances) {
            hint.put("instances", Hints.numbers(exb.instanceCount(), instances));
        }
        if (!layout.header().equals(layout.total())) {
            hint.put("header", sizes(layout.header())).put("total", sizes(layout.total()));
        }
        return Hints.versioned(hint.putUnlessEmpty("strings", Sequence.of(layout.strings(), Scalar::of))
                .putUnlessEmpty("signatures", Sequence.of(layout.signatures(), Scalar::of))
                .putUnlessEmpty("constants", Scalar.of(layout.constants().toString()))
                .putUnlessEmpty("offsets", Sequence.of(layout.constantOffsets(), offset -> Scalar.of((int) offset)))
                .putUnlessEmpty("padding", Scalar.of(layout.padding().toString())));
    }

    /** The block with what still holds of a hint. It must have the instance count that it gets without one. */
    public static Exb apply(@Nullable TextNode hint, Exb rebuilt) {
        return Hints.apply(hint, rebuilt, fields -> {
            int instances = fields.optional("instances")
                    .map(node -> Hints.tuple(node, 2))
                    .filter(pair -> pair.get(1).asInt() == rebuilt.instanceCount())
                    .map(pair -> pair.get(0).asInt())
                    .orElse(rebuilt.instanceCount());
            Exb.Layout layout = new Exb.Layout(
                    fields.optional("header").map(BlockHint::sizes).orElse(MemorySizes.ZERO),
                    fields.optional("total").map(BlockHint::sizes).orElse(MemorySizes.ZERO),
                    fields.list("strings", TextNode::asString),
                    fields.list("signatures", TextNode::asString),
                    fields.optional("constants").map(TextNode::asBytes).orElse(Bytes.EMPTY),
                    fields.list("offsets", TextNode::asInt),
                    fields.optional("padding").map(TextNode::asBytes).orElse(Bytes.EMPTY));
            Exb hinted = rebuilt.withInstanceCount(instances).withLayout(layout);
            // A hint must not be what keeps a block from being written.
            ExbWriter.write(hinted);
            return hinted;
        });
    }

    static Sequence sizes(MemorySizes sizes) {
        return Hints.numbers(sizes.global(), sizes.local32(), sizes.local64());
    }

    static MemorySizes sizes(TextNode node) {
        List<TextNode> three = Hints.tuple(node, 3);
        return new MemorySizes(
                three.get(0).asInt(), three.get(1).asInt(), three.get(2).asInt());
    }
}
