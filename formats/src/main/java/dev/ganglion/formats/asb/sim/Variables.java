package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The present values of the blackboard. */
final class Variables {
    private final BlackboardNames names;
    private final Map<BlackboardType, Value[]> values = new EnumMap<>(BlackboardType.class);

    Variables(Blackboard blackboard) {
        names = BlackboardNames.of(blackboard);
        for (ValueType type : ValueType.values()) {
            values.put(
                    type.list(),
                    blackboard.entries(type.list()).stream()
                            .map(entry -> type.exb().fit(entry.value()))
                            .toArray(Value[]::new));
        }
    }

    Optional<Value> get(BlackboardType type, int index) {
        Value[] list = values.get(type);
        return list != null && index >= 0 && index < list.length ? Optional.of(list[index]) : Optional.empty();
    }

    void set(String name, Value value) {
        BlackboardNames.Slot slot = names.find(name)
                .orElseThrow(() -> GanglionException.usage(Spelling.unknown("variable", name, names.names())));
        ValueType type = Arrays.stream(ValueType.values())
                .filter(each -> each.list() == slot.type())
                .findFirst()
                .orElseThrow(() -> GanglionException.usage("'" + name + "' is a pointer, which cannot be set"));
        try {
            Objects.requireNonNull(values.get(slot.type()))[slot.index()] =
                    type.exb().fit(value);
        } catch (GanglionException e) {
            throw GanglionException.usage("'" + name + "' is a " + type.word() + ": " + e.problem());
        }
    }

    Map<String, Value> all() {
        Map<String, Value> all = new LinkedHashMap<>();
        values.forEach((type, list) -> {
            for (int i = 0; i < list.length; i++) {
                all.put(names.names(type).get(i), list[i]);
            }
        });
        return all;
    }

    String name(BlackboardType type, int index) {
        return names.names(type).get(index);
    }
}
