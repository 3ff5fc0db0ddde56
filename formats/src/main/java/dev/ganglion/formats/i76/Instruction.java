package dev.ganglion.formats.i76;

/**
 * One entry of a script's code. Its address is its index.
 *
 * @param number the opcode as it is stored, which may be one that the game does not know
 */
public record Instruction(int number, int operand) {
    public static Instruction of(Opcode opcode, int operand) {
        return new Instruction(opcode.ordinal(), operand);
    }

    public Opcode opcode() {
        return Opcode.of(number);
    }
}
