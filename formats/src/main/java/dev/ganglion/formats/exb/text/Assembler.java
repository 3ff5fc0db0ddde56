package dev.ganglion.formats.exb.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.binary.Codes;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one line of a {@link Listing}. */
public final class Assembler {
    private static final List<String> MNEMONICS =
            Stream.of(Opcode.values()).map(Opcode::name).toList();

    /** Reads the spellings that a caller adds to the reference tool's. */
    @FunctionalInterface
    public interface Symbols {
        Symbols NONE = (text, type) -> null;

        /** The operand that a text stands for, or null if it is none of the caller's. */
        @Nullable
        Operand resolve(String text, ExbType type);
    }

    private final Place place;
    private final Symbols symbols;
    private String rest;

    private Assembler(String line, Place place, Symbols symbols) {
        this.rest = line.strip();
        this.place = place;
        this.symbols = symbols;
    }

    public static Instruction read(TextNode line) {
        return read(line.asString(), line.place(), Symbols.NONE);
    }

    /** Reads a line, with or without its address. A mistake is an error at the place given. */
    public static Instruction read(String line, Place place, Symbols symbols) {
        return new Assembler(line, place, symbols).instruction();
    }

    private GanglionException expected(String what, String found) {
        String shown = found.length() > 60 ? found.substring(0, 60) + "..." : found;
        return GanglionException.invalid(
                place, "expected " + what + ", found " + (found.isEmpty() ? "nothing" : "'" + shown + "'"));
    }

    static String firstWord(String text) {
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end);
    }

    private String takeWord() {
        String word = firstWord(rest);
        rest = rest.substring(word.length()).strip();
        return word;
    }

    private Instruction instruction() {
        String word = takeWord();
        word = Numbers.isInteger(word) ? takeWord() : word;
        int code = MNEMONICS.indexOf(word.toUpperCase(Locale.ROOT));
        if (code < 0) {
            throw GanglionException.invalid(place, Spelling.unknown("instruction", word, MNEMONICS));
        }
        Opcode opcode = Opcode.values()[code];
        if (opcode == Opcode.END) {
            if (!rest.isEmpty()) {
                throw expected("nothing after END", rest);
            }
            return Instruction.END;
        }
        ExbType type = prefix(opcode.compareTo(Opcode.CFN) < 0);
        if (opcode == Opcode.CFN) {
            return call(type);
        }
        type = type == null ? ExbType.NONE : type;
        if (opcode == Opcode.JMP) {
            return new Instruction(opcode, type, Operand.NONE, target());
        }
        Operand a = operand(opcode.isUnary() ? rest : upToComma(), Instruction.typeOfA(opcode, type));
        if (!opcode.isBinary()) {
            return new Instruction(opcode, type, a, opcode == Opcode.JZE ? target() : Operand.NONE);
        }
        ExbType second = Instruction.typeOfB(opcode, type);
        String written = firstWord(rest);
        ExbType stated = prefix(false);
        if (stated != null && stated != second) {
            throw expected("the type " + Listing.PREFIXES.get(second.ordinal()) + " for the second operand", written);
        }
        return new Instruction(opcode, type, a, operand(rest, second));
    }

    private @Nullable ExbType prefix(boolean needed) {
        int index = Listing.PREFIXES.indexOf(firstWord(rest));
        if (index >= 0) {
            takeWord();
            return ExbType.values()[index];
        }
        if (needed) {
            List<String> known = Listing.PREFIXES.subList(ExbType.BOOL.ordinal(), Listing.PREFIXES.size());
            throw GanglionException.invalid(place, Spelling.unknown("type", firstWord(rest), known));
        }
        return null;
    }

    /** Takes the first of two operands. A comma inside brackets or quotes does not end it. */
    private String upToComma() {
        int depth = 0;
        char quote = 0;
        for (int i = 0; i < rest.length(); i++) {
            char c = rest.charAt(i);
            if (quote != 0) {
                i += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '`') {
                quote = c;
            } else if (c == '(' || c == ')') {
                depth += c == '(' ? 1 : -1;
            } else if (c == ',' && depth == 0) {
                String first = rest.substring(0, i).strip();
                rest = rest.substring(i + 1).strip();
                return first;
            }
        }
        throw expected("two operands with a comma between them", rest);
    }

    private Instruction call(@Nullable ExbType stated) {
        int comma = rest.lastIndexOf(',');
        String frame = rest.substring(comma + 1).strip();
        if (comma < 0 || !frame.startsWith("GMem[")) {
            throw expected("a call such as CFN Abs( Float, Float ), GMem[0x0]", rest);
        }
        String signature = rest.substring(0, comma);
        if (signature.startsWith("\"") && operand(signature, ExbType.STRING) instanceof Operand.Literal quoted) {
            signature = quoted.value().asString();
        }
        int offset = location(frame, ExbType.NONE).address();
        return Instruction.call(stated != null ? stated : Listing.resultOf(signature), signature, offset);
    }

    private Operand target() {
        long address = whole(rest, 0, 0xFFFF * 8L, "the address to jump to");
        if (address % 8 != 0) {
            throw expected("the address of an instruction, which is a multiple of 8", rest);
        }
        return new Operand.Target((int) address / 8);
    }

    private Operand operand(String text, ExbType type) {
        Operand symbol = symbols.resolve(text, type);
        if (symbol != null) {
            return symbol;
        }
        if (text.indexOf('[') > 0 && Character.isLetter(text.charAt(0))) {
            return location(text, type);
        }
        boolean misplaced = text.startsWith(Listing.MISPLACED);
        Operand.Literal usual = Operand.Literal.of(literal(misplaced ? text.substring(1) : text, type));
        return misplaced ? new Operand.Literal(usual.value(), !usual.inTable()) : usual;
    }

    private Operand.Location location(String text, ExbType type) {
        int open = text.indexOf('[');
        int close = text.indexOf(']');
        int index = Listing.AREAS.indexOf(text.substring(0, open));
        if (index < 0) {
            throw GanglionException.invalid(place, Spelling.unknown("place", text.substring(0, open), Listing.AREAS));
        }
        Area area = Area.values()[index];
        String after = text.substring(close + 1);
        int axis = area.isUser() && type == ExbType.FLOAT
                ? List.of(".x", ".y", ".z").indexOf(after)
                : -1;
        if (close < open || (axis < 0 && !after.isEmpty())) {
            throw expected("one place, such as " + text.substring(0, open) + "[0x0]", text);
        }
        int number = (int) whole(text.substring(open + 1, close).strip(), 0, axis < 0 ? 0xFFFF : 0xFF, "a position");
        return axis < 0 ? new Operand.Location(area, number) : Operand.Location.component(area, number, axis);
    }

    private Value literal(String text, ExbType type) {
        return switch (type) {
            case BOOL ->
                text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")
                        ? Value.of(text.length() == 4)
                        : Codes.scalar(type, (int)
                                whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE, "True, False or a number"));
            case INT -> Value.of(whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE, "an int"));
            case UINT -> Value.of(whole(text, 0, 0xFFFF_FFFFL, "a uint"));
            case FLOAT -> Value.of(real(text));
            case STRING -> Value.of(inside(text, '"', '"', "text in double quotes"));
            case VECTOR3F -> vector(text);
            case NONE, IMM -> throw expected("a place such as GMem[0x0]", text);
        };
    }

    private String inside(String text, char open, char close, String what) {
        if (text.length() < 2 || text.charAt(0) != open || text.charAt(text.length() - 1) != close) {
            throw expected(what, text);
        }
        return text.substring(1, text.length() - 1);
    }

    private Value vector(String text) {
        String what = "a vector such as (1.0, 2.0, 3.0)";
        String[] parts = inside(text, '(', ')', what).split(",", -1);
        if (parts.length != 3) {
            throw expected(what, text);
        }
        return Value.of(new Vector3(real(parts[0].strip()), real(parts[1].strip()), real(parts[2].strip())));
    }

    private float real(String text) {
        if (text.startsWith("NaN:")) {
            float exact =
                    Float.intBitsToFloat((int) whole("0x" + text.substring(4), 0, 0xFFFF_FFFFL, "the bits of a NaN"));
            return Float.isNaN(exact) ? exact : Float.NaN;
        }
        Float value = Numbers.parseFloat(
                switch (text) {
                    case "nan" -> "NaN";
                    case "inf" -> "Infinity";
                    case "-inf" -> "-Infinity";
                    default -> text;
                });
        if (value == null) {
            throw expected("a number that fits a 32-bit float", text);
        }
        return value;
    }

    private long whole(String text, long min, long max, String what) {
        OptionalLong number = text.indexOf('b') > 0 && text.matches("-?0b[01]{1,40}")
                ? OptionalLong.of(Long.parseLong(text.replace("0b", ""), 2))
                : Numbers.parseWhole(text);
        if (number.isEmpty() || number.getAsLong() < min || number.getAsLong() > max) {
            throw expected(what + " from " + min + " to " + max, text);
        }
        return number.getAsLong();
    }
}
