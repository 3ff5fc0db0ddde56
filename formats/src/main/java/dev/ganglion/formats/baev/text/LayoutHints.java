package dev.ganglion.formats.baev.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.binary.BaevWriter;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hints that concern a whole archive, the same in JSON and in the named form. */
public final class LayoutHints {
    private static final List<String> EMPTY_FORMS = List.of("zeros", "sized", "placed");

    private LayoutHints() {}

    /** Whether each key's groups follow those of the key before, so that no group needs to say where it lies. */
    public static boolean inKeyOrder(Baev model) {
        int next = 0;
        for (Baev.Key key : model.keys()) {
            for (int index : key.groups()) {
                if (index != next++) {
                    return false;
                }
            }
        }
        return next == model.groups().size();
    }

    /** The valid group indices of each hash. What text cannot show of a faulty key table is reported. */
    public static Map<Integer, List<Integer>> indicesByHash(Baev model, Context context) {
        Map<Integer, List<Integer>> all = new LinkedHashMap<>();
        long groups = 0;
        for (Baev.Key key : model.keys()) {
            if (all.containsKey(key.hash())) {
                lost(context, key, "is repeated; its groups are joined");
            }
            List<Integer> valid = key.groups().stream()
                    .filter(index -> index >= 0 && index < model.groups().size())
                    .toList();
            if (valid.size() < key.groups().size()) {
                lost(context, key, "names a group that does not exist, which is left out");
            }
            all.computeIfAbsent(key.hash(), hash -> new ArrayList<>()).addAll(valid);
        }
        // Text repeats a shared group at every use.
        long[] weights = model.groups().stream().mapToLong(LayoutHints::weight).toArray();
        for (List<Integer> indices : all.values()) {
            groups += indices.stream().mapToLong(index -> weights[index]).sum();
        }
        Limits.check(
                groups - Arrays.stream(weights).sum(),
                Limits.EXPANSION,
                "records reached through shared groups",
                Place.NOWHERE);
        return all;
    }

    private static long weight(Baev.Group group) {
        return 1L
                + group.events().size()
                + group.events().stream()
                        .flatMap(event -> Stream.concat(event.triggers().stream(), event.holds().stream()))
                        .mapToLong(mark -> 1L + mark.values().size())
                        .sum();
    }

    private static void lost(Context context, Baev.Key key, String what) {
        context.report(Rule.LOST_CONTENT, Place.NOWHERE, "the key " + Hex.of(key.hash()) + " " + what);
    }

    /** Adds the hints that the model needs to an open object. */
    public static void write(Baev model, JsonWriter json) {
        Baev.Layout layout = model.layout();
        Baev.Layout usual = Baev.Layout.usual(model.version());
        if (layout.levelByLevel()) {
            json.key("Level By Level").value(true);
        }
        if (layout.emptyValues() != usual.emptyValues()) {
            json.key("Empty Values").value(EMPTY_FORMS.get(layout.emptyValues().ordinal()));
        }
        if (layout.emptyOthers() != usual.emptyOthers()) {
            json.key("Empty Arrays").value(EMPTY_FORMS.get(layout.emptyOthers().ordinal()));
        }
        if (!layout.nans().isEmpty()) {
            json.key("NaNs").oneLine().array(layout.nans(), bits -> json.value(Hex.of(bits)));
        }
        PoolHint.between(BaevWriter.usualStrings(model), layout.strings()).write(json);
        List<Integer> unused = unusedGroups(model);
        if (!unused.isEmpty()) {
            BaevJsonWriter groups = new BaevJsonWriter(json, Context.create());
            json.key("Unused Groups").array(unused, index -> {
                json.beginObject().key("Position").value(index).key("Group");
                groups.group(model.groups().get(index));
                json.endObject();
            });
        }
    }

    public static List<Integer> unusedGroups(Baev model) {
        Set<Integer> used = new HashSet<>();
        model.keys().forEach(key -> used.addAll(key.groups()));
        return IntStream.range(0, model.groups().size())
                .filter(index -> !used.contains(index))
                .boxed()
                .toList();
    }

    /** Finishes a model, with as much of its layout as the hints give. */
    public static Baev build(Assembler assembler, Baev.Version version, Fields hints) {
        Baev.Layout usual = Baev.Layout.usual(version);
        return Hints.apply(hints, assembler.build(version, usual), sound -> hinted(assembler, version, sound));
    }

    private static Baev hinted(Assembler assembler, Baev.Version version, Fields hints) {
        Baev.Layout usual = Baev.Layout.usual(version);
        for (TextNode node : hints.list("Unused Groups")) {
            Fields unused = Fields.of(node, "an unused group");
            assembler.addUnused(
                    new BaevJsonReader(Context.create()).group(unused.get("Group")),
                    unused.get("Position").asInt());
        }
        Baev model = assembler.build(
                version,
                new Baev.Layout(
                        hints.bool("Level By Level", false),
                        form(hints, "Empty Values", usual.emptyValues()),
                        form(hints, "Empty Arrays", usual.emptyOthers()),
                        List.of(),
                        hints.list("NaNs", Hex::bits)));
        return model.withLayout(model.layout().withStrings(PoolHint.read(hints).apply(BaevWriter.usualStrings(model))));
    }

    private static Baev.Empty form(Fields hints, String key, Baev.Empty usual) {
        return hints.optional(key)
                .map(node -> Baev.Empty.values()[node.asIndexIn(EMPTY_FORMS, "form")])
                .orElse(usual);
    }

    public static List<String> versionNames() {
        return Arrays.stream(Baev.Version.values()).map(Baev.Version::toString).toList();
    }

    public static Baev.Version version(TextNode node) {
        return Baev.Version.values()[node.asIndexIn(versionNames(), "BAEV version")];
    }
}
