package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Signature;
import dev.ganglion.formats.exb.infix.Lexer.Token;
import dev.ganglion.formats.exb.vm.Functions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads formulas, resolving their names and types as it goes. */
final class FormulaParser {
    private static final List<String> TYPES = List.of("none", "bool", "int", "uint", "float", "string", "vector");

    private final Lexer lexer;
    private final Scope scope;
    private final Typing typing;
    private final Map<String, Formula.Variable> variables;
    /** How deep the formula being read is, at the least. It bounds the recursion of all that walks formulas. */
    private int nesting;
    /** How deep the formula that was read last is. */
    private int depth;

    FormulaParser(Lexer lexer, Scope scope, Map<String, Formula.Variable> variables) {
        this.lexer = lexer;
        this.scope = scope;
        this.typing = new Typing(lexer);
        this.variables = variables;
    }

    Typing typing() {
        return typing;
    }

    Formula formula() {
        return formula(Operators.CHOICE);
    }

    Formula formula(ExbType type) {
        Token start = lexer.peek();
        return typing.require(formula(), type, start);
    }

    /** Refuses too deep a formula, or too deep a block of statements. */
    void checkDepth(int levels) {
        if (levels > Limits.NESTING) {
            throw GanglionException.limit(
                    lexer.error(lexer.peek(), "").place(),
                    "the limit is " + Limits.NESTING + " levels of nesting in an expression; split it with 'let'");
        }
    }

    private void deepen(int other) {
        depth = Math.max(depth, other) + 1;
        checkDepth(depth);
    }

    /** A formula whose operators all bind at least as tightly as this level. */
    private Formula formula(int level) {
        checkDepth(++nesting);
        lexer.skipNewlines();
        Formula left = prefixed();
        boolean compared = false;
        while (true) {
            Token sign = lexer.peek();
            Operators.Binary operator = sign.kind() == Lexer.Kind.SYMBOL ? Operators.bySymbol(sign.text()) : null;
            if (operator == null || operator.level() < level) {
                nesting--;
                return left;
            }
            if (compared && operator.level() == Operators.COMPARISON) {
                throw lexer.error(sign, "comparisons cannot be chained; join them with 'and'");
            }
            compared = operator.level() == Operators.COMPARISON;
            lexer.take();
            int leftDepth = depth;
            left = typing.binary(operator.opcode(), left, formula(operator.level() + 1), sign);
            deepen(leftDepth);
        }
    }

    private Formula prefixed() {
        Token first = lexer.peek();
        if (lexer.accept("if")) {
            return choice(formula(ExbType.BOOL));
        }
        if (!first.is("not") && !first.is("-")) {
            return suffixed(atom());
        }
        lexer.take();
        if (first.is("-")
                && lexer.peek().kind() == Lexer.Kind.NUMBER
                && lexer.peek().text().equals("2147483648")) {
            lexer.take();
            depth = 1;
            return Formula.constant(ExbType.INT, Value.of(Integer.MIN_VALUE));
        }
        Formula operand = formula(first.is("-") ? Operators.NEGATION : Operators.NOT);
        deepen(0);
        return typing.unary(first.is("-") ? Opcode.NEG : Opcode.NOT, operand, first);
    }

    /** The rest of a choice, after its condition. */
    Formula choice(Formula condition) {
        int deepest = depth;
        lexer.skipNewlines();
        lexer.expect("then");
        Formula yes = formula();
        deepest = Math.max(deepest, depth);
        lexer.skipNewlines();
        lexer.expect("else");
        Token start = lexer.peek();
        Formula no = formula();
        deepen(deepest);
        return typing.choice(condition, yes, no, start);
    }

    private Formula suffixed(Formula start) {
        Formula formula = start;
        while (lexer.accept(".")) {
            Token name = lexer.name("x, y, z or the name of a method");
            if (lexer.peek().is("(")) {
                formula = call(name.text(), name, formula);
            } else {
                formula = component(formula, name);
                deepen(0);
            }
        }
        return formula;
    }

    Formula component(Formula vector, Token name) {
        int axis = List.of("x", "y", "z").indexOf(name.text());
        if (axis < 0) {
            throw lexer.error(name, "expected x, y or z, or a method with its brackets, such as Length()");
        }
        if (vector.type() != ExbType.VECTOR3F) {
            throw lexer.error(name, "only a vector has components, and this is " + Typing.one(vector.type()));
        }
        if (vector instanceof Formula.Port port && port.index() > 0xFF) {
            throw lexer.error(name, "only the first 256 vectors of a node can be used by component");
        }
        return new Formula.Component(vector, axis);
    }

    private Formula atom() {
        Token token = lexer.take();
        depth = 0;
        return switch (token.kind()) {
            case NUMBER -> number(token);
            case STRING -> new Formula.Constant(ExbType.STRING, Value.of(token.text()));
            case NAME -> named(token);
            default ->
                switch (token.text()) {
                    case "true", "false" -> new Formula.Constant(ExbType.BOOL, Value.of(token.is("true")));
                    case "nan" -> new Formula.Constant(ExbType.FLOAT, Value.of(Float.NaN));
                    case "inf" -> new Formula.Constant(ExbType.FLOAT, Value.of(Float.POSITIVE_INFINITY));
                    case "(" -> bracketed(token);
                    case "in", "out", "input", "output", "blackboard" -> qualified(token);
                    default -> throw lexer.error(token, "expected a value, a name or '('");
                };
        };
    }

    private Formula number(Token token) {
        String text = token.text();
        boolean unsigned = text.endsWith("u");
        String digits = unsigned ? text.substring(0, text.length() - 1) : text;
        if (Numbers.isInteger(digits)) {
            long value = Numbers.parseWhole(digits).orElse(Long.MAX_VALUE);
            if (value > (unsigned ? 0xFFFF_FFFFL : Integer.MAX_VALUE)) {
                throw lexer.error(
                        token,
                        "this number is too large for "
                                + (unsigned ? "a uint" : "an int; a float has a point, and a uint ends in u"));
            }
            return new Formula.Constant(unsigned ? ExbType.UINT : ExbType.INT, Value.of(value));
        }
        Float value = Numbers.parseFloat(text.endsWith("f") ? text.substring(0, text.length() - 1) : text);
        if (value == null) {
            throw lexer.error(token, "expected a number that fits a 32-bit float");
        }
        return new Formula.Constant(ExbType.FLOAT, Value.of((float) value));
    }

    private Formula bracketed(Token open) {
        List<Formula> parts = arguments();
        if (parts.size() == 1) {
            depth--;
            return parts.get(0);
        }
        if (parts.size() != 3) {
            throw lexer.error(
                    open, "expected one value in the brackets, or the three of a vector, found " + parts.size());
        }
        return new Formula.Triple(parts.stream()
                .map(part -> typing.require(part, ExbType.FLOAT, open))
                .toList());
    }

    /** The formulas up to the closing bracket. */
    private List<Formula> arguments() {
        List<Formula> arguments = new ArrayList<>();
        int deepest = depth;
        if (!lexer.accept(")")) {
            do {
                arguments.add(formula());
                deepest = Math.max(deepest, depth);
            } while (lexer.accept(","));
            lexer.expect(")");
        }
        deepen(deepest);
        return arguments;
    }

    /** {@code in}, {@code out}, or a name with what it is in front. */
    Formula qualified(Token word) {
        if (word.is("in") || word.is("out")) {
            ExbType type = word.is("in") ? scope.inputType() : scope.outputType();
            if (type.size() == 0) {
                throw lexer.error(
                        word,
                        word.is("in")
                                ? "nothing feeds this expression, so it has no 'in'"
                                : "this expression has no 'out'; set the node's outputs by their names");
            }
            return new Formula.Port(word.is("in") ? Area.IN : Area.OUT, type, 0);
        }
        lexer.expect(".");
        Token name = lexer.name("a name");
        if (word.is("blackboard")) {
            return entry(name)
                    .orElseThrow(() -> lexer.error(
                            name,
                            Spelling.unknown(
                                    "blackboard entry",
                                    name.text(),
                                    scope.blackboard().names())));
        }
        Map<String, Formula.Port> ports = word.is("input") ? scope.inputs() : scope.outputs();
        Formula port = ports.get(name.text());
        if (port == null) {
            throw lexer.error(name, Spelling.unknown(word.text(), name.text(), ports.keySet()));
        }
        return port;
    }

    private Optional<Formula> entry(Token name) {
        return scope.blackboard().find(name.text()).map(slot -> {
            if (slot.type() == BlackboardType.POINTER) {
                throw lexer.error(name, "this blackboard entry is a pointer, which an expression cannot use");
            }
            Formula index = new Formula.Constant(ExbType.INT, Value.of(slot.index()));
            return new Formula.Call(Functions.blackboardReader(ExbType.of(slot.type())), List.of(index));
        });
    }

    private Formula named(Token name) {
        if (lexer.peek().is("(")) {
            return call(name.text(), name, null);
        }
        boolean isValue = variables.containsKey(name.text()) || scope.has(name.text());
        Lexer.Mark afterName = lexer.mark();
        String dotted = dottedFunction(name, isValue);
        if (dotted != null) {
            return call(dotted, name, null);
        }
        lexer.reset(afterName);
        return Optional.<Formula>ofNullable(variables.get(name.text()))
                .or(() -> Optional.ofNullable(scope.inputs().get(name.text())))
                .or(() -> entry(name))
                .or(() -> Optional.ofNullable(scope.outputs().get(name.text())))
                .orElseThrow(() -> unknown(name));
    }

    /** The rest of a name such as {@code Actor.Pos}, unless this is a method of a value, even a misspelt one. */
    private @Nullable String dottedFunction(Token first, boolean isValue) {
        if (!lexer.accept(".") || lexer.peek().kind() != Lexer.Kind.NAME) {
            return null;
        }
        String last = lexer.take().text();
        String whole = first.text() + "." + last;
        boolean known = Functions.known().stream().anyMatch(each -> each.name().equals(whole));
        boolean method = isValue
                || Functions.known().stream()
                        .anyMatch(each -> each.method() && each.name().equals(last));
        return lexer.peek().is("(") && (known || !method) ? whole : null;
    }

    private GanglionException unknown(Token name) {
        Set<String> known = new LinkedHashSet<>(variables.keySet());
        known.addAll(scope.inputs().keySet());
        known.addAll(scope.blackboard().names());
        known.addAll(scope.outputs().keySet());
        return lexer.error(name, Spelling.unknown("name", name.text(), known));
    }

    private Formula call(String name, Token at, @Nullable Formula receiver) {
        lexer.expect("(");
        List<Formula> arguments = arguments();
        if (receiver != null) {
            arguments.add(0, receiver);
        }
        if (!lexer.accept("as")) {
            return typing.call(name, receiver != null, arguments, at);
        }
        List<ExbType> types = arguments.stream().map(Formula::type).toList();
        if (types.contains(ExbType.NONE)) {
            throw lexer.error(at, "one of the arguments gives no value");
        }
        return new Formula.Call(new Signature(name, receiver != null, type(true), types), List.copyOf(arguments));
    }

    ExbType type(boolean orNone) {
        Token word = lexer.name("a type");
        List<String> words = TYPES.subList(orNone ? 0 : 1, TYPES.size());
        return Stream.of(ExbType.values())
                .filter(type -> type.word().equals(word.text()) && words.contains(word.text()))
                .findFirst()
                .orElseThrow(() -> lexer.error(word, Spelling.unknown("type", word.text(), words)));
    }
}
