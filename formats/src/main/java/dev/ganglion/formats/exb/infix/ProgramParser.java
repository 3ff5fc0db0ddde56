package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.infix.Lexer.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the statements of an expression. */
final class ProgramParser {
    private final Lexer lexer;
    private final Scope scope;
    private final Map<String, Formula.Variable> variables = new LinkedHashMap<>();
    private final FormulaParser formulas;
    private int nesting;
    private boolean setsResult;

    private ProgramParser(Source source, Scope scope) {
        this.lexer = new Lexer(source);
        this.scope = scope;
        this.formulas = new FormulaParser(lexer, scope, variables);
    }

    static Program parse(Source source, Scope scope) {
        return new ProgramParser(source, scope).program();
    }

    private Program program() {
        List<Formula.Variable> kept = new ArrayList<>();
        while (skipSeparators() && lexer.accept("keep")) {
            Token name = lexer.name("the name of a variable");
            lexer.expect(":");
            kept.add(declare(name, formulas.type(false)));
            endStatement();
        }
        List<Statement> setup = lexer.accept("setup") ? block() : null;
        List<Statement> main = statements();
        if (lexer.peek().kind() != Lexer.Kind.END) {
            throw lexer.error(lexer.peek(), "this '}' closes nothing");
        }
        if (!setsResult && scope.outputType().size() > 0) {
            throw lexer.error(
                    lexer.peek(),
                    "the expression must give " + Typing.one(scope.outputType())
                            + "; end it with that value, or set 'out'");
        }
        return new Program(kept, setup, main);
    }

    /** Skips to the next statement, and tells whether there is one in this block. */
    private boolean skipSeparators() {
        do {
            lexer.skipNewlines();
        } while (lexer.accept(";"));
        return lexer.peek().kind() != Lexer.Kind.END && !lexer.peek().is("}");
    }

    private void endStatement() {
        Token next = lexer.peek();
        if (next.kind() != Lexer.Kind.NEWLINE && next.kind() != Lexer.Kind.END && !next.is(";") && !next.is("}")) {
            throw lexer.error(
                    next, next.is("=") ? "write '==' to compare" : "expected an operator, or the end of the statement");
        }
    }

    private List<Statement> statements() {
        List<Statement> statements = new ArrayList<>();
        while (skipSeparators()) {
            Statement statement = statement();
            if (!(statement instanceof Statement.If)) {
                endStatement();
            }
            statements.add(statement);
        }
        return statements;
    }

    private List<Statement> block() {
        lexer.skipNewlines();
        lexer.expect("{");
        formulas.checkDepth(++nesting);
        List<Statement> statements = statements();
        nesting--;
        lexer.expect("}");
        for (Statement statement : statements) {
            if (statement instanceof Statement.Let let) {
                variables.remove(let.variable().name());
            }
        }
        return statements;
    }

    private Formula.Variable declare(Token name, ExbType type) {
        Formula.Variable variable = new Formula.Variable(name.text(), type);
        if (type.size() == 0) {
            throw lexer.error(name, "this variable is given no value");
        }
        if (variables.putIfAbsent(name.text(), variable) != null) {
            throw lexer.error(name, "there is a variable of this name already");
        }
        return variable;
    }

    private Statement statement() {
        Token start = lexer.peek();
        if (start.is("keep") || start.is("setup")) {
            throw lexer.error(start, "every 'keep' comes first, then 'setup', then the other statements");
        }
        if (lexer.accept("let")) {
            Token name = lexer.name("the name of a variable");
            ExbType stated = lexer.accept(":") ? formulas.type(false) : null;
            lexer.expect("=");
            Formula value = stated == null ? formulas.formula() : formulas.formula(stated);
            return new Statement.Let(declare(name, value.type()), value);
        }
        if (lexer.accept("_")) {
            lexer.expect("=");
            return new Statement.Discard(formulas.formula());
        }
        if (lexer.accept("if")) {
            Formula condition = formulas.formula(ExbType.BOOL);
            lexer.skipNewlines();
            return lexer.peek().is("then") ? result(formulas.choice(condition), start) : branch(condition);
        }
        return isAssignment() ? assignment() : result(formulas.formula(), start);
    }

    private Statement branch(Formula condition) {
        List<Statement> yes = block();
        if (!lexer.acceptOnAnyLine("else")) {
            return new Statement.If(condition, yes, List.of());
        }
        if (!lexer.accept("if")) {
            return new Statement.If(condition, yes, block());
        }
        formulas.checkDepth(++nesting);
        Statement next = branch(formulas.formula(ExbType.BOOL));
        nesting--;
        return new Statement.If(condition, yes, List.of(next));
    }

    /** A value on its own is the result, and must come last. */
    private Statement result(Formula value, Token start) {
        endStatement();
        if (nesting > 0 || skipSeparators()) {
            throw lexer.error(start, "this value is not used; only the last statement may be a value on its own");
        }
        Formula target = new Formula.Port(Area.OUT, scope.outputType(), 0);
        if (scope.outputType().size() == 0) {
            if (scope.outputs().size() != 1) {
                throw lexer.error(
                        start,
                        "say which of the node's " + scope.outputs().size() + " outputs gets this value: Name = ...");
            }
            target = scope.outputs().values().iterator().next();
        }
        setsResult = true;
        return new Statement.Assign(target, Opcode.STR, formulas.typing().require(value, target.type(), start));
    }

    private static Operators.@Nullable Binary compound(Token sign) {
        Operators.Binary operator = sign.kind() == Lexer.Kind.SYMBOL
                        && sign.text().endsWith("=")
                ? Operators.bySymbol(sign.text().substring(0, sign.text().length() - 1))
                : null;
        return operator != null && operator.assigns() ? operator : null;
    }

    /** Whether words with dots between them are followed by an assignment's sign. Nothing is taken. */
    private boolean isAssignment() {
        Lexer.Mark start = lexer.mark();
        do {
            lexer.take();
        } while (lexer.accept("."));
        Token sign = lexer.peek();
        lexer.reset(start);
        return sign.is("=") || compound(sign) != null;
    }

    private Statement assignment() {
        Formula target = target(lexer.take());
        setsResult |= target instanceof Formula.Port port && port.area() == Area.OUT;
        while (lexer.accept(".")) {
            target = formulas.component(target, lexer.name("x, y or z"));
        }
        Token sign = lexer.take();
        Operators.Binary operator = compound(sign);
        if (operator == null) {
            return new Statement.Assign(target, Opcode.STR, formulas.formula(target.type()));
        }
        Formula whole = formulas.typing().binary(operator.opcode(), target, formulas.formula(), sign);
        if (whole.type() != target.type()) {
            throw lexer.error(
                    sign,
                    "this gives " + Typing.one(whole.type()) + ", which " + Typing.one(target.type()) + " cannot hold");
        }
        return new Statement.Assign(
                target, ((Formula.Operation) whole).opcode(), whole.parts().get(1));
    }

    private Formula target(Token name) {
        if (name.is("out") || name.is("output")) {
            return formulas.qualified(name);
        }
        Formula target = variables.containsKey(name.text())
                ? variables.get(name.text())
                : scope.outputs().get(name.text());
        if (target != null && name.kind() == Lexer.Kind.NAME) {
            return target;
        }
        if (name.kind() != Lexer.Kind.NAME || scope.has(name.text())) {
            throw lexer.error(name, "only an output or a variable can be set; write '==' to compare");
        }
        Set<String> known = new LinkedHashSet<>(variables.keySet());
        known.addAll(scope.outputs().keySet());
        String advice = Spelling.advice(name.text(), known);
        throw lexer.error(
                name,
                "unknown output or variable '" + name.text() + "'"
                        + (advice.isEmpty() ? "; a new variable needs 'let' in front" : advice));
    }
}
