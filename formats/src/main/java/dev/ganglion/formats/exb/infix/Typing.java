package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Signature;
import dev.ganglion.formats.exb.vm.Arithmetic;
import dev.ganglion.formats.exb.vm.Functions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives formulas their types, and turns ints into floats where floats are needed. */
final class Typing {
    static final Signature TO_FLOAT = new Signature("CastIntToFloat", false, ExbType.FLOAT, List.of(ExbType.INT));
    static final Signature TO_INT = new Signature("CastFloatToInt", false, ExbType.INT, List.of(ExbType.FLOAT));

    private final Lexer lexer;

    Typing(Lexer lexer) {
        this.lexer = lexer;
    }

    /** "an int", "a float" and so on. */
    static String one(ExbType type) {
        return type.size() == 0 ? "no value" : (type == ExbType.INT ? "an " : "a ") + type.word();
    }

    /** The formula as one of this type, or null if it cannot be. */
    private static @Nullable Formula converted(Formula formula, ExbType type) {
        if (formula.type() == type) {
            return formula;
        }
        if (formula.type() != ExbType.INT || (type != ExbType.FLOAT && type != ExbType.UINT)) {
            return null;
        }
        if (formula instanceof Formula.Constant constant) {
            return new Formula.Constant(type, type.fit(constant.value()));
        }
        if (type == ExbType.UINT) {
            return null;
        }
        if (formula instanceof Formula.Operation negation
                && negation.opcode() == Opcode.NEG
                && negation.parts().get(0) instanceof Formula.Constant number) {
            return Formula.operation(Opcode.NEG, new Formula.Constant(type, type.fit(number.value())));
        }
        if (formula instanceof Formula.Choice choice) {
            return new Formula.Choice(
                    type,
                    choice.condition(),
                    Objects.requireNonNull(converted(choice.yes(), type)),
                    Objects.requireNonNull(converted(choice.no(), type)));
        }
        return new Formula.Call(TO_FLOAT, List.of(formula));
    }

    Formula require(Formula formula, ExbType type, Lexer.Token at) {
        Formula converted = converted(formula, type);
        if (converted == null) {
            String advice =
                    formula.type() == ExbType.FLOAT && type == ExbType.INT ? "; int(...) drops the fraction" : "";
            throw lexer.error(at, "expected " + one(type) + ", found " + one(formula.type()) + advice);
        }
        return converted;
    }

    /** The type that both can take. If there is none, that of the first. */
    private static ExbType common(Formula a, Formula b) {
        return converted(a, b.type()) != null ? b.type() : a.type();
    }

    Formula choice(Formula condition, Formula yes, Formula no, Lexer.Token atNo) {
        ExbType type = common(yes, no);
        if (type.size() == 0) {
            throw lexer.error(atNo, "both sides of a choice must give a value");
        }
        return new Formula.Choice(type, condition, require(yes, type, atNo), require(no, type, atNo));
    }

    Formula unary(Opcode opcode, Formula operand, Lexer.Token at) {
        if (!Arithmetic.allows(opcode, operand.type())) {
            throw lexer.error(at, "'" + at.text() + "' cannot take " + one(operand.type()));
        }
        return Formula.operation(opcode, operand);
    }

    Formula binary(Opcode opcode, Formula left, Formula right, Lexer.Token at) {
        if (opcode == Opcode.MUL && left.type() != ExbType.VECTOR3F && right.type() == ExbType.VECTOR3F) {
            return binary(opcode, right, left, at);
        }
        ExbType type = common(left, right);
        Opcode fitting = opcode;
        if (type == ExbType.VECTOR3F && (opcode == Opcode.MUL || opcode == Opcode.DIV)) {
            fitting = opcode == Opcode.MUL ? Opcode.VMS : Opcode.VDS;
        }
        Formula second = converted(right, Instruction.typeOfB(fitting, type));
        if (second == null || !Arithmetic.allows(fitting, type)) {
            throw lexer.error(at, "'" + at.text() + "' cannot take " + one(left.type()) + " and " + one(right.type()));
        }
        return Formula.operation(fitting, require(left, type, at), second);
    }

    /** A call of the known function with this name that suits the arguments. */
    Formula call(String name, boolean method, List<Formula> arguments, Lexer.Token at) {
        if (!method && (name.equals("float") || name.equals("int")) && arguments.size() == 1) {
            Signature cast = name.equals("float") ? TO_FLOAT : TO_INT;
            Formula argument = arguments.get(0);
            return argument.type() == cast.result()
                    ? argument
                    : new Formula.Call(
                            cast, List.of(require(argument, cast.arguments().get(0), at)));
        }
        List<Signature> named = Functions.known().stream()
                .filter(each -> each.name().equals(name))
                .toList();
        if (named.isEmpty()) {
            List<String> names =
                    Functions.known().stream().map(Signature::name).distinct().toList();
            String advice = Spelling.advice(name, names);
            throw lexer.error(
                    at,
                    "unknown function '" + name + "'" + advice + (advice.isEmpty() ? "." : "")
                            + " To call one that Ganglion does not know, give its result: " + name + "(...) as float");
        }
        for (Signature signature : named) {
            List<Formula> fitted = new ArrayList<>();
            for (int i = 0;
                    i < arguments.size()
                            && arguments.size() == signature.arguments().size();
                    i++) {
                Optional.ofNullable(converted(
                                arguments.get(i), signature.arguments().get(i)))
                        .ifPresent(fitted::add);
            }
            if (fitted.size() == arguments.size()
                    && fitted.size() == signature.arguments().size()) {
                return new Formula.Call(signature, List.copyOf(fitted));
            }
        }
        throw lexer.error(
                at,
                "expected "
                        + named.stream()
                                .map(each -> usage(name, each.method(), each.arguments()))
                                .collect(Collectors.joining(" or "))
                        + ", found "
                        + usage(
                                name,
                                method,
                                arguments.stream().map(Formula::type).toList()));
    }

    private static String usage(String name, boolean method, List<ExbType> types) {
        return types.stream()
                .skip(method ? 1 : 0)
                .map(ExbType::word)
                .collect(Collectors.joining(", ", (method ? types.get(0).word() + "." : "") + name + "(", ")"));
    }
}
