package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Signature;
import dev.ganglion.formats.exb.vm.Functions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a program as source. */
final class Printer {
    private static final String INDENT = "  ";

    private final Scope scope;
    /** Whether the text is only for people: on one line, with the scope's words for the input. */
    private final boolean brief;

    private final List<String> lines = new ArrayList<>();

    Printer(Scope scope, boolean brief) {
        this.scope = scope;
        this.brief = brief;
    }

    String program(Program program) {
        if (program.kept().isEmpty()
                && program.setup() == null
                && program.main().size() == 1
                && program.main().get(0) instanceof Statement.Assign assign
                && assign.opcode() == Opcode.STR
                && assign.target() instanceof Formula.Port port
                && port.area() == Area.OUT) {
            return formula(assign.value());
        }
        program.kept()
                .forEach(kept ->
                        lines.add("keep " + kept.name() + ": " + kept.type().word()));
        if (program.setup() != null) {
            lines.add("setup {");
            block(program.setup(), INDENT);
            lines.add("}");
        }
        block(program.main(), "");
        if (!brief) {
            return String.join("\n", lines);
        }
        StringBuilder text = new StringBuilder();
        String before = "{";
        for (String line : lines) {
            text.append(before.endsWith("{") || line.strip().startsWith("}") ? " " : "; ")
                    .append(line.strip());
            before = line;
        }
        return text.toString().strip();
    }

    private void block(List<Statement> statements, String indent) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Let let) {
                lines.add(indent + "let " + let.variable().name() + " = " + formula(let.value()));
            } else if (statement instanceof Statement.Assign assign) {
                String sign = assign.opcode() == Opcode.STR
                        ? ""
                        : Operators.of(assign.opcode()).symbol();
                lines.add(indent + target(assign.target()) + " " + sign + "= " + formula(assign.value()));
            } else if (statement instanceof Statement.Discard discard) {
                lines.add(indent + "_ = " + formula(discard.value()));
            } else if (statement instanceof Statement.If branch) {
                branch(branch, indent, "");
                lines.add(indent + "}");
            }
        }
    }

    private void branch(Statement.If branch, String indent, String before) {
        lines.add(indent + before + "if " + formula(branch.condition(), Operators.CHOICE + 1) + " {");
        block(branch.yes(), indent + INDENT);
        if (branch.no().size() == 1 && branch.no().get(0) instanceof Statement.If next) {
            branch(next, indent, "} else ");
        } else if (!branch.no().isEmpty()) {
            lines.add(indent + "} else {");
            block(branch.no(), indent + INDENT);
        }
    }

    private String target(Formula target) {
        if (target instanceof Formula.Component component) {
            return target(component.vector()) + "." + "xyz".charAt(component.axis());
        }
        return target instanceof Formula.Port port && port.area() == Area.USER_OUT ? name(port) : formula(target);
    }

    private String name(Formula.Port port) {
        return Lexer.spellName(
                scope.ports(port.area() == Area.USER_OUT, port.type()).get(port.index()));
    }

    String formula(Formula formula) {
        return formula(formula, Operators.CHOICE);
    }

    /** The formula, in brackets if it binds less tightly than this level. */
    private String formula(Formula formula, int level) {
        if (formula instanceof Formula.Choice choice) {
            return bracket(
                    "if " + formula(choice.condition(), Operators.CHOICE + 1) + " then "
                            + formula(choice.yes(), Operators.CHOICE + 1) + " else " + formula(choice.no()),
                    Operators.CHOICE < level);
        }
        if (formula instanceof Formula.Operation operation) {
            return operation(operation, level);
        }
        if (formula instanceof Formula.Call call) {
            return call(call, level);
        }
        if (formula instanceof Formula.Component component) {
            return formula(component.vector(), Operators.ATOM) + "." + "xyz".charAt(component.axis());
        }
        if (formula instanceof Formula.Port port) {
            return switch (port.area()) {
                case IN ->
                    brief
                            ? bracket(
                                    scope.inputText(),
                                    level > Operators.CHOICE
                                            && scope.inputText().contains(" "))
                            : "in";
                case OUT -> "out";
                case USER_OUT -> "output." + name(port);
                default -> name(port);
            };
        }
        if (formula instanceof Formula.Constant constant) {
            return bracket(constant(constant), level == Operators.ATOM);
        }
        return formula instanceof Formula.Variable variable ? variable.name() : list(formula.parts());
    }

    private static String bracket(String text, boolean needed) {
        return needed ? "(" + text + ")" : text;
    }

    private String list(List<Formula> parts) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        parts.forEach(part -> text.add(formula(part)));
        return text.toString();
    }

    private static String constant(Formula.Constant constant) {
        if (constant.value() instanceof Value.Real real) {
            return Float.isFinite(real.value())
                    ? Numbers.yaml(real.value())
                    : Float.isNaN(real.value()) ? "nan" : "inf";
        }
        if (constant.value() instanceof Value.Str text) {
            return Lexer.quote(text.value(), '"');
        }
        return constant.value().asString() + (constant.type() == ExbType.UINT ? "u" : "");
    }

    private String operation(Formula.Operation operation, int level) {
        Formula first = operation.parts().get(0);
        if (operation.opcode() == Opcode.NOT) {
            // Brackets around a comparison are not needed, but spare the reader the doubt.
            return bracket("not " + formula(first, Operators.NEGATION), Operators.NOT < level);
        }
        if (operation.opcode() == Opcode.NEG) {
            boolean twice = first instanceof Formula.Operation inner && inner.opcode() == Opcode.NEG;
            return bracket("-" + bracket(formula(first, Operators.NEGATION), twice), Operators.NEGATION < level);
        }
        Operators.Binary operator = Operators.of(operation.opcode());
        int own = operator.level();
        return bracket(
                formula(first, own == Operators.COMPARISON ? own + 1 : own) + " " + operator.symbol() + " "
                        + formula(operation.parts().get(1), own + 1),
                own < level);
    }

    private String call(Formula.Call call, int level) {
        Signature signature = call.signature();
        List<Formula> arguments = call.parts();
        if (Functions.readsBlackboard(signature) && arguments.get(0) instanceof Formula.Constant index) {
            Optional<String> entry = scope.blackboard()
                    .name(signature.result().blackboardType(), index.value().asInt());
            if (entry.isPresent()) {
                return (scope.inputs().containsKey(entry.get()) ? "blackboard." : "") + Lexer.spellName(entry.get());
            }
        }
        if (signature.equals(Typing.TO_FLOAT) || signature.equals(Typing.TO_INT)) {
            return signature.result().word() + list(arguments);
        }
        String text = signature.method()
                ? formula(arguments.get(0), Operators.ATOM) + "." + signature.name()
                        + list(arguments.subList(1, arguments.size()))
                : signature.name() + list(arguments);
        return brief || Functions.isKnown(signature)
                ? text
                : bracket(text + " as " + signature.result().word(), level > Operators.CHOICE);
    }
}
