package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.text.Assembler;
import dev.ganglion.formats.exb.text.Listing;
import dev.ganglion.formats.exb.vm.Functions;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The source of an expression that cannot be raised: the word {@code listing}, then its instructions, with names in the
 * place of indices. A setup routine comes first, under a line {@code setup}, and the other then under {@code main}.
 */
final class NamedListing {
    private static final String HEADING = "listing";
    private static final String BLACKBOARD = "blackboard.";

    private NamedListing() {}

    static boolean recognises(String text) {
        return text.strip().lines().findFirst().orElse("").strip().equals(HEADING);
    }

    static String print(Expression expression, Scope scope) {
        List<String> lines = new ArrayList<>(List.of(HEADING));
        if (!expression.setup().isEmpty()) {
            lines.add("setup");
            print(expression.setup(), scope, lines);
            lines.add("main");
        }
        print(expression.main(), scope, lines);
        return String.join("\n", lines);
    }

    private static void print(List<Instruction> routine, Scope scope, List<String> lines) {
        Map<Integer, BlackboardNames.Slot> reads = Uses.blackboardIndices(routine);
        for (int i = 0; i < routine.size(); i++) {
            Optional<String> entry = Optional.ofNullable(reads.get(i))
                    .flatMap(slot -> scope.blackboard().name(slot.type(), slot.index()));
            lines.add(Listing.address(i)
                    + Listing.line(
                            routine.get(i),
                            (operand, type) -> entry.isPresent() && operand instanceof Operand.Literal
                                    ? BLACKBOARD + Lexer.spellName(entry.get())
                                    : spell(operand, type, scope)));
        }
    }

    private static String spell(Operand operand, ExbType type, Scope scope) {
        if (operand instanceof Operand.Literal literal && literal.value() instanceof Value.Str text) {
            return Lexer.quote(text.value(), '"');
        }
        if (operand instanceof Operand.Callee callee && !callee.signature().matches("[\\w.()]+\\([\\w, ]*\\)")) {
            return Lexer.quote(callee.signature(), '"');
        }
        if (operand instanceof Operand.Location at && at.area().isUser()) {
            Uses.Port port = Uses.Port.of(at, type);
            List<String> names = scope.ports(port.output(), port.type());
            int offset = at.isComponent(type) ? at.componentOffset() : 0;
            if (port.index() < names.size() && offset % 4 == 0 && offset <= 8) {
                return (port.output() ? "output." : "input.")
                        + Lexer.spellName(names.get(port.index()))
                        + (at.isComponent(type) ? "." + "xyz".charAt(offset / 4) : "");
            }
        }
        return Listing.spell(operand, type);
    }

    static Expression assemble(Source source, Scope scope) {
        List<Instruction> setup = new ArrayList<>();
        List<Instruction> main = new ArrayList<>();
        List<Instruction> routine = main;
        int offset = 0;
        for (String whole : source.text().split("\n")) {
            String line = whole.strip();
            if (line.equals("setup") || line.equals("main")) {
                routine = line.equals("main") ? main : setup;
            } else if (!line.isEmpty() && !line.equals(HEADING) && !line.startsWith("//")) {
                try {
                    routine.add(Assembler.read(line, Place.NOWHERE, (text, type) -> resolve(text, type, scope)));
                } catch (GanglionException e) {
                    throw e.at(source.placeOf(offset));
                }
            }
            offset += whole.length() + 1;
        }
        return Expression.of(scope.inputType(), scope.outputType(), setup, main);
    }

    private static @Nullable Operand resolve(String text, ExbType type, Scope scope) {
        boolean string = type == ExbType.STRING && text.startsWith("\"");
        boolean name = !text.endsWith(")")
                && Stream.of(BLACKBOARD, "input.", "output.").anyMatch(text::startsWith);
        if (!string && !name) {
            return null;
        }
        Lexer lexer = new Lexer(new Source(text, Place.NOWHERE));
        Lexer.Token start = lexer.peek();
        Formula formula = new FormulaParser(lexer, scope, Map.of()).formula();
        Operand operand = null;
        if (formula instanceof Formula.Call entry && Functions.readsBlackboard(entry.signature())) {
            formula = entry.parts().get(0);
        }
        if (formula instanceof Formula.Constant constant) {
            operand = Operand.Literal.of(constant.value());
        } else if (formula instanceof Formula.Port port) {
            operand = new Operand.Location(port.area(), port.index());
        } else if (formula instanceof Formula.Component part && part.vector() instanceof Formula.Port port) {
            operand = Operand.Location.component(port.area(), port.index(), part.axis());
        }
        if (operand == null || formula.type() != type || lexer.peek().kind() != Lexer.Kind.END) {
            throw lexer.error(start, "expected one operand that is " + Typing.one(type));
        }
        return operand;
    }
}
