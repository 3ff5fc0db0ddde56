package dev.ganglion.formats.exb.infix;

import dev.ganglion.formats.exb.Opcode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How operators are spelt, and how tightly they bind. */
final class Operators {
    static final int CHOICE = 0;
    static final int NOT = 3;
    static final int COMPARISON = 4;
    static final int NEGATION = 11;
    static final int ATOM = 12;

    /** By level. As in Python, {@code not} and comparisons bind less tightly than the operators on bits. */
    private static final List<Map<String, Opcode>> LEVELS = List.of(
            Map.of(),
            Map.of("or", Opcode.LOR),
            Map.of("and", Opcode.LAN),
            Map.of(),
            Map.of(
                    "<",
                    Opcode.LST,
                    "<=",
                    Opcode.LTE,
                    ">",
                    Opcode.GRT,
                    ">=",
                    Opcode.GTE,
                    "==",
                    Opcode.EQL,
                    "!=",
                    Opcode.NEQ),
            Map.of("|", Opcode.ORR),
            Map.of("^", Opcode.XOR),
            Map.of("&", Opcode.AND),
            Map.of("<<", Opcode.LSH, ">>", Opcode.RSH),
            Map.of("+", Opcode.ADD, "-", Opcode.SUB),
            Map.of("*", Opcode.MUL, "/", Opcode.DIV, "%", Opcode.MOD));

    /** An operator between two operands. */
    record Binary(String symbol, Opcode opcode, int level) {
        /** Whether there is an assignment such as {@code +=} for it. */
        boolean assigns() {
            return level > COMPARISON;
        }
    }

    private static final Map<String, Binary> BY_SYMBOL = IntStream.range(0, LEVELS.size())
            .boxed()
            .flatMap(level -> LEVELS.get(level).entrySet().stream()
                    .map(each -> new Binary(each.getKey(), each.getValue(), level)))
            .collect(Collectors.toUnmodifiableMap(Binary::symbol, each -> each));
    private static final Map<Opcode, Binary> BY_OPCODE =
            BY_SYMBOL.values().stream().collect(Collectors.toUnmodifiableMap(Binary::opcode, each -> each));

    private Operators() {}

    static @Nullable Binary bySymbol(String symbol) {
        return BY_SYMBOL.get(symbol);
    }

    static Binary of(Opcode opcode) {
        return Objects.requireNonNull(
                BY_OPCODE.get(opcode == Opcode.VMS ? Opcode.MUL : opcode == Opcode.VDS ? Opcode.DIV : opcode));
    }
}
