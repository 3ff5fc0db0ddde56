package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Keeps counts and a shop's places in the order out of a merge, since both follow from the rows. */
final class TableMerge {
    private static final String PLACE = "ItemSort";

    private TableMerge() {}

    /** A mod's tree in which counts are derived and places are the base's, as far as they mean the same. */
    static Mapping aligned(Mapping tree, Mapping base) {
        Mapping mended = places(counts(tree, base), base);
        for (Mapping.Entry entry : mended.entries()) {
            if (entry.value() instanceof Mapping inner
                    && base.get(entry.name()).orElse(Mapping.EMPTY) instanceof Mapping was
                    && !inner.equals(was)) {
                mended = mended.with(entry.name(), aligned(inner, was));
            }
        }
        return mended;
    }

    /** A count that was lowered over unchanged rows removes the last ones. Any other wrong count is a slip. */
    private static Mapping counts(Mapping object, Mapping base) {
        Mapping mended = object;
        for (Mapping.Entry entry : object.entries()) {
            if (entry.value() instanceof Scalar count
                    && count.type() == Scalar.Type.INTEGER
                    && base.get(entry.name())
                            .map(was -> was.tag().equals(KeySyntax.COUNT_TAG))
                            .orElse(false)) {
                List<String> rows = rows(object);
                for (int i = Math.max(0, count.asInt()); rows.equals(rows(base)) && i < rows.size(); i++) {
                    mended = mended.without(rows.get(i));
                }
                mended = mended.with(entry.name(), KeySyntax.COUNT);
            }
        }
        return mended;
    }

    private static List<String> rows(Mapping object) {
        return object.keys().stream().filter(key -> key.contains("#(")).toList();
    }

    /** The place of each row that has one, in their order. */
    private static Map<String, Double> placesOf(Mapping table) {
        List<Map.Entry<String, Double>> places = new ArrayList<>();
        for (Mapping.Entry row : table.entries()) {
            if (row.name().contains("#(")
                    && row.value() instanceof Mapping cells
                    && cells.get(PLACE).orElse(null) instanceof Scalar place
                    && place.tag().isEmpty()
                    && (place.type() == Scalar.Type.INTEGER || place.type() == Scalar.Type.FLOAT)) {
                places.add(Map.entry(row.name(), (double) place.asFloat()));
            }
        }
        return places.stream()
                .sorted(Map.Entry.comparingByValue())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new));
    }

    /** Rows that were only numbered afresh get their old places back, and a new row one between its neighbours'. */
    private static Mapping places(Mapping table, Mapping base) {
        Map<String, Double> now = placesOf(table);
        Map<String, Double> was = placesOf(base);
        List<String> kept = now.keySet().stream().filter(was::containsKey).toList();
        if (kept.stream().allMatch(row -> Objects.equals(now.get(row), was.get(row)))
                || !kept.equals(was.keySet().stream().filter(now::containsKey).toList())) {
            return table;
        }
        Mapping mended = table;
        double place = was.getOrDefault(kept.get(0), 0.0) - 1;
        for (String row : now.keySet()) {
            place = was.getOrDefault(row, place + 1.0 / 1024);
            mended = withPlace(mended, row, place);
        }
        return mended;
    }

    private static Mapping withPlace(Mapping table, String row, double place) {
        return table.with(
                row,
                table.get(row)
                        .orElseThrow()
                        .asMapping()
                        .with(PLACE, place == Math.rint(place) ? Scalar.of((long) place) : Scalar.of((float) place)));
    }

    /** The merged tree, in which each row has a whole place of its own. A table that one mod alone changed is that mod's. */
    static Mapping settled(Mapping tree, Mapping base, List<Mapping> mods) {
        if (!rows(tree).isEmpty()) {
            List<Mapping> changed =
                    mods.stream().filter(mod -> !mod.equals(base)).toList();
            return changed.size() == 1 && !changed.get(0).entries().isEmpty()
                    ? changed.get(0)
                    : changed.isEmpty() ? tree : withWholePlaces(tree);
        }
        Mapping mended = tree;
        for (Mapping.Entry entry : tree.entries()) {
            Function<Mapping, Mapping> part =
                    whole -> whole.get(entry.name()).orElse(null) instanceof Mapping inner ? inner : Mapping.EMPTY;
            if (entry.value() instanceof Mapping inner && !inner.equals(part.apply(base))) {
                mended = mended.with(
                        entry.name(),
                        settled(inner, part.apply(base), mods.stream().map(part).toList()));
            }
        }
        return mended;
    }

    private static Mapping withWholePlaces(Mapping table) {
        Mapping mended = table;
        double last = Double.NEGATIVE_INFINITY;
        for (Map.Entry<String, Double> row : placesOf(table).entrySet()) {
            last = Math.max(last + 1, Math.ceil(row.getValue()));
            mended = last == row.getValue() ? mended : withPlace(mended, row.getKey(), last);
        }
        return mended;
    }
}
