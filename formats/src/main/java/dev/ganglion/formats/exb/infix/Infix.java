package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.MemorySizes;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.text.ExpressionHint;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Expressions as source, such as {@code Distance < 4.5 and not IsHurt}. A graph shows {@link #describe}. A named form
 * holds {@link #decompile}'s text in a {@link Shape#SOURCE} leaf, and gives it back to {@link #compile}.
 */
public final class Infix {
    /** A text that is compiled and raised again nearly always settles at once. */
    private static final int ROUNDS = 4;

    /**
     * An expression as source.
     *
     * @param text the same for expressions that differ only in memory sizes, constants' places and such. It is what
     *     {@link #compile} of itself decompiles to
     * @param hint what {@link #compile} needs to give the very same instructions; as a rule an empty mapping
     */
    public record Decompiled(String text, Mapping hint) {}

    private Infix() {}

    /** One line for people. What cannot be raised is a listing with {@code ;} between its instructions. */
    public static String describe(Expression expression, Scope scope) {
        return Raiser.raise(expression, scope)
                .map(program -> new Printer(scope, true).program(program))
                .orElseGet(() -> NamedListing.print(expression, scope)
                        .replace("    ", " ")
                        .replaceFirst("\n", ": ")
                        .replace("\n", "; "));
    }

    /**
     * The formula that an Element_Expression node gives one of its outputs, in the node's inputs and the blackboard;
     * empty if that takes more than one assignment to say.
     */
    public static Optional<String> describeOutput(Expression expression, Scope scope, ExbType type, int index) {
        Formula output = new Formula.Port(Area.USER_OUT, type, index);
        Optional<Program> program = Raiser.raise(expression, scope).filter(raised -> raised.setup() == null);
        Formula found = null;
        for (Statement statement : program.map(Program::main).orElse(List.of())) {
            if (statement instanceof Statement.If) {
                return Optional.empty();
            }
            if (statement instanceof Statement.Assign assign
                    && (assign.target().equals(output)
                            || assign.target().parts().contains(output))) {
                found = assign.opcode() == Opcode.STR && assign.target().equals(output) ? assign.value() : null;
            }
        }
        return Optional.ofNullable(found).filter(Infix::standsAlone).map(new Printer(scope, true)::formula);
    }

    private static boolean standsAlone(Formula formula) {
        boolean changes = formula instanceof Formula.Variable
                || (formula instanceof Formula.Port port && port.area().isWritable());
        return !changes && formula.parts().stream().allMatch(Infix::standsAlone);
    }

    /**
     * The source of an expression, in one line or several. It never fails: what cannot be raised is a listing.
     *
     * @param scope the one that {@link #compile} will be given. Its types must be the expression's, but that an
     *     {@linkplain Scope#withOptionalInput optional} input need not be used
     */
    public static Decompiled decompile(Expression expression, Scope scope) {
        String text = source(expression, scope);
        return new Decompiled(text, ExpressionHint.between(build(new Source(text, Place.NOWHERE), scope), expression));
    }

    private static String source(Expression expression, Scope scope) {
        Optional<Program> program = Raiser.raise(expression, scope);
        for (int round = 0; round < ROUNDS && program.isPresent(); round++) {
            String text = new Printer(scope, false).program(program.get());
            if (!readsAs(text, program.get(), scope)) {
                break;
            }
            Optional<Program> again =
                    Raiser.raise(Emitter.emit(program.get(), scope.inputType(), scope.outputType()), scope);
            if (again.equals(program)) {
                return text;
            }
            program = again;
        }
        return NamedListing.print(expression, scope);
    }

    /** A few programs have no text, such as one whose function has a name that is also a variable's. */
    private static boolean readsAs(String text, Program program, Scope scope) {
        try {
            return ProgramParser.parse(new Source(text, Place.NOWHERE), scope).equals(program);
        } catch (GanglionException e) {
            return false;
        }
    }

    /** Compiles source on its own. A mistake is an error at its line and column in that text. */
    public static Expression compile(String text, Scope scope) {
        return compile(Scalar.of(text), scope, null);
    }

    /**
     * Compiles source that stands in a file. A mistake is an error at its line there, with the nearest known name.
     *
     * @param hint what {@link #decompile} gave, or null. It is passed over unless it was made for just these instructions
     */
    public static Expression compile(TextNode source, Scope scope, @Nullable TextNode hint) {
        Expression built = build(new Source(source.asString(), source.place()), scope);
        MemorySizes memory = built.memory();
        Limits.check(
                Math.max(memory.local32(), memory.local64()),
                0xFFFF,
                "bytes of local memory in one expression",
                source.place());
        for (Instruction step : built.instructions()) {
            for (Operand operand : List.of(step.a(), step.b())) {
                if (operand instanceof Operand.Location at) {
                    Limits.check(at.address(), 0xFFFF, "bytes of variables in one expression", source.place());
                } else if (operand instanceof Operand.Target target) {
                    Limits.check(target.instruction(), 0xFFFF, "instructions before a branch ends", source.place());
                }
            }
        }
        return ExpressionHint.apply(hint, built, expression -> source(expression, scope));
    }

    private static Expression build(Source source, Scope scope) {
        Expression built = NamedListing.recognises(source.text())
                ? NamedListing.assemble(source, scope)
                : Emitter.emit(ProgramParser.parse(source, scope), scope.inputType(), scope.outputType());
        return scope.inputOptional() && !Uses.input(built)
                ? new Expression(ExbType.IMM, built.outputType(), built.setup(), built.main(), built.memory())
                : built;
    }
}
