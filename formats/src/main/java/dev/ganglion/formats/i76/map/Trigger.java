package dev.ganglion.formats.i76.map;

import dev.ganglion.core.Vector3;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.script.Bindings;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Table;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An area that the script tests, around the first point of a path.
 *
 * @param reach the radius, or half the side of a square
 * @param entities those that are tested for being inside
 */
record Trigger(int path, Vector3 centre, boolean square, int reach, Set<String> entities) {
    /** The areas that some machine may test. One whose path or size changes while the script runs is not known. */
    static List<Trigger> of(Program program) {
        List<Script.Path> paths = program.script().paths();
        Map<List<Object>, Trigger> found = new LinkedHashMap<>();
        for (Bindings.Use use : Bindings.of(program)) {
            boolean square = use.statement().is("isWithinSqNav");
            if ((!square && !use.statement().is("isWithinNav")) || use.values().size() < 3) {
                continue;
            }
            int path = use.values().get(0).orElse(-1);
            int reach = use.values().get(2).orElse(0);
            if (path < 0 || path >= paths.size() || paths.get(path).points().isEmpty() || reach <= 0) {
                continue;
            }
            Trigger trigger = found.computeIfAbsent(
                    List.of(path, square, reach),
                    key -> new Trigger(path, paths.get(path).points().get(0), square, reach, new LinkedHashSet<>()));
            String entity = program.names().id(Table.ENTITY, use.values().get(1).orElse(-1));
            if (entity != null) {
                trigger.entities().add(entity);
            }
        }
        return found.values().stream()
                .filter(each -> Area.isInWorld(each.centre()))
                .toList();
    }

    String caption() {
        String who = entities.size() > 3 ? entities.size() + " entities" : String.join(", ", entities);
        return (who.isEmpty() ? "" : who + " ") + "within " + reach + " m";
    }
}
