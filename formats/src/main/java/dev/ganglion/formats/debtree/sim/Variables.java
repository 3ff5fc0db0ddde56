package dev.ganglion.formats.debtree.sim;

import dev.ganglion.btree.Rule;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.BuiltIn.Store;
import dev.ganglion.formats.debtree.text.BuiltIn.Variable;
import dev.ganglion.formats.debtree.text.Failures;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The flags, timers and table of a context, under the names that scenarios use. */
final class Variables {
    private final TreeContext<?> context;
    private final Map<String, Variable> known = new LinkedHashMap<>();
    /** What entries of the table were set to, since the built-ins see only their whole part. */
    private final Map<String, Value> given = new HashMap<>();

    Variables(TreeContext<?> context) {
        this.context = context;
        for (Rule rule : context.tree().rules()) {
            BuiltIn.variables(
                            rule.action(), rule.conditions(), rule.parameters().toMap())
                    .forEach(variable -> known.putIfAbsent(variable.label(), variable));
        }
    }

    Map<String, Value> all() {
        Map<String, Value> all = new LinkedHashMap<>();
        known.forEach((label, variable) -> all.put(label, get(variable)));
        return all;
    }

    Value get(Variable variable) {
        String name = variable.name();
        return switch (variable.store()) {
            case FLAG -> Value.of(context.flags().isSet(name));
            case TIMER -> Value.of(context.timers().remaining(name));
            case TABLE -> given.getOrDefault(name, Value.of(context.table().getInt(name, 0)));
        };
    }

    /** Notes that a built-in has stored an integer. */
    void overwritten(Variable variable) {
        given.remove(variable.label());
    }

    void set(String label, Value value) {
        Variable variable = known.getOrDefault(label, new Variable(Store.TABLE, label));
        if (variable.store() == Store.FLAG) {
            context.flags().set(variable.name(), value.asBoolean());
        } else if (variable.store() == Store.TIMER) {
            Failures.translate(() -> {
                context.timers().start(variable.name(), value.asFloat());
                return value;
            });
        } else {
            setEntry(label, value);
            given.put(label, value);
        }
        known.put(label, variable);
    }

    private void setEntry(String name, Value value) {
        if (name.isEmpty()) {
            throw GanglionException.usage("an entry of the parameter table needs a name");
        } else if (value instanceof Value.Bool truth) {
            context.table().set(name, truth.value());
        } else if (value instanceof Value.Int) {
            context.table().set(name, value.toNode().asInt());
        } else if (value instanceof Value.Real real) {
            context.table().set(name, real.value());
        } else if (value instanceof Value.None) {
            context.table().remove(name);
        } else {
            context.table().set(name, value.asString());
        }
    }
}
