package dev.ganglion.formats.exb.infix;

import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.Signature;
import java.util.BitSet;
import java.util.List;

/** Which words of global memory are still to be read after each instruction of a routine that only jumps forwards. */
final class Liveness {
    /** The most global memory that a routine may use and be raised. The games' own use a few dozen bytes. */
    private static final int MOST_BYTES = 4096;

    private Liveness() {}

    /** For each instruction, the words whose values at its start may be read by it or later. */
    static List<BitSet> before(List<Instruction> routine) {
        BitSet[] live = new BitSet[routine.size()];
        int last = routine.size() - 1;
        NotRaisable.unless(last >= 0 && routine.indexOf(Instruction.END) == last);
        live[last] = new BitSet();
        for (int i = last - 1; i >= 0; i--) {
            Instruction step = routine.get(i);
            BitSet words = step.opcode() == Opcode.JMP ? new BitSet() : (BitSet) live[i + 1].clone();
            if (step.b() instanceof Operand.Target target) {
                NotRaisable.unless(target.instruction() > i && target.instruction() <= last);
                words.or(live[target.instruction()]);
                mark(words, step.a(), ExbType.BOOL.size(), true);
            } else if (step.b() instanceof Operand.Callee callee) {
                Signature signature = Signature.parse(callee.signature()).orElseThrow(NotRaisable::new);
                mark(words, step.a(), signature.result().size(), false);
                mark(
                        words,
                        step.a(),
                        signature.arguments().stream().mapToInt(ExbType::size).sum(),
                        true);
            } else {
                mark(words, step.a(), step.type().size(), step.opcode() != Opcode.STR);
                mark(words, step.b(), step.typeOfB().size(), true);
            }
            live[i] = words;
        }
        return List.of(live);
    }

    private static void mark(BitSet words, Operand operand, int size, boolean live) {
        if (operand instanceof Operand.Location at && at.area() == Area.GLOBAL) {
            NotRaisable.unless(at.address() % 4 == 0 && at.address() + size <= MOST_BYTES);
            words.set(at.address() / 4, (at.address() + size) / 4, live);
        }
    }
}
