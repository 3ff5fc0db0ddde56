package dev.ganglion.formats.i76.script;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Opcode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles one routine into the shapes of the original compiler, which optimises nothing. */
final class RoutineCompiler {
    private record Jump(int address, Tokens.Token state) {}

    private final Tokens tokens;
    private final Tables tables;
    private final Emitter out;
    private final Set<String> shared;
    private final Map<String, Integer> slots = new LinkedHashMap<>();
    private final Map<String, Integer> states = new LinkedHashMap<>();
    private final List<Jump> jumps = new ArrayList<>();
    private int parameters;
    private int locals;

    /** A compiler for the routine whose name comes next. {@code shared} are the shared variables so far. */
    RoutineCompiler(Tokens tokens, Tables tables, Emitter out, Set<String> shared) {
        this.tokens = tokens;
        this.tables = tables;
        this.out = out;
        this.shared = shared;
    }

    Map<String, Integer> slots() {
        return slots;
    }

    Map<String, Integer> states() {
        return states;
    }

    void compile(Tokens.Token name) {
        List<Tokens.Token> names = new ArrayList<>();
        tokens.list("and the parameters after the routine's name", () -> names.add(tokens.name("a parameter's name")));
        parameters = names.size();
        for (int i = 0; i < parameters; i++) {
            declare(names.get(i), Routine.slotOf(i, parameters));
        }
        tokens.expect(":", "after the parameters");
        out.define(name, new Emitter.Entry(out.here(), parameters, states));
        locals();
        out.emit(Opcode.JMP, out.here() + 1, name);
        do {
            state();
        } while (tokens.peek().is("state"));
        for (Jump jump : jumps) {
            Integer address = states.get(jump.state().text());
            if (address == null) {
                throw jump.state().error(Spelling.unknown("state", jump.state().text(), states.keySet()));
            }
            out.patch(jump.address(), address);
        }
    }

    private void declare(Tokens.Token name, int slot) {
        if (slots.putIfAbsent(name.text(), slot) != null) {
            throw name.error("this routine has a parameter or local '" + name.text() + "' already");
        }
    }

    private void locals() {
        int alloc = -1;
        int run = 0;
        while (tokens.skip("local")) {
            do {
                Tokens.Token name = tokens.name("a local's name");
                declare(name, ++locals);
                if (tokens.skip("=")) {
                    out.emit(
                            Opcode.PUSH,
                            tables.constant(tokens, null, List.of()).value(),
                            name);
                    run = 0;
                } else {
                    alloc = run == 0 ? out.emit(Opcode.ALLOC, 0, name) : alloc;
                    out.patch(alloc, ++run);
                }
            } while (tokens.skip(","));
            tokens.skip(";");
        }
    }

    private void state() {
        if (!tokens.skip("state")) {
            throw tokens.peek().expected("'local' or 'state'");
        }
        Tokens.Token name = tokens.name("the state's name");
        int address = out.here();
        if (name.is("end") || states.putIfAbsent(name.text(), address) != null) {
            throw name.error("'" + name.text() + "' is taken; give this state another name");
        }
        tokens.expect(":", "after the state's name");
        while (tokens.skip("when")) {
            rule();
        }
        if (tokens.skip("idle")) {
            tokens.expect(":", "after 'idle'");
            statement();
            Tokens.Token next = tokens.peek();
            if (!next.is("state") && !ScriptCompiler.startsDeclaration(next)) {
                throw next.error("'idle' has one statement and comes last in its state, but '" + next.text()
                        + "' follows; for more, call a routine");
            }
        } else {
            out.emit(
                    Opcode.ACTION, tables.action(new Tokens.Token(Tokens.Type.WORD, "null", name.place(), 0, 0)), name);
            if (!tokens.peek().is("state") && !ScriptCompiler.startsDeclaration(tokens.peek())) {
                throw tokens.peek().expected("'when', 'idle', 'state' or the next routine");
            }
        }
        out.emit(Opcode.YIELD, address, name);
    }

    private void rule() {
        either(0);
        int branch = out.emit(Opcode.JZ, 0, tokens.peek());
        tokens.expect(":", "after the condition");
        while (!tokens.peek().is("end") && !tokens.peek().is("->")) {
            Tokens.Token next = tokens.peek();
            if (next.is("when") || next.is("idle") || next.is("state") || ScriptCompiler.startsDeclaration(next)) {
                throw next.expected("'-> STATE' or 'end' to close the rule before");
            }
            statement();
        }
        Tokens.Token last = tokens.take();
        if (last.is("end") || tokens.skip("end")) {
            out.emit(Opcode.RET, parameters, last);
        } else {
            jumps.add(new Jump(out.emit(Opcode.JMP, 0, last), tokens.name("a state's name")));
        }
        tokens.skip(";");
        out.patch(branch, out.here());
    }

    /** Chains group to the right, so all their jumps go to the end. */
    private void either(int depth) {
        List<Integer> exits = new ArrayList<>();
        both(depth);
        while (tokens.peek().is("or")) {
            Tokens.Token or = tokens.take();
            out.emit(Opcode.JZ, out.here() + 2, or);
            exits.add(out.emit(Opcode.JMP, 0, or));
            both(depth);
        }
        exits.forEach(exit -> out.patch(exit, out.here()));
    }

    private void both(int depth) {
        List<Integer> exits = new ArrayList<>();
        term(depth);
        while (tokens.peek().is("and")) {
            exits.add(out.emit(Opcode.JZ, 0, tokens.take()));
            term(depth);
        }
        exits.forEach(exit -> out.patch(exit, out.here()));
    }

    private void term(int depth) {
        Tokens.Token first = tokens.peek();
        Limits.check(depth, Limits.NESTING, "levels of nesting", first.place());
        if (tokens.skip("not")) {
            term(depth + 1);
            out.emit(Opcode.NOT, 0, first);
        } else if (tokens.skip("(")) {
            either(depth + 1);
            tokens.expect(")", "to close the condition");
        } else {
            action(true);
        }
    }

    private void statement() {
        if (tokens.skip("call")) {
            call();
        } else {
            action(false);
        }
        tokens.skip(";");
    }

    private void call() {
        Emitter.Target target = Emitter.Target.read(tokens, Map.of());
        boolean checked = !tokens.skip("!");
        int first = out.here();
        tokens.list("and the arguments after the routine's name", () -> {
            Tokens.Token token = tokens.peek();
            int slot = slot();
            if (slot != 0) {
                out.emit(slot < 0 ? Opcode.PUSHSLOT : Opcode.PUSHREF, slot, token);
                return;
            }
            out.emit(Opcode.PUSH, constant(null).value(), token);
            if (checked) {
                throw token.error("a call passes references, so expected a parameter or a local, found '" + token.text()
                        + "'; put the value in a local first");
            }
        });
        out.emit(Opcode.CALL, target, checked ? out.here() - first : -1);
    }

    /** Takes the next token if it is a parameter or a local, and gives its slot; else 0. */
    private int slot() {
        Integer slot = tokens.peek().type() == Tokens.Type.WORD
                ? slots.get(tokens.peek().text())
                : null;
        if (slot == null || tokens.peekFurther().is(".")) {
            return 0;
        }
        tokens.take();
        return slot;
    }

    private Tables.Constant constant(@Nullable Table wanted) {
        Tokens.Token token = tokens.peek();
        try {
            return tables.constant(tokens, wanted, slots.keySet());
        } catch (GanglionException e) {
            if (token.type() == Tokens.Type.WORD && shared.contains(token.text())) {
                throw token.error("a routine reaches the shared variable '" + token.text()
                        + "' only through a parameter; add one, and pass the variable in 'start'");
            }
            throw e;
        }
    }

    private void action(boolean asTest) {
        Tokens.Token name = tokens.take();
        if (name.type() != Tokens.Type.WORD && name.type() != Tokens.Type.QUOTED) {
            throw name.expected(asTest ? "a test, 'not' or '('" : "an action");
        }
        Action action = tokens.skip("!") ? null : known(name, asTest);
        int count = 0;
        int temporaries = 0;
        boolean bare = (name.is("true") || name.is("false")) && !tokens.peek().is("(");
        if (!bare) {
            tokens.expect("(", "and the arguments after " + name.text());
        }
        while (!bare && !tokens.skip(")")) {
            if (count > 0) {
                tokens.expect(",", "or ')'");
            }
            temporaries += argument(action, count++, locals + temporaries + 1) ? 1 : 0;
        }
        if (action != null && !action.takes(count)) {
            throw name.error(name.text() + " takes "
                    + Emitter.count(action.parameters().size()) + signature(action) + ", found " + count);
        }
        out.emit(Opcode.ACTION, tables.action(name), name);
        if (temporaries > 0) {
            out.emit(Opcode.DROP, temporaries, name);
        }
    }

    private static Action known(Tokens.Token name, boolean asTest) {
        Action action = Action.named(name.text())
                .orElseThrow(() -> name.error(Spelling.unknown("action", name.text(), Action.stockTable())));
        if (asTest && action.role() != Action.Role.TEST) {
            throw name.error("expected a test in a condition, found " + name.text() + ", which gives no answer");
        }
        return action;
    }

    /** Queues an argument, and tells whether it took the temporary slot. Without an action, nothing is checked. */
    private boolean argument(@Nullable Action action, int index, int temporary) {
        Tokens.Token token = tokens.peek();
        int slot = slot();
        if (slot != 0) {
            out.emit(slot < 0 ? Opcode.ARGSLOT : Opcode.ARGREF, slot, token);
            return false;
        }
        Action.Kind kind = action == null ? Action.Kind.UNREAD : action.kindOf(index);
        Tables.Constant constant = constant(Table.of(kind));
        Table given = constant.table();
        if (action != null) {
            boolean suits = given == null
                    || given == Table.of(kind)
                    || kind == Action.Kind.UNREAD
                    || Usage.takesAnyKind(action.name());
            if (kind.isWritten() || !suits) {
                throw token.error("expected " + phrase(kind) + " as argument " + (index + 1) + " of " + action.name()
                        + ", found " + (given == null ? "the number" : "the " + given) + " '"
                        + constant.token().text() + "'");
            }
        }
        out.emit(Opcode.PUSH, constant.value(), token);
        out.emit(Opcode.ARGREF, temporary, token);
        return true;
    }

    private static String phrase(Action.Kind kind) {
        Table table = Table.of(kind);
        return kind.isWritten() ? "a variable to write to" : table != null ? table.phrase() : "a number";
    }

    private static String signature(Action action) {
        return action.parameters().isEmpty()
                ? ""
                : action.parameters().stream()
                        .map(RoutineCompiler::phrase)
                        .collect(Collectors.joining(", ", " (", ")"));
    }
}
