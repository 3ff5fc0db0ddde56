package dev.ganglion.core.graph;

import java.util.List;
import java.util.stream.Collectors;

/**
 * When a link is taken. An operand is a value or a formula, in the words of the named form's expressions.
 *
 * @param parts for {@link Kind#ALL} and {@link Kind#ANY}, what is joined
 * @since 1.1
 */
public record Condition(Kind kind, List<String> operands, List<Condition> parts) {
    public static final Condition ALWAYS = of(Kind.ALWAYS);

    /** The sorts of condition, each with its operands. More may be added. */
    public enum Kind {
        ALWAYS,
        /** Perhaps a reason. */
        NEVER,
        /** A formula, which holds. */
        TRUE,
        /** A formula, which does not. */
        FALSE,
        /** A left side, an operator and a right side. */
        COMPARISON,
        /** A subject, its least value, and the value that it stays below. */
        WITHIN,
        /** A subject, and the two ends of its range. */
        BETWEEN,
        /** No sibling's condition holds; perhaps their subject. */
        OTHERWISE,
        /** A value, which the game compares with something of its own. */
        CASE,
        /** A weight. */
        RANDOM,
        /** A position in a sequence, from 1. */
        STEP,
        /** A branch's label, which only the game's class understands. */
        LABEL,
        /** A moment or a span in the life of the node, such as {@code on success}. */
        MOMENT,
        /** The tags that what played before must have. */
        AFTER,
        /** What is fed, and the output that feeds it if that has another name. */
        FEEDS,
        /** A remark on a link that is always taken. */
        REMARK,
        ALL,
        ANY
    }

    public Condition {
        operands = List.copyOf(operands);
        parts = List.copyOf(parts);
    }

    public static Condition of(Kind kind, String... operands) {
        return new Condition(kind, List.of(operands), List.of());
    }

    /** All or any of some conditions. */
    public static Condition joined(boolean all, List<Condition> parts) {
        return parts.size() > 1
                ? new Condition(all ? Kind.ALL : Kind.ANY, List.of(), parts)
                : parts.isEmpty() ? ALWAYS : parts.get(0);
    }

    /** In English; empty if there is nothing to say. */
    public String words() {
        String first = operands.isEmpty() ? "" : operands.get(0);
        return switch (kind) {
            case ALWAYS, TRUE, LABEL, MOMENT, REMARK -> first;
            case NEVER -> first.isEmpty() ? "never" : "never: " + first;
            case FALSE -> "not " + first;
            case COMPARISON -> String.join(" ", operands);
            case WITHIN -> operands.get(1) + " <= " + first + " < " + operands.get(2);
            case BETWEEN -> first + " from " + operands.get(1) + " to " + operands.get(2);
            case OTHERWISE -> operands.isEmpty() ? "otherwise" : "any other " + first;
            case CASE -> "case " + first;
            case RANDOM -> "at random, weight " + first;
            case STEP -> "step " + first;
            case AFTER -> "after " + String.join(" and ", operands);
            case FEEDS -> String.join(" = ", operands);
            case ALL, ANY ->
                parts.stream()
                        .map(part -> part.parts.isEmpty() ? part.words() : "(" + part.words() + ")")
                        .collect(Collectors.joining(kind == Kind.ALL ? " and " : " or "));
        };
    }
}
