package dev.ganglion.formats.i76.script;

import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Opcode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Assembles a routine that is written as instructions with labels. */
final class Assembler {
    private static final List<String> MNEMONICS = Arrays.stream(Opcode.values())
            .map(opcode -> opcode == Opcode.UNKNOWN ? "op" : opcode.toString())
            .toList();

    private final Tokens tokens;
    private final Tables tables;
    private final Emitter out;
    private final Map<String, Integer> labels = new LinkedHashMap<>();

    Assembler(Tokens tokens, Tables tables, Emitter out) {
        this.tokens = tokens;
        this.tables = tables;
        this.out = out;
    }

    void assemble(Tokens.Token name) {
        tokens.expect(":", "after the routine's name");
        int start = out.here();
        out.define(name, new Emitter.Entry(start, -1, labels));
        while (!ScriptCompiler.startsDeclaration(tokens.peek())
                || tokens.peekFurther().is(":")) {
            Tokens.Token word = tokens.name("an instruction or a label");
            if (!tokens.skip(":")) {
                instruction(word);
                tokens.skip(";");
            } else if (labels.putIfAbsent(word.text(), out.here()) != null) {
                throw word.error("this routine has a label '" + word.text() + "' already");
            }
        }
        if (out.here() == start) {
            throw tokens.peek().expected("at least one instruction");
        }
    }

    private void instruction(Tokens.Token mnemonic) {
        int number = MNEMONICS.indexOf(mnemonic.text());
        if (number < 0) {
            throw mnemonic.error(Spelling.unknown("instruction", mnemonic.text(), MNEMONICS));
        }
        Opcode opcode = Opcode.values()[number];
        boolean numeric = tokens.peek().type() == Tokens.Type.NUMBER;
        switch (opcode) {
            case JMP, JZ, YIELD, CALL -> out.emit(opcode, Emitter.Target.read(tokens, labels), -1);
            case PUSH ->
                out.emit(opcode, tables.constant(tokens, null, List.of()).value(), mnemonic);
            case ACTION -> out.emit(opcode, numeric ? tokens.number("an action") : action(), mnemonic);
            case NOT -> out.emit(opcode, numeric ? tokens.number("a number") : 0, mnemonic);
            case UNKNOWN ->
                out.emit(new Instruction(tokens.number("an opcode"), tokens.number("an operand")), mnemonic);
            default -> out.emit(opcode, tokens.number("a number after " + opcode), mnemonic);
        }
    }

    private int action() {
        Tokens.Token name = tokens.take();
        if (name.type() != Tokens.Type.WORD && name.type() != Tokens.Type.QUOTED) {
            throw name.expected("an action");
        }
        if (!tokens.skip("!") && Action.named(name.text()).isEmpty()) {
            throw name.error(Spelling.unknown("action", name.text(), Action.stockTable()));
        }
        return tables.action(name);
    }
}
