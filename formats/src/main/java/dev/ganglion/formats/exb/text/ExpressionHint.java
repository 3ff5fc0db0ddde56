package dev.ganglion.formats.exb.text;

import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.binary.Murmur3;
import dev.ganglion.formats.blackboard.text.ValueBits;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.MemorySizes;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What turns the expression that a text gives into the one that was stored: its memory sizes, where its constants lie,
 * and instructions that differ without changing the meaning. It holds only for the very expression it was made for.
 */
public final class ExpressionHint {
    /** Beyond this many pairs of lines, the part that differs is replaced whole. */
    private static final int LARGEST_COMPARISON = 1 << 18;

    private ExpressionHint() {}

    /** The hint that leads from one to the other; an empty mapping if they are the same. */
    public static Mapping between(Expression rebuilt, Expression stored) {
        if (rebuilt.equals(stored) && stored.instructions().stream().noneMatch(ExpressionHint::holdsNaN)) {
            return Mapping.EMPTY;
        }
        boolean inline = stored.instructions().stream()
                .anyMatch(step ->
                        step.b() instanceof Operand.Literal b && b.value() instanceof Value.Real && !b.inTable());
        Expression start = inline ? withFloatsInline(rebuilt) : rebuilt;
        Mapping.Builder hint = Mapping.builder().put("for", fingerprint(rebuilt));
        if (inline) {
            hint.put("inline", true);
        }
        if (rebuilt.inputType() != stored.inputType() && rebuilt.inputType().size() == 0) {
            hint.put("input", stored.inputType().name());
        }
        hint.putUnlessEmpty("setup", edits(lines(start.setup()), lines(stored.setup())));
        hint.putUnlessEmpty("main", edits(lines(start.main()), lines(stored.main())));
        if (!stored.memory().equals(MemorySizes.neededBy(stored.setup(), stored.main()))) {
            hint.put("memory", BlockHint.sizes(stored.memory()));
        }
        return hint.build().entries().size() == 1 ? Mapping.EMPTY : Hints.versioned(hint);
    }

    /**
     * The stored expression, or {@code rebuilt} if the hint is absent or stale.
     *
     * @param meaning gives what the text shows of an expression; a hint that would change that is dropped
     */
    public static Expression apply(@Nullable TextNode hint, Expression rebuilt, Function<Expression, ?> meaning) {
        return Hints.apply(hint, rebuilt, fields -> {
            if (!fields.string("for", "").equals(fingerprint(rebuilt))) {
                return rebuilt;
            }
            Expression start = fields.bool("inline", false) ? withFloatsInline(rebuilt) : rebuilt;
            Expression edited = Expression.of(
                    start.inputType().size() > 0
                            ? start.inputType()
                            : fields.optional("input")
                                    .map(type -> ExbType.values()[type.asIndexIn(ExbJson.TYPES, "type")])
                                    .orElse(start.inputType()),
                    start.outputType(),
                    edit(start.setup(), fields.list("setup")),
                    edit(start.main(), fields.list("main")));
            return meaning.apply(edited).equals(meaning.apply(rebuilt))
                    ? edited.withMemory(
                            fields.optional("memory").map(BlockHint::sizes).orElse(edited.memory()))
                    : rebuilt;
        });
    }

    /** The expression with each constant changed, and the memory that it needs. */
    static Expression withLiterals(Expression expression, BiFunction<Operand.Literal, ExbType, Operand> change) {
        UnaryOperator<Instruction> each =
                step -> step.a() instanceof Operand.Literal || step.b() instanceof Operand.Literal
                        ? new Instruction(
                                step.opcode(),
                                step.type(),
                                step.a() instanceof Operand.Literal a ? change.apply(a, step.typeOfA()) : step.a(),
                                step.b() instanceof Operand.Literal b ? change.apply(b, step.typeOfB()) : step.b())
                        : step;
        return Expression.of(
                expression.inputType(),
                expression.outputType(),
                expression.setup().stream().map(each).toList(),
                expression.main().stream().map(each).toList());
    }

    /** The reference tool puts every float that is a small whole number in the instruction. */
    private static Expression withFloatsInline(Expression expression) {
        return withLiterals(expression, (literal, type) -> new Operand.Literal(literal.value(), false));
    }

    /** Equality of records does not tell one NaN from another. */
    private static boolean holdsNaN(Instruction step) {
        return (step.a() instanceof Operand.Literal a && ValueBits.holdsOddNaN(a.value()))
                || (step.b() instanceof Operand.Literal b && ValueBits.holdsOddNaN(b.value()));
    }

    private static List<String> lines(List<Instruction> routine) {
        return routine.stream().map(Listing::exact).toList();
    }

    private static String fingerprint(Expression expression) {
        String all = expression.inputType().name()
                + expression.outputType().name()
                + String.join("\n", lines(expression.instructions()));
        return HexFormat.of().toHexDigits(Murmur3.hash(all));
    }

    /** Each edit is a position in {@code from}, how many lines go there, and the lines that come. */
    private static Sequence edits(List<String> from, List<String> to) {
        int[][] common = (long) from.size() * to.size() <= LARGEST_COMPARISON ? commonLengths(from, to) : null;
        List<TextNode> edits = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < from.size() || j < to.size()) {
            int start = i;
            List<TextNode> added = new ArrayList<>();
            while ((i < from.size() || j < to.size())
                    && !(i < from.size() && j < to.size() && from.get(i).equals(to.get(j)))) {
                boolean drop = j == to.size()
                        || (i < from.size() && (common == null ? i <= j : common[i + 1][j] >= common[i][j + 1]));
                if (drop) {
                    i++;
                } else {
                    added.add(Scalar.of(to.get(j++)));
                }
            }
            if (i > start || !added.isEmpty()) {
                added.addAll(0, Hints.numbers(start, i - start).items());
                edits.add(Sequence.of(added));
            } else {
                i++;
                j++;
            }
        }
        return Sequence.of(edits);
    }

    private static int[][] commonLengths(List<String> from, List<String> to) {
        int[][] common = new int[from.size() + 1][to.size() + 1];
        for (int i = from.size() - 1; i >= 0; i--) {
            for (int j = to.size() - 1; j >= 0; j--) {
                common[i][j] = from.get(i).equals(to.get(j))
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        return common;
    }

    private static List<Instruction> edit(List<Instruction> routine, List<TextNode> edits) {
        List<Instruction> edited = new ArrayList<>();
        int next = 0;
        for (TextNode edit : edits) {
            List<TextNode> parts = edit.asList();
            if (parts.size() < 2) {
                throw edit.expected("a position and a count");
            }
            int start = parts.get(0).asInt(next, routine.size());
            edited.addAll(routine.subList(next, start));
            next = start + parts.get(1).asInt(0, routine.size() - start);
            parts.subList(2, parts.size()).forEach(line -> edited.add(Assembler.read(line)));
        }
        edited.addAll(routine.subList(next, routine.size()));
        return edited;
    }
}
