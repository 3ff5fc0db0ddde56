package dev.ganglion.formats.baev.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.Assembler;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.baev.text.LayoutHints;
import dev.ganglion.formats.hints.Hints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The named form of an archive: each key with its groups. A key may be typed as the name that it is the hash of. */
public final class BaevNamedForm implements NamedForm<Baev> {
    private static final int VERSION = 1;
    private static final String POSITIONS = "Positions";

    @Override
    public Named toNamed(Baev model, Context context) {
        Map<Integer, List<Integer>> indices = new TreeMap<>(Integer::compareUnsigned);
        indices.putAll(LayoutHints.indicesByHash(model, context));
        Mapping.Builder keys = Mapping.builder();
        indices.forEach((hash, groups) -> keys.put(
                Hex.of(hash),
                Sequence.of(groups, index -> NamedGroups.write(model.groups().get(index)))));
        Mapping tree = Named.start("baev", VERSION)
                .put("version", model.version().toString())
                .put("keys", keys.build())
                .build();
        return new Named(tree, context.plain() ? List.of() : Hints.lines(json -> hints(model, indices, json)));
    }

    private static void hints(Baev model, Map<Integer, List<Integer>> indices, JsonWriter json) {
        if (!LayoutHints.inKeyOrder(model)) {
            json.key(POSITIONS).beginObject();
            indices.forEach((hash, groups) -> json.key(Hex.of(hash)).array(groups, json::value));
            json.endObject();
        }
        LayoutHints.write(model, json);
    }

    @Override
    public Baev fromNamed(Named named, @Nullable Baev earlier, Context context) {
        named.version(VERSION);
        Fields fields = Fields.of(named.tree(), "a BAEV file").ignore(Named.FORMAT, Named.VERSION);
        Baev.Version version =
                fields.optional("version").map(LayoutHints::version).orElse(Baev.Version.V1_0_0);
        List<Mapping.Entry> keys = fields.table("keys");
        fields.refuseOthers();
        Fields hints = Hints.of(named.hints());
        Map<Integer, List<Integer>> positions = Hints.apply(hints, Map.of(), BaevNamedForm::positions);
        Assembler assembler = new Assembler();
        for (Mapping.Entry key : keys) {
            int hash = key.name().matches("0[xX]\\p{XDigit}{1,8}") ? Hex.bits(key.key()) : Baev.hash(key.name());
            if (!assembler.addKey(hash)) {
                throw key.key().error("an earlier key has the same hash, " + Hex.of(hash) + ". Keep one");
            }
            context.mark(key.key().place(), "key", hash);
            List<Integer> known = positions.getOrDefault(hash, List.of());
            List<TextNode> groups =
                    key.value().isNull() ? List.of() : key.value().asList();
            for (int i = 0; i < groups.size(); i++) {
                context.mark(groups.get(i).place(), "key", hash, i);
                assembler.add(
                        hash, NamedGroups.read(groups.get(i)), i < known.size() ? known.get(i) : Assembler.ANYWHERE);
            }
        }
        return LayoutHints.build(assembler, version, hints);
    }

    private static Map<Integer, List<Integer>> positions(Fields hints) {
        Map<Integer, List<Integer>> positions = new HashMap<>();
        for (Mapping.Entry entry : hints.table(POSITIONS)) {
            positions.put(
                    Hex.bits(entry.key()),
                    entry.value().asList().stream().map(TextNode::asInt).toList());
        }
        return positions;
    }

    @Override
    public Shape shape() {
        return Shape.struct(
                Shape.field(Named.FORMAT, Shape.choice(List.of("baev")), "The format"),
                Shape.field(Named.VERSION, Shape.INTEGER, "The version of the named form"),
                Shape.field("version", Shape.choice(LayoutHints.versionNames()), "The version of the binary"),
                Shape.field(
                        "keys",
                        Shape.table(NamedGroups.shape()),
                        "The groups of each clip name or Event node GUID, or of its hash"));
    }
}
