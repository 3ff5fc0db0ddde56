package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.hints.HintLines;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A property, an input or an output of a tree, as far as its type and name. */
record ParameterHead(Scalar key, ParameterType type, String name, TextNode value) {
    static final ParameterHead SAMPLE = new ParameterHead(Scalar.of(""), ParameterType.INT, "", Scalar.NULL);

    private static final Comparator<ParameterHead> ORDER = Comparator.comparing(ParameterHead::type)
            .thenComparing(ParameterHead::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(ParameterHead::name);

    <P> void declareName(Declaration<P> d) {
        boolean shown = key.text().equals(name) || key.text().equals(type + " " + name);
        d.nullable("name", TEXT, any -> shown ? null : name, "The stored name, where the key has a #2");
    }

    /**
     * A property or an input. A key without a type names a parameter of a built-in kind, or else takes the type of
     * what it is given.
     *
     * @param closed whether a key without a type must be among the known ones
     */
    static ParameterHead of(Mapping.Entry entry, List<? extends Parameter> known, boolean closed, References names) {
        String key = entry.name();
        Fields fields = Fields.of(Fields.lengthen(entry.value(), "value"), "the parameter '" + key + "'");
        int space = key.indexOf(' ');
        int stated = space < 0 ? -1 : Words.TYPES.indexOf(key.substring(0, space));
        String name = fields.string("name", stated < 0 ? key : key.substring(space + 1));
        if (stated >= 0) {
            return new ParameterHead(entry.key(), ParameterType.values()[stated], name, entry.value());
        }
        for (Parameter parameter : known) {
            if (parameter.name().equals(name)) {
                return new ParameterHead(entry.key(), parameter.type(), name, entry.value());
            }
        }
        if (closed) {
            List<String> own = known.stream().map(Parameter::name).toList();
            throw entry.key()
                    .error("this kind of node has no '" + key + "'" + Spelling.advice(key, own)
                            + (own.isEmpty() ? "; to add it, put its type in front" : ""));
        }
        if (space > 0 && Spelling.nearest(key.substring(0, space), Words.TYPES).isPresent()) {
            throw entry.key().error(Spelling.unknown("type", key.substring(0, space), Words.TYPES));
        }
        ParameterType type = inferred(fields, names)
                .orElseThrow(
                        () -> entry.key().error("expected a type in front of the name, as in 'float " + key + "'"));
        return new ParameterHead(entry.key(), type, name, entry.value());
    }

    private static Optional<ParameterType> inferred(Fields fields, References names) {
        if (fields.has("class")) {
            return Optional.of(ParameterType.POINTER);
        } else if (fields.has("component")) {
            return Optional.of(ParameterType.FLOAT);
        } else if (fields.has(Formula.KEY)) {
            return Optional.empty();
        } else if (fields.has("from")) {
            return Optional.of(names.output(fields, null).output().type());
        }
        return fields.optional(References.ENTRY)
                .map(entry -> names.blackboard.resolve(entry).type())
                .or(() -> fields.optional("value").flatMap(NamedBlackboard::typeOf))
                .flatMap(type -> Stream.of(ParameterType.values())
                        .filter(own -> own.toString().equals(type.word()))
                        .findFirst());
    }

    /** Sorts as the game does, and then as a hint says if that keeps the types together. */
    static List<ParameterHead> arrange(List<ParameterHead> heads, List<Integer> order) {
        List<ParameterHead> sorted = heads.stream().sorted(ORDER).toList();
        for (int i = 1; i < sorted.size(); i++) {
            ParameterHead next = sorted.get(i);
            if (ORDER.compare(sorted.get(i - 1), next) == 0
                    && Trees.get(next.value, List.of("name")).isEmpty()) {
                throw next.key.error("'" + next.name + "' is repeated; it is on line "
                        + sorted.get(i - 1).key.line() + " too. Keep one");
            }
        }
        List<ParameterHead> hinted = HintLines.permute(sorted, order).stream()
                .sorted(Comparator.comparing(ParameterHead::type))
                .toList();
        // Which of two equal names comes first is meaning, so a stale hint must not swap them.
        return order.isEmpty() || hinted.stream().sorted(ORDER).toList().equals(sorted) ? hinted : sorted;
    }
}
