package dev.ganglion.formats.i76.binary;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.ObjectKey;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads and writes the seven tables of an {@code FSM} chunk. */
final class ScriptTables {
    private static final int LABEL = NameFields.LABEL;

    private ScriptTables() {}

    static Script read(ByteReader in, NameFields names) {
        return new Script(
                table(in, LABEL, "actions", () -> names.read(in, LABEL, "action")),
                table(
                        in,
                        LABEL + 8,
                        "entities",
                        () -> new Script.Entity(names.read(in, LABEL, "entity"), new ObjectKey(in.s64()))),
                table(in, LABEL, "clips", () -> names.read(in, LABEL, "clip")),
                table(in, LABEL + 4, "paths", () -> new Script.Path(names.read(in, LABEL, "path"), points(in))),
                table(in, 8 + 4 * Script.Machine.WORDS, "machines", () -> machine(in)),
                table(in, 4, "cells", in::s32),
                table(in, 8, "instructions", () -> new Instruction(in.s32(), in.s32())),
                Optional.empty());
    }

    static List<Vector3> points(ByteReader in) {
        return table(in, 12, "points", in::vector);
    }

    private static <T> List<T> table(ByteReader in, int entrySize, String what, Supplier<T> entry) {
        in.require(in.position(), 4, "the count of " + what);
        int count = in.count(entrySize, what);
        List<T> entries = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            entries.add(entry.get());
        }
        return entries;
    }

    private static Script.Machine machine(ByteReader in) {
        int start = in.s32();
        long arguments = in.u32();
        if (arguments > Script.Machine.WORDS) {
            throw in.damaged(
                    in.position() - 4L,
                    "expected at most 40 arguments for a machine, found " + arguments + "; the file is damaged");
        }
        List<Integer> words = new ArrayList<>();
        for (int i = 0; i < Script.Machine.WORDS; i++) {
            words.add(in.s32());
        }
        return new Script.Machine(
                start, words.subList(0, (int) arguments), words.subList((int) arguments, words.size()));
    }

    static void write(ByteWriter out, Script script, NameFields names) {
        table(out, script.actions(), action -> names.write(out, LABEL, "action", action));
        table(out, script.entities(), entity -> {
            names.write(out, LABEL, "entity", entity.label());
            out.s64(entity.key().bits());
        });
        table(out, script.clips(), clip -> names.write(out, LABEL, "clip", clip));
        table(out, script.paths(), path -> {
            names.write(out, LABEL, "path", path.label());
            table(out, path.points(), out::vector);
        });
        table(out, script.machines(), machine -> {
            table(out.s32(machine.start()), machine.cells(), out::s32);
            machine.tail().forEach(out::s32);
            out.zeros(4
                    * (Script.Machine.WORDS
                            - machine.cells().size()
                            - machine.tail().size()));
        });
        table(out, script.cells(), out::s32);
        table(out, script.code(), instruction -> out.s32(instruction.number()).s32(instruction.operand()));
    }

    static <T> void table(ByteWriter out, List<T> entries, Consumer<T> entry) {
        out.s32(entries.size());
        entries.forEach(entry);
    }
}
