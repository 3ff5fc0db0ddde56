package dev.ganglion.formats.aamp.schema;

import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks and forgiving look-ups: what is absent is empty. */
public final class Trees {
    private Trees() {}

    /** The child lists of one child list. */
    public static List<ParameterList> lists(ParameterList parent, int list) {
        return parent.list(list).map(ParameterList::lists).orElse(List.of());
    }

    /** The objects of one child list. */
    public static List<ParameterObject> objects(ParameterList parent, int list) {
        return parent.list(list).map(ParameterList::objects).orElse(List.of());
    }

    /** The parameters of one object. */
    public static List<Parameter> parameters(ParameterList parent, int object) {
        return parent.object(object).map(ParameterObject::parameters).orElse(List.of());
    }

    public static @Nullable ParameterValue value(List<Parameter> parameters, int key) {
        for (Parameter parameter : parameters) {
            if (parameter.key() == key) {
                return parameter.value();
            }
        }
        return null;
    }

    public static String string(List<Parameter> parameters, int key) {
        return value(parameters, key) instanceof ParameterValue.Str string ? string.value() : "";
    }

    public static int integer(List<Parameter> parameters, int key, int absent) {
        return integer(value(parameters, key), absent);
    }

    /** An int, or the bits of a u32, which the game reads alike. */
    public static int integer(@Nullable ParameterValue value, int otherwise) {
        if (value instanceof ParameterValue.U32 unsigned) {
            return (int) unsigned.value();
        }
        return value instanceof ParameterValue.Int number ? number.value() : otherwise;
    }

    public static float real(List<Parameter> parameters, int key, float absent) {
        return value(parameters, key) instanceof ParameterValue.F32 real ? real.value() : absent;
    }

    public static boolean bool(List<Parameter> parameters, int key, boolean absent) {
        return value(parameters, key) instanceof ParameterValue.Bool truth ? truth.value() : absent;
    }

    /** What a reference leads to by its position; null if nothing. */
    public static <T> @Nullable T target(Parameter reference, List<T> targets) {
        int index = integer(reference.value(), -1);
        return index >= 0 && index < targets.size() ? targets.get(index) : null;
    }

    /** What references lead to, without those that lead nowhere. */
    public static <T> List<T> targets(List<Parameter> references, List<T> targets) {
        List<T> found = new ArrayList<>(references.size());
        for (Parameter reference : references) {
            T target = target(reference, targets);
            if (target != null) {
                found.add(target);
            }
        }
        return found;
    }

    /** Visits the lists in pre-order. */
    public static void forEachList(ParameterList root, Consumer<ParameterList> visitor) {
        Deque<ParameterList> left = new ArrayDeque<>();
        left.push(root);
        while (!left.isEmpty()) {
            ParameterList list = left.pop();
            visitor.accept(list);
            for (int i = list.lists().size() - 1; i >= 0; i--) {
                left.push(list.lists().get(i));
            }
        }
    }

    public static void forEachValue(ParameterList root, Consumer<ParameterValue> visitor) {
        forEachList(root, list -> {
            for (ParameterObject object : list.objects()) {
                for (Parameter parameter : object.parameters()) {
                    visitor.accept(parameter.value());
                }
            }
        });
    }

    /** Changes the values, in the order of {@link #forEachValue}. */
    public static ParameterList mapValues(ParameterList list, UnaryOperator<ParameterValue> change) {
        List<ParameterObject> objects = new ArrayList<>();
        for (ParameterObject object : list.objects()) {
            List<Parameter> parameters = new ArrayList<>();
            object.parameters().forEach(each -> parameters.add(new Parameter(each.key(), change.apply(each.value()))));
            objects.add(new ParameterObject(object.key(), parameters));
        }
        List<ParameterList> lists = new ArrayList<>();
        list.lists().forEach(child -> lists.add(mapValues(child, change)));
        return new ParameterList(list.key(), objects, lists);
    }

    public static IntStream keys(ParameterList root) {
        IntStream.Builder keys = IntStream.builder();
        forEachList(root, list -> {
            keys.add(list.key());
            for (ParameterObject object : list.objects()) {
                keys.add(object.key());
                object.parameters().forEach(parameter -> keys.add(parameter.key()));
            }
        });
        return keys.build();
    }
}
