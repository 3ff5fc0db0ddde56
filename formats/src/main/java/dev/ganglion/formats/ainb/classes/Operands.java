package dev.ganglion.formats.ainb.classes;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.util.List;

/** The properties and inputs of a node, by name. One that is absent, or of another type, is zero. */
public record Operands(List<World.Argument> arguments, List<Value> values, int framesPerSecond) {
    private Value get(String name) {
        for (int i = 0; i < values.size(); i++) {
            if (arguments.get(i).name().equals(name)) {
                return values.get(i);
            }
        }
        return Value.none();
    }

    public boolean bool(String name) {
        return get(name) instanceof Value.Bool truth && truth.value();
    }

    public int whole(String name) {
        return get(name) instanceof Value.Int number ? (int) number.value() : 0;
    }

    public float real(String name) {
        return get(name) instanceof Value.Real number ? number.value() : 0;
    }

    public String text(String name) {
        return get(name) instanceof Value.Str text ? text.value() : "";
    }

    public Vector3 vector(String name) {
        return get(name) instanceof Value.Vector vector ? vector.value() : Vector3.ZERO;
    }

    /** The and, or else the or, of a multi-parameter. */
    public boolean joined(String name, boolean and) {
        for (int i = 0; i < values.size(); i++) {
            if (arguments.get(i).name().equals(name)
                    && values.get(i) instanceof Value.Bool truth
                    && truth.value() != and) {
                return !and;
            }
        }
        return and;
    }
}
