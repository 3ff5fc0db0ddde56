package dev.ganglion.formats.exb.infix;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole expression in source form.
 *
 * @param kept the variables that last from one evaluation to the next
 * @param setup null if there is no setup routine
 */
record Program(List<Formula.Variable> kept, @Nullable List<Statement> setup, List<Statement> main) {}
