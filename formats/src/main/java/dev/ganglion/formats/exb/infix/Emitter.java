package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns a program into instructions, in the shapes of the game's own compiler: variables lie at the bottom of global
 * memory, and formulas are evaluated on a stack above them.
 */
final class Emitter {
    private final Map<String, Operand.Location> variables = new HashMap<>();
    private List<Instruction> code = new ArrayList<>();

    private Emitter() {}

    static Expression emit(Program program, ExbType inputType, ExbType outputType) {
        Emitter emitter = new Emitter();
        int local32 = 0;
        int local64 = 0;
        for (Formula.Variable kept : program.kept()) {
            boolean text = kept.type() == ExbType.STRING;
            emitter.variables.put(
                    kept.name(), new Operand.Location(text ? Area.LOCAL64 : Area.LOCAL32, text ? local64 : local32));
            local64 += text ? kept.type().size() : 0;
            local32 += text ? 0 : kept.type().size();
        }
        List<Instruction> setup = program.setup() == null ? List.of() : emitter.routine(program.setup());
        return Expression.of(inputType, outputType, setup, emitter.routine(program.main()));
    }

    private List<Instruction> routine(List<Statement> statements) {
        code = new ArrayList<>();
        block(statements, 0);
        code.add(Instruction.END);
        return code;
    }

    private static Operand.Location global(int address) {
        return new Operand.Location(Area.GLOBAL, address);
    }

    private void add(Opcode opcode, ExbType type, Operand a, Operand b) {
        code.add(new Instruction(opcode, type, a, b));
    }

    private void block(List<Statement> statements, int bottom) {
        int top = bottom;
        for (Statement statement : statements) {
            if (statement instanceof Statement.Let let) {
                declare(let.value(), top);
                variables.put(let.variable().name(), global(top));
                top += let.variable().type().size();
            } else if (statement instanceof Statement.Assign assign) {
                Operand value = operand(assign.value(), top);
                add(assign.opcode(), assign.target().type(), operand(assign.target(), top), value);
            } else if (statement instanceof Statement.Discard discard
                    && !discard.value().isOperand()) {
                evaluate(discard.value(), top);
            } else if (statement instanceof Statement.If branch) {
                int at = top;
                branch(
                        branch.condition(),
                        at,
                        () -> block(branch.yes(), at),
                        branch.no().isEmpty() ? null : () -> block(branch.no(), at));
            }
        }
    }

    /** The game's compiler copies a computed value to its variable even if it lies there already. */
    private void declare(Formula value, int at) {
        int above = startsWithCall(value) ? at + value.type().size() : at;
        Operand result = global(at);
        if (value instanceof Formula.Choice choice) {
            branch(choice.condition(), above, () -> evaluate(choice.yes(), at), () -> evaluate(choice.no(), at));
        } else if (value.isOperand() || above > at) {
            result = operand(value, above);
        } else {
            evaluate(value, at);
        }
        add(Opcode.STR, value.type(), global(at), result);
    }

    /** If a variable's value starts with a function, the game's compiler makes room for the variable first. */
    private static boolean startsWithCall(Formula formula) {
        if (formula instanceof Formula.Call call
                && !call.signature().method()
                && !call.signature().equals(Typing.TO_FLOAT)) {
            return true;
        }
        return !formula.parts().isEmpty() && startsWithCall(formula.parts().get(0));
    }

    private void branch(Formula condition, int at, Runnable yes, @Nullable Runnable no) {
        evaluate(condition, at);
        int test = code.size();
        code.add(Instruction.END);
        yes.run();
        int skip = code.size();
        code.set(test, Instruction.jumpUnless(global(at), no == null ? skip : skip + 1));
        if (no != null) {
            code.add(Instruction.END);
            no.run();
            code.set(skip, Instruction.jump(code.size()));
        }
    }

    /** Where the value of a formula can be read. If it must be computed, memory from {@code at} on is used. */
    private Operand operand(Formula formula, int at) {
        if (formula instanceof Formula.Constant constant) {
            return Operand.Literal.of(constant.type().fit(constant.value()));
        }
        if (formula instanceof Formula.Port port) {
            return new Operand.Location(port.area(), port.index());
        }
        if (formula instanceof Formula.Variable variable) {
            return Objects.requireNonNull(variables.get(variable.name()));
        }
        if (formula instanceof Formula.Component component) {
            Operand.Location vector = global(at);
            if (component.isOperand()) {
                vector = (Operand.Location) operand(component.vector(), at);
            } else {
                evaluate(component.vector(), at);
            }
            return vector.area().isUser()
                    ? Operand.Location.component(vector.area(), vector.address(), component.axis())
                    : new Operand.Location(vector.area(), vector.address() + 4 * component.axis());
        }
        if (formula.equals(Formula.Triple.ZERO)) {
            return Operand.Literal.of(Value.of(Vector3.ZERO));
        }
        compute(formula, at);
        return global(at);
    }

    /** Leaves the value of a formula at an offset of global memory. */
    private void evaluate(Formula formula, int at) {
        Operand value = operand(formula, at);
        // The x of a computed vector is copied onto itself, which shows where the vector ends and the float begins.
        if (!value.equals(global(at)) || formula instanceof Formula.Component) {
            add(Opcode.STR, formula.type(), global(at), value);
        }
    }

    private void compute(Formula formula, int at) {
        List<Formula> parts = formula.parts();
        if (formula instanceof Formula.Choice choice) {
            branch(choice.condition(), at, () -> evaluate(choice.yes(), at), () -> evaluate(choice.no(), at));
        } else if (formula.equals(Formula.constant(ExbType.INT, Value.of(Integer.MIN_VALUE)))) {
            add(Opcode.STR, ExbType.INT, global(at), Operand.Literal.of(Value.of(Integer.MIN_VALUE)));
        } else if (formula instanceof Formula.Operation operation) {
            ExbType type = parts.get(0).type();
            evaluate(parts.get(0), at);
            add(
                    operation.opcode(),
                    type,
                    global(at),
                    parts.size() == 1 ? Operand.NONE : operand(parts.get(1), at + type.size()));
        } else {
            int next = at;
            for (Formula part : parts) {
                evaluate(part, next);
                next += part.type().size();
            }
            if (formula instanceof Formula.Call call) {
                code.add(Instruction.call(call.type(), call.signature().toString(), at));
            }
        }
    }
}
