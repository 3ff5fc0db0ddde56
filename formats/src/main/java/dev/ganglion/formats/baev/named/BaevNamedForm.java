package dev.ganglion.formats.baev.named;

import static dev.ganglion.core.declare.Codec.INT;

import dev.ganglion.core.Context;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.Assembler;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.baev.text.LayoutHints;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The named form of an archive: each key with its groups. A key may be typed as the name that it is the hash of. */
public final class BaevNamedForm implements DeclaredForm<Baev> {
    private static final int VERSION = 1;
    private static final String POSITIONS = "Positions";

    private record Content(Baev.Version version, List<Map.Entry<Scalar, List<Baev.Group>>> keys) {}

    private static final Codec<Content> FILE = Codec.struct("a BAEV file", d -> {
        d.header("baev", VERSION);
        Codec<Baev.Version> version = Codec.choice("BAEV version", List.of(Baev.Version.values()), Object::toString);
        Codec<List<Baev.Group>> groups = NamedGroups.GROUP.list();

        return new Content(
                d.always("version", version, Content::version, Baev.Version.V1_0_0, "The version of the binary"),
                d.always(
                        "keys",
                        groups.entries(false)
                                .describedBy(() -> new Schema.Table(groups.schema(), false, Schema.TableKeys.HASHES)),
                        Content::keys,
                        List.of(),
                        "The groups of each clip name or Event node GUID, or of its hash"));
    });

    @Override
    public Named toNamed(Baev model, Context context) {
        Map<Integer, List<Integer>> indices = new TreeMap<>(Integer::compareUnsigned);
        indices.putAll(LayoutHints.indicesByHash(model, context));
        List<Map.Entry<Scalar, List<Baev.Group>>> keys = new ArrayList<>();
        indices.forEach((hash, groups) -> keys.add(Map.entry(
                Scalar.of(Hex.of(hash)),
                groups.stream().map(model.groups()::get).toList())));
        Mapping tree = FILE.write(new Content(model.version(), keys)).asMapping();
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
        Content content = FILE.read(named.tree());
        Fields hints = Hints.of(named.hints());
        Map<Integer, List<Integer>> positions = Hints.apply(hints, Map.of(), BaevNamedForm::positions);
        List<Mapping.Entry> texts = Trees.table(named.tree(), "keys").entries();
        Assembler assembler = new Assembler();
        for (int k = 0; k < texts.size(); k++) {
            Scalar key = texts.get(k).key();
            int hash = key.text().matches("0[xX]\\p{XDigit}{1,8}") ? Hex.bits(key) : Baev.hash(key.text());
            if (!assembler.addKey(hash)) {
                throw key.error("an earlier key has the same hash, " + Hex.of(hash) + ". Keep one");
            }
            context.mark(key.place(), "key", hash);
            List<Integer> known = positions.getOrDefault(hash, List.of());
            List<Baev.Group> groups = content.keys.get(k).getValue();
            for (int i = 0; i < groups.size(); i++) {
                context.mark(texts.get(k).value().asList().get(i).place(), "key", hash, i);
                assembler.add(hash, groups.get(i), i < known.size() ? known.get(i) : Assembler.ANYWHERE);
            }
        }
        return LayoutHints.build(assembler, content.version, hints);
    }

    private static Map<Integer, List<Integer>> positions(Fields hints) {
        Map<Integer, List<Integer>> positions = new HashMap<>();
        for (Mapping.Entry entry : hints.table(POSITIONS)) {
            positions.put(Hex.bits(entry.key()), INT.list().read(entry.value()));
        }
        return positions;
    }

    @Override
    public Schema schema() {
        return FILE.schema();
    }
}
