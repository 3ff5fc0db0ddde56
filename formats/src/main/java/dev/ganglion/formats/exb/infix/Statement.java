package dev.ganglion.formats.exb.infix;

import dev.ganglion.formats.exb.Opcode;
import java.util.List;

/** One step of a routine in source form. */
sealed interface Statement {
    /** {@code let name = value}. */
    record Let(Formula.Variable variable, Formula value) implements Statement {}

    /** {@code target = value} with STR, or such as {@code target += value} with another opcode. */
    record Assign(Formula target, Opcode opcode, Formula value) implements Statement {}

    /** {@code _ = value}: evaluates it and drops the result. */
    record Discard(Formula value) implements Statement {}

    /** A branch between statements. */
    record If(Formula condition, List<Statement> yes, List<Statement> no) implements Statement {}
}
