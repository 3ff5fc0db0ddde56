package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Run;
import dev.ganglion.formats.aamp.schema.Runs;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The checks of drop tables, recipes and shops: a header that names tables, and the tables' rows. */
final class TableChecks {
    private static final int COLUMNS = KeyNames.hash("ColumnNum");

    /** The game's own shares are rounded. */
    private static final double MOST_SHARES = 100.05;

    private TableChecks() {}

    static void check(ParameterList root, Report report) {
        ParameterObject header = root.objects().stream()
                .filter(object -> Trees.value(object.parameters(), KeyNames.hash("TableNum")) != null)
                .findFirst()
                .orElse(null);
        if (header == null) {
            return;
        }
        Map<Integer, String> listed = new HashMap<>();
        for (int i = 0; Trees.value(header.parameters(), Runs.TABLES.key(i)) instanceof ParameterValue.Str name; i++) {
            int key = KeyNames.hash(name.value());
            if (listed.put(key, name.value()) != null || root.object(key).isEmpty()) {
                report.add(
                        AampRules.TABLE_HEADER,
                        Trail.ROOT.object(header.key()).parameter(Runs.TABLES.key(i)),
                        "the header names the table '" + name.value()
                                + (root.object(key).isEmpty() ? "', which is absent" : "' twice"));
            }
        }
        for (ParameterObject table : root.objects()) {
            Trail trail = Trail.ROOT.object(table.key());
            String name = listed.get(table.key());
            if (name != null) {
                rows(table, name, trail, report);
            } else if (Trees.value(table.parameters(), COLUMNS) != null) {
                report.add(
                        AampRules.TABLE_HEADER,
                        trail,
                        "the header does not name the table " + report.name(trail, 0) + ", so the game never reads it");
            }
        }
    }

    private static void rows(ParameterObject table, String name, Trail trail, Report report) {
        double shares = 0;
        Map<Integer, String> places = new HashMap<>();
        for (Run.Item row : Runs.find(Run.Member.PARAMETER, table.parameters(), Parameter::key)
                .values()) {
            List<Parameter> cells = table.parameters().subList(row.from(), row.to());
            String item = Trees.string(cells, row.run().key(row.index()));
            shares += Trees.real(cells, row.run().key("ItemProbability", row.index()), 0);
            int sort = row.run().key("ItemSort", row.index());
            if (Trees.value(cells, sort) instanceof ParameterValue.Int place
                    && places.putIfAbsent(place.value(), item) != null) {
                report.add(
                        AampRules.SHOP_ORDER,
                        trail.parameter(sort),
                        "in the table '" + name + "', " + item + " has the ItemSort " + place.value() + " of "
                                + places.get(place.value()));
            }
        }
        if (shares > MOST_SHARES) {
            report.add(
                    AampRules.DROP_SUM,
                    trail,
                    "the shares in the table '" + name + "' add up to " + Math.round(shares));
        }
    }
}
