package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.text.OldExpressions;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Respells the old tool's parameters, and collects the expressions that they carry inline. */
final class OldParameters {
    private static final String[][] TYPES = {
        {"s32", "int"}, {"bool"}, {"f32", "float"}, {"string"}, {"vec3f"}, {"pointer", "userdefined"}
    };

    static final String[] BLACKBOARD_INDEX = {"Blackboard Index", "Local Blackboard Index", "Global Parameters Index"};

    private static final String[] EXPRESSION_INDEX = {"Expression Index", "EXB Index"};

    private final Context context;
    private final TreeMap<Integer, Expression> expressions = new TreeMap<>();
    private int unusedIndex;

    OldParameters(TextNode file, Context context) {
        this.context = context;
        passIndices(file);
    }

    private void passIndices(TextNode node) {
        if (node instanceof Sequence list) {
            list.items().forEach(this::passIndices);
        } else if (node instanceof Mapping mapping) {
            for (Mapping.Entry entry : mapping.entries()) {
                if (List.of(EXPRESSION_INDEX).contains(entry.name())) {
                    unusedIndex = Math.max(unusedIndex, entry.value().asInt(0, 0xFFFF) + 1);
                }
                passIndices(entry.value());
            }
        }
    }

    TextNode byType(Optional<TextNode> node, BiFunction<Respelling, ParameterType, Respelling> each) {
        Respelling types = new Respelling(node.orElse(Mapping.EMPTY), "a list of parameters by type", context);
        for (ParameterType type : ParameterType.values()) {
            types.put(Words.TYPES.get(type.ordinal()), Sequence.of(types.list(TYPES[type.ordinal()]), item -> {
                Respelling parameter = new Respelling(item, "a parameter", context).require("Name", "Name");
                if (type == ParameterType.POINTER) {
                    parameter.require("Classname", "Class");
                }
                return each.apply(parameter, type).finish();
            }));
        }
        return types.finish();
    }

    Respelling property(Respelling property, ParameterType type) {
        return binding(value(property, type));
    }

    Respelling input(Respelling input, ParameterType type) {
        value(input, type);
        if (input.old.has("Sources")) {
            input.old.ignore("Node Index", "Output Index", "Parameter Index", "Flags");
            return input.put(
                    "Sources",
                    Sequence.of(
                            input.list("Sources"),
                            item -> source(new Respelling(item, "a source", context), false)
                                    .finish()));
        }
        return source(input, true);
    }

    Respelling output(Respelling output, ParameterType type) {
        return output.rename(Words.IS_OUTPUT, Words.IS_OUTPUT, "Set Pointer Flag Bit Zero");
    }

    private Respelling source(Respelling source, boolean single) {
        source.any("Output Index", "Parameter Index").ifPresent(node -> {
            int word = node.asInt(Short.MIN_VALUE, 0xFFFF) & 0xFFFF;
            source.put("Output Index", Respelling.at(node, Scalar.of(single ? word & 0x7FFF : word)));
            if (single && word > 0x7FFF) {
                source.put("Is Set Blackboard", Scalar.of(true));
            }
        });
        return binding(source.require("Node Index", "Node Index"));
    }

    private static Respelling value(Respelling parameter, ParameterType type) {
        if (type == ParameterType.POINTER) {
            parameter.old.ignore("Value");
            return parameter;
        }
        TextNode value = parameter.old.get("Value");
        return parameter.put(
                "Default Value", type == ParameterType.INT ? Respelling.at(value, Scalar.of(value.asBits32())) : value);
    }

    private Respelling binding(Respelling parameter) {
        Optional<TextNode> inline = parameter.any("Expression", "Function");
        Optional<TextNode> stated = parameter.any(EXPRESSION_INDEX);
        if (inline.isPresent() || stated.isPresent()) {
            int index = stated.isPresent() ? stated.get().asInt(0, 0xFFFF) : unusedIndex++;
            if (inline.isPresent()) {
                Expression expression = OldExpressions.read(inline.get(), index, context);
                // A parameter that was copied and then edited still has the index of the original.
                if (!expressions.getOrDefault(index, expression).equals(expression)) {
                    index = unusedIndex++;
                }
                expressions.put(index, expression);
            }
            parameter.put("Expression Index", Respelling.at(parameter.old.mapping(), Scalar.of(index)));
        }
        return parameter.rename("Flags", "Flags").rename("Blackboard Index", BLACKBOARD_INDEX);
    }

    /** The expressions that were met. One that no parameter showed is left empty. */
    @Nullable
    Exb block() {
        if (expressions.isEmpty()) {
            return null;
        }
        Expression empty = Expression.of(ExbType.IMM, ExbType.IMM, List.of(), List.of(Instruction.END));
        return Exb.of(
                2,
                IntStream.rangeClosed(0, expressions.lastKey())
                        .mapToObj(index -> expressions.getOrDefault(index, empty))
                        .toList(),
                0);
    }
}
