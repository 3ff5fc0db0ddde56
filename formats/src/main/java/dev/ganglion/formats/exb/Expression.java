package dev.ganglion.formats.exb;

import java.util.List;
import java.util.stream.Stream;

/**
 * One program. The expression of an Element_Expression node has {@link ExbType#IMM} for both types.
 *
 * @param inputType that of the value that feeds it, or {@link ExbType#IMM} if nothing does
 * @param setup runs once when the owning node is entered; empty if there is none
 * @param main runs on each evaluation. A routine includes its END
 * @param memory the sizes as stored, which may be more or less than the routines need
 */
public record Expression(
        ExbType inputType, ExbType outputType, List<Instruction> setup, List<Instruction> main, MemorySizes memory) {
    public Expression {
        setup = List.copyOf(setup);
        main = List.copyOf(main);
    }

    /** An expression with just the memory that it needs. */
    public static Expression of(
            ExbType inputType, ExbType outputType, List<Instruction> setup, List<Instruction> main) {
        return new Expression(inputType, outputType, setup, main, MemorySizes.neededBy(setup, main));
    }

    public Expression withMemory(MemorySizes sizes) {
        return new Expression(inputType, outputType, setup, main, sizes);
    }

    /** The instructions of the setup routine, then those of the main one. */
    public List<Instruction> instructions() {
        return setup.isEmpty()
                ? main
                : Stream.concat(setup.stream(), main.stream()).toList();
    }
}
