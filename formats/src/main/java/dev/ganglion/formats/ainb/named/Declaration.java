package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A property, an input or an output of a tree, as far as its type and name. */
record Declaration(Scalar key, ParameterType type, String name, Fields fields) {
    private static final Comparator<Declaration> ORDER = Comparator.comparing(Declaration::type)
            .thenComparing(Declaration::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Declaration::name);

    static Declaration ofOutput(Mapping.Entry entry) {
        Fields fields = Keys.lengthen(entry.value(), "type", "an output");
        ParameterType type = fields.has("class") && !fields.has("type")
                ? ParameterType.POINTER
                : ParameterType.values()[fields.get("type").asIndexIn(Keys.TYPES, "type")];
        return new Declaration(entry.key(), type, fields.string("name", entry.name()), fields);
    }

    /**
     * A property or an input. A key without a type names a parameter of a built-in kind, or else takes the type of
     * what it is given.
     *
     * @param closed whether a key without a type must be among the known ones
     */
    static Declaration of(Mapping.Entry entry, List<? extends Parameter> known, boolean closed, Labels labels) {
        String key = entry.name();
        Fields fields = Keys.lengthen(entry.value(), "value", "the parameter '" + key + "'");
        int space = key.indexOf(' ');
        int stated = space < 0 ? -1 : Keys.TYPES.indexOf(key.substring(0, space));
        String name = fields.string("name", stated < 0 ? key : key.substring(space + 1));
        if (stated >= 0) {
            return new Declaration(entry.key(), ParameterType.values()[stated], name, fields);
        }
        for (Parameter parameter : known) {
            if (parameter.name().equals(name)) {
                return new Declaration(entry.key(), parameter.type(), name, fields);
            }
        }
        if (closed) {
            List<String> names = known.stream().map(Parameter::name).toList();
            throw entry.key()
                    .error("this kind of node has no '" + key + "'" + Spelling.advice(key, names)
                            + (names.isEmpty() ? "; to add it, put its type in front" : ""));
        }
        if (space > 0 && Spelling.nearest(key.substring(0, space), Keys.TYPES).isPresent()) {
            throw entry.key().error(Spelling.unknown("type", key.substring(0, space), Keys.TYPES));
        }
        ParameterType type = inferred(fields, labels)
                .orElseThrow(
                        () -> entry.key().error("expected a type in front of the name, as in 'float " + key + "'"));
        return new Declaration(entry.key(), type, name, fields);
    }

    private static Optional<ParameterType> inferred(Fields fields, Labels labels) {
        if (fields.has("class")) {
            return Optional.of(ParameterType.POINTER);
        } else if (fields.has("component")) {
            return Optional.of(ParameterType.FLOAT);
        } else if (fields.has("expression")) {
            return Optional.empty();
        } else if (fields.has("from")) {
            return Optional.of(labels.output(fields, labels.node(fields.get("from")), null)
                    .output()
                    .type());
        } else if (fields.has("blackboard")) {
            int type = Keys.TYPES.indexOf(
                    labels.blackboard.resolve(fields.get("blackboard")).type().word());
            return type < 0 ? Optional.empty() : Optional.of(ParameterType.values()[type]);
        }
        return fields.optional("value").map(Declaration::typeOf);
    }

    private static @Nullable ParameterType typeOf(TextNode value) {
        return !(value instanceof Scalar scalar)
                ? ParameterType.VECTOR
                : switch (scalar.type()) {
                    case NULL -> null;
                    case BOOLEAN -> ParameterType.BOOL;
                    case INTEGER -> ParameterType.INT;
                    case FLOAT -> ParameterType.FLOAT;
                    case STRING -> ParameterType.STRING;
                };
    }

    /** Sorts as the game does, and then as a hint says if that keeps the types together. */
    static List<Declaration> arrange(Stream<Declaration> declarations, List<Integer> order) {
        List<Declaration> sorted = declarations.sorted(ORDER).toList();
        for (int i = 1; i < sorted.size(); i++) {
            Declaration next = sorted.get(i);
            if (ORDER.compare(sorted.get(i - 1), next) == 0 && !next.fields.has("name")) {
                throw next.key.error("'" + next.name + "' is repeated; it is on line "
                        + sorted.get(i - 1).key.line() + " too. Keep one");
            }
        }
        List<Declaration> hinted = HintLines.permute(sorted, order).stream()
                .sorted(Comparator.comparing(Declaration::type))
                .toList();
        // Which of two equal names comes first is meaning, so a stale hint must not swap them.
        return order.isEmpty() || hinted.stream().sorted(ORDER).toList().equals(sorted) ? hinted : sorted;
    }
}
