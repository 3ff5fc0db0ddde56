package dev.ganglion.formats.i76.map;

import dev.ganglion.core.Cartographer;
import dev.ganglion.core.Context;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.script.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws a mission from above, or as a model. */
public final class MissionMap implements Cartographer<Mission> {
    @Override
    public String svg(Mission model, Context context) {
        return new MapPainter(model).paint(context);
    }

    @Override
    public String obj(Mission model, Context context) {
        return new ObjWriter(model, Ground.forDrawing(model, context)).write();
    }

    /** What the script first calls an object, by the object's index. */
    static Map<Integer, String> entityNames(Mission mission) {
        Map<Integer, String> names = new HashMap<>();
        List<String> ids = Table.ENTITY.ids(mission.script());
        List<Integer> objects = mission.entityObjects();
        for (int i = 0; i < ids.size(); i++) {
            names.putIfAbsent(objects.get(i), ids.get(i));
        }
        return names;
    }
}
