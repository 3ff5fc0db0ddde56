package dev.ganglion.formats.exb;

import java.util.List;

/** How many bytes of each kind of memory the game sets aside. */
public record MemorySizes(int global, int local32, int local64) {
    public static final MemorySizes ZERO = new MemorySizes(0, 0, 0);

    /** What these routines use: the highest end of any operand, and of any call's arguments and result. */
    public static MemorySizes neededBy(List<Instruction> setup, List<Instruction> main) {
        int[] ends = new int[Area.values().length];
        for (List<Instruction> routine : List.of(setup, main)) {
            for (Instruction instruction : routine) {
                int size = instruction.type().size();
                if (instruction.b() instanceof Operand.Callee callee) {
                    size = Signature.parse(callee.signature())
                            .map(Signature::frameSize)
                            .orElse(size);
                }
                if (!instruction.opcode().isJump()) {
                    extend(ends, instruction.a(), size);
                    extend(ends, instruction.b(), instruction.typeOfB().size());
                }
            }
        }
        return new MemorySizes(ends[Area.GLOBAL.ordinal()], ends[Area.LOCAL32.ordinal()], ends[Area.LOCAL64.ordinal()]);
    }

    private static void extend(int[] ends, Operand operand, int size) {
        if (operand instanceof Operand.Location at) {
            ends[at.area().ordinal()] = Math.max(ends[at.area().ordinal()], at.address() + size);
        }
    }

    /** What a block of these expressions needs. They share global memory, and each has local memory of its own. */
    public static MemorySizes total(List<Expression> expressions) {
        MemorySizes total = ZERO;
        for (Expression expression : expressions) {
            MemorySizes own = expression.memory();
            total = new MemorySizes(
                    Math.max(total.global, own.global), total.local32 + own.local32, total.local64 + own.local64);
        }
        return total;
    }
}
