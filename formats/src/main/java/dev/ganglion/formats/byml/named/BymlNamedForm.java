package dev.ganglion.formats.byml.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlFormat;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Layout;
import dev.ganglion.formats.byml.binary.Nodes;
import dev.ganglion.formats.byml.text.Spelt;
import dev.ganglion.formats.byml.text.YamlInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The named form is the text under the key {@code root}, without the arrays that follow from others. */
public final class BymlNamedForm implements DeclaredForm<Byml> {
    private static final String ROOT = "root";
    private static final int VERSION = 1;

    /** The fields by which the games, or their mod managers, know the items of an array. */
    private static final Schema DATA = new Schema.Data(List.of(
            "__RowId",
            "Hash",
            "HashId",
            "FullTagId",
            "NameHash",
            "BBKey",
            "LabelHash",
            "DataName",
            "HashValue",
            "AreaNumber",
            "ActionVerb",
            "ActionSeqContainer",
            "Key",
            "name",
            "Name"));

    private static final Codec<TextNode> FILE = Codec.struct("a BYML file", d -> {
        d.header(BymlFormat.INSTANCE.name(), VERSION);
        return d.required(ROOT, Codec.raw(() -> DATA), root -> root, "The file's mapping or list, as in its text");
    });

    @Override
    public Schema schema() {
        return FILE.schema();
    }

    @Override
    public String impliedKey() {
        return ROOT;
    }

    @Override
    public Named toNamed(Byml file, Context context) {
        return new Named(
                FILE.write(new Speller(context.plain()).of(ParallelArrays.folded(file.root())))
                        .asMapping(),
                context.plain() ? List.of() : file.hints());
    }

    @Override
    public Byml fromNamed(Named named, @Nullable Byml earlier, Context context) {
        named.version(VERSION);
        TextNode tree = FILE.read(named.tree());
        if (tree instanceof Scalar && !tree.isNull()) {
            throw tree.expected("a mapping or a list");
        }
        context.markLater(() -> YamlInput.mark(tree, "", context));
        return new Byml(
                ParallelArrays.unfolded(new YamlInput(context).whole(tree)),
                earlier != null && Layout.parse(named.hints()).isEmpty() ? earlier.hints() : named.hints());
    }

    /** Equal keys, values and entries become one object, since a table repeats most of them. */
    private static final class Speller {
        private static final int MOST_KEPT = 50_000;

        private final Map<String, Scalar> keys = new HashMap<>();
        private final Map<BymlNode, TextNode> scalars = new HashMap<>();
        private final Map<Mapping.Entry, Mapping.Entry> entries = new HashMap<>();
        private final boolean sorts;

        Speller(boolean sorts) {
            this.sorts = sorts;
        }

        TextNode of(BymlNode node) {
            if (scalars.size() > MOST_KEPT) {
                scalars.clear();
                entries.clear();
            }
            if (!Nodes.isContainer(node)) {
                // NaNs are equal whatever their bits.
                return node instanceof BymlNode.F32 real && Float.isNaN(real.value())
                        ? Spelt.of(node)
                        : scalars.computeIfAbsent(node, Spelt::of);
            } else if (node instanceof BymlNode.Array) {
                return Sequence.of(node.values(), this::of);
            }
            List<String> names = Nodes.keys(node);
            int[] order = sorts ? Nodes.sorted(node) : null;
            Mapping.Entry[] all = new Mapping.Entry[names.size()];
            for (int step = 0; step < all.length; step++) {
                int i = order == null ? step : order[step];
                Scalar key = node instanceof BymlNode.HashTable
                        ? Scalar.plain(names.get(i))
                        : keys.computeIfAbsent(names.get(i), Scalar::of);
                Mapping.Entry entry = new Mapping.Entry(key, of(node.values().get(i)));
                all[step] = entry.value() instanceof Scalar ? entries.computeIfAbsent(entry, same -> same) : entry;
            }
            return new Mapping(List.of(all), Spelt.tag(node), 0, 0);
        }
    }

    @Override
    public List<Blank> blanks() {
        return List.of(new Blank("Parameters (BYML)", ".bgyml", "root: {}"));
    }
}
