package dev.ganglion.formats.exb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads the parts of one expression in any dialect, refusing at its line what the block's version cannot hold. */
record Routines(int index, int version, Context context) {
    ExbType type(TextNode node, List<String> names) {
        return allowed(ExbType.values()[node.asIndexIn(names, "type")], node);
    }

    private ExbType allowed(ExbType type, TextNode node) {
        if (type == ExbType.UINT && version < 3) {
            throw node.error("uint needs expressions of version 3, and these are version " + version);
        }
        return type;
    }

    List<Instruction> read(String name, List<TextNode> items, Function<TextNode, Instruction> reader) {
        List<Instruction> routine = new ArrayList<>(items.size());
        for (TextNode item : items) {
            context.mark(item.place(), "expression", index, name, routine.size());
            Instruction instruction = reader.apply(item);
            allowed(instruction.type(), item);
            if (version == 1 && (instruction.opcode() == Opcode.END) != (routine.size() == items.size() - 1)) {
                throw item.error("in expressions of version 1, a routine must have one END, as its last instruction");
            }
            routine.add(instruction);
        }
        return routine;
    }
}
