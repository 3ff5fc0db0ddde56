package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.BlockHint;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers the expressions that are compiled. Equal ones share a number, unless hints give the numbers they had. */
final class ExpressionTable {
    private final List<@Nullable Expression> expressions = new ArrayList<>();
    private final Map<Expression, Integer> numbers = new HashMap<>();
    private final int hinted;
    private final BitSet used = new BitSet();
    private boolean numberedAsUsual = true;

    /** A table whose first {@code hinted} numbers are kept for the expressions that ask for them. */
    ExpressionTable(int hinted) {
        this.hinted = hinted;
        expressions.addAll(Collections.nCopies(hinted, null));
    }

    /** Adds an expression, under the wanted number if that is free or has the same one. -1 wants none. */
    int add(Expression expression, int wanted, boolean mayShare) {
        if (wanted >= 0 && wanted < hinted) {
            Expression present = expressions.get(wanted);
            if (present == null || (mayShare && present.equals(expression))) {
                expressions.set(wanted, expression);
                return wanted;
            }
        }
        int number = mayShare ? numbers.computeIfAbsent(expression, key -> expressions.size()) : expressions.size();
        if (number == expressions.size()) {
            expressions.add(expression);
        }
        return number;
    }

    /** Whether a number that was kept went unused, which means that the hints are stale. */
    boolean hasGaps() {
        return expressions.contains(null);
    }

    List<Expression> expressions() {
        return expressions.stream().map(Objects::requireNonNull).toList();
    }

    /** Notes a use in a file that is written. */
    void noteUse(int number, Expression expression) {
        used.set(number);
        numberedAsUsual &= numbers.computeIfAbsent(expression, key -> numbers.size()) == number;
    }

    /** Whether a reader would give each use the number that it has. */
    boolean isNumberedAsUsual() {
        return numberedAsUsual;
    }

    /** The expressions that no parameter has used. This adds the hints for the block as a whole. */
    List<Formula> unused(FileKeys file, Mapping.Builder hint) {
        Exb exb = file.file.expressions();
        if (exb == null) {
            return List.of();
        }
        List<Formula> unused = new ArrayList<>();
        List<TextNode> hints = new ArrayList<>();
        for (int i = used.nextClearBit(0); i < exb.expressions().size(); i = used.nextClearBit(i + 1)) {
            Expression each = exb.expressions().get(i);
            Infix.Decompiled source = Infix.decompile(
                    each, Scope.ofParameter(file.names.blackboard, each.inputType(), each.outputType()));
            unused.add(new Formula(Scalar.of(source.text()), each.inputType(), each.outputType()));
            hints.add(Sequence.of(List.of(Scalar.of(i), source.hint())));
        }
        hint.putUnlessEmpty("unused", Sequence.of(hints))
                .putUnlessEmpty("block", BlockHint.of(exb, exb.instanceCount()));
        if (!numberedAsUsual) {
            hint.put("expressions", exb.expressions().size());
        }
        return unused;
    }

    List<Formula> addUnused(List<Formula> unused, FileKeys file) {
        List<Map.Entry<Integer, TextNode>> hints = file.hints.ofFile(
                List.of(),
                hint -> hint.list(
                        "unused",
                        pair -> Map.entry(
                                Hints.tuple(pair, 2).get(0).asInt(),
                                pair.asList().get(1))));
        return Mistakes.each(unused, (each, i) -> {
            Map.Entry<Integer, TextNode> hint = i < hints.size() ? hints.get(i) : Map.entry(-1, Mapping.EMPTY);
            Scope scope = Scope.ofParameter(
                    file.names.blackboard,
                    Objects.requireNonNullElse(each.takes(), ExbType.IMM),
                    Objects.requireNonNullElse(each.gives(), ExbType.IMM));
            add(each.compile(scope, hint.getValue(), file.exbVersion), hint.getKey(), false);
            return each;
        });
    }
}
