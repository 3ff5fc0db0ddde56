package dev.ganglion.formats.i76.script;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles a script from its pieces of source, and derives its machines, cells and actions. */
public final class ScriptCompiler {
    /** An argument of a machine: a cell's key, or with none the bare index in {@code constant}. */
    private record Argument(@Nullable String cell, Tables.@Nullable Constant constant, Tokens.Token token) {}

    private record Start(Emitter.Target target, boolean checked, List<Argument> arguments, List<Integer> tail) {}

    private final Tables tables;
    private final Emitter out = new Emitter();
    private final Map<String, Tables.Constant> variables = new LinkedHashMap<>();
    private final Map<String, Tables.Constant> constants = new LinkedHashMap<>();
    private final Ids numbers = new Ids();
    private final List<Start> starts = new ArrayList<>();
    private final Map<Integer, String> routines = new HashMap<>();
    private final Map<Integer, String> states = new HashMap<>();
    private final Map<Integer, Map<Integer, String>> slots = new HashMap<>();
    private Symbols symbols = Symbols.NONE;
    private boolean usualCellOrder;

    public ScriptCompiler(Tables tables) {
        this.tables = tables;
    }

    static boolean startsDeclaration(Tokens.Token token) {
        return token.type() == Tokens.Type.END
                || token.is("var")
                || token.is("routine")
                || token.is("assembly")
                || token.is("start");
    }

    /** Adds variables, routines and machines. {@code origin} is where the first character stands in its file. */
    public void add(String source, Place origin) {
        Tokens tokens = new Tokens(source, origin);
        Mistakes mistakes = new Mistakes();
        while (tokens.peek().type() != Tokens.Type.END) {
            try {
                declaration(tokens);
            } catch (GanglionException e) {
                mistakes.add(e);
                // Reading goes on with the next declaration that starts a line.
                if (!Boolean.TRUE.equals(mistakes.attempt(() -> skipToDeclaration(tokens, source)))) {
                    break;
                }
            }
        }
        mistakes.throwIfAny();
    }

    private static boolean skipToDeclaration(Tokens tokens, String source) {
        while (!startsDeclaration(tokens.peek())
                || !source.substring(
                                source.lastIndexOf('\n', tokens.peek().from() - 1) + 1,
                                Math.min(source.length(), tokens.peek().from()))
                        .isBlank()) {
            if (tokens.take().type() == Tokens.Type.END) {
                return false;
            }
        }
        return true;
    }

    private void declaration(Tokens tokens) {
        Tokens.Token keyword = tokens.take();
        if (keyword.is("var")) {
            Tokens.Token name = tokens.name("the variable's name");
            variable(name, tokens.skip("=") ? tokens : new Tokens("0", name.place()));
        } else if (keyword.is("routine") || keyword.is("assembly")) {
            routine(keyword, tokens);
        } else if (keyword.is("start")) {
            start(tokens);
        } else {
            throw keyword.expected("'var', 'routine', 'assembly' or 'start'");
        }
        tokens.skip(";");
    }

    /** Adds one shared variable, with the source of its initial value. */
    public void addVariable(String name, Place namePlace, String value, Place valuePlace) {
        Tokens key = new Tokens(name, namePlace);
        Tokens tokens = new Tokens(value, valuePlace);
        variable(key.name("the variable's name"), tokens);
        finish(key, "a name of letters, digits and '_'");
        finish(tokens, "one value");
    }

    /** Adds one routine, which must have this name. */
    public void addRoutine(String name, String source, Place origin) {
        Tokens tokens = new Tokens(source, origin);
        Tokens.Token keyword = tokens.take();
        if (!keyword.is("routine") && !keyword.is("assembly")) {
            throw keyword.expected("'routine' or 'assembly'");
        }
        if (!tokens.peek().is(name)) {
            throw tokens.peek().expected("the name that this routine stands under, '" + name + "'");
        }
        routine(keyword, tokens);
        finish(tokens, "one routine under each name");
    }

    /** Adds one machine, written as after {@code start}. */
    public void addMachine(String source, Place origin) {
        Tokens tokens = new Tokens(source, origin);
        start(tokens);
        finish(tokens, "one machine in each item");
    }

    private static void finish(Tokens tokens, String what) {
        if (tokens.peek().type() != Tokens.Type.END) {
            throw tokens.peek().expected(what);
        }
    }

    private void variable(Tokens.Token name, Tokens value) {
        Tables.Constant initial = tables.constant(value, null, List.of());
        if (variables.putIfAbsent(name.text(), new Tables.Constant(initial.table(), initial.value(), name)) != null) {
            throw name.error("there is a variable '" + name.text() + "' already");
        }
    }

    private void routine(Tokens.Token keyword, Tokens tokens) {
        Tokens.Token name = tokens.name("the routine's name");
        int start = out.here();
        routines.put(start, name.text());
        if (keyword.is("assembly")) {
            new Assembler(tokens, tables, out).assemble(name);
            return;
        }
        RoutineCompiler compiler = new RoutineCompiler(tokens, tables, out, variables.keySet());
        compiler.compile(name);
        Map<Integer, String> named = new HashMap<>();
        compiler.slots().forEach((variable, slot) -> named.put(slot, variable));
        compiler.states().forEach((state, address) -> states.put(address, state));
        slots.put(start, named);
    }

    private void start(Tokens tokens) {
        Emitter.Target target = Emitter.Target.read(tokens, Map.of());
        boolean checked = !tokens.skip("!");
        List<Argument> arguments = new ArrayList<>();
        List<Integer> tail = new ArrayList<>();
        tokens.list("and the arguments after the routine's name", () -> arguments.add(argument(tokens)));
        if (tokens.skip("tail")) {
            tokens.list("after 'tail'", () -> {
                int word = tokens.number("a number");
                tail.addAll(Collections.nCopies(tokens.skip("*") ? times(tokens) : 1, word));
                requireRoom(target, arguments.size() + tail.size());
            });
        }
        requireRoom(target, arguments.size());
        starts.add(new Start(target, checked, arguments, tail));
    }

    private static int times(Tokens tokens) {
        Tokens.Token token = tokens.peek();
        int times = tokens.number("how often the word is repeated");
        if (times < 1 || times > Script.Machine.WORDS) {
            throw token.expected("a count from 1 to 40");
        }
        return times;
    }

    private static void requireRoom(Emitter.Target target, int words) {
        if (words > Script.Machine.WORDS) {
            throw target.name().error("a machine has room for 40 arguments and tail words, and this one has more");
        }
    }

    private Argument argument(Tokens tokens) {
        Tokens.Token token = tokens.peek();
        if (tokens.skip("@")) {
            return new Argument(null, new Tables.Constant(null, tokens.number("the index of a cell"), token), token);
        }
        if (token.type() == Tokens.Type.WORD
                && variables.containsKey(token.text())
                && !tokens.peekFurther().is(".")) {
            return new Argument(tokens.take().text(), null, token);
        }
        Tables.Constant constant = tables.constant(tokens, null, variables.keySet());
        // Each number gets a cell of its own, so that a routine may count with it.
        String key = constant.table() == null
                ? Symbols.constant(null, numbers.next(Integer.toString(constant.value())))
                : Symbols.constant(constant.table(), constant.token().text());
        constants.putIfAbsent(key, constant);
        return new Argument(key, constant, token);
    }

    /**
     * Gives the script, and marks the places of its parts for the checker.
     *
     * @param cellOrder the order that cells had, as far as it still applies; others follow in order of appearance
     */
    public Script link(List<String> cellOrder, Context context) {
        Map<String, Tables.Constant> all = new LinkedHashMap<>(variables);
        all.putAll(constants);
        Map<String, Integer> indices = new LinkedHashMap<>();
        List<Integer> cells = new ArrayList<>();
        Stream.concat(cellOrder.stream(), all.keySet().stream()).forEach(key -> {
            Tables.Constant initial = all.get(key);
            if (initial != null && indices.putIfAbsent(key, cells.size()) == null) {
                cells.add(initial.value());
            }
        });
        symbols = new Symbols(routines, states, slots, List.copyOf(indices.keySet()));
        usualCellOrder = symbols.cells().equals(List.copyOf(all.keySet()));
        List<Instruction> code = out.link();
        List<Script.Machine> machines = new ArrayList<>();
        for (Start start : starts) {
            context.mark(start.target().name().place(), "machine", machines.size());
            List<Integer> arguments = start.arguments().stream()
                    .map(each -> each.cell() != null
                            ? indices.get(each.cell())
                            : Integer.valueOf(
                                    Objects.requireNonNull(each.constant()).value()))
                    .toList();
            int address = out.resolve(start.target(), start.checked() ? arguments.size() : -1);
            machines.add(new Script.Machine(address, arguments, start.tail()));
        }
        for (int address = 0; address < code.size(); address++) {
            Place place = out.places().get(address);
            if (place.line() > 0) {
                context.mark(place, "code", address);
            }
        }
        Script script = tables.complete(machines, cells, code);
        checkKinds(script);
        return script;
    }

    /** Parameters have no declared kinds, so what a machine passes is checked against how its routine uses it. */
    private void checkKinds(Script script) {
        Usage usage = new Usage(script, Decompiler.routines(script, routines.keySet(), true));
        for (int machine = 0; machine < starts.size(); machine++) {
            Start start = starts.get(machine);
            List<Argument> arguments = start.arguments();
            for (int i = 0; start.checked() && i < arguments.size(); i++) {
                Argument argument = arguments.get(i);
                Tables.Constant value =
                        argument.constant() != null ? argument.constant() : variables.get(argument.cell());
                Table table = value == null ? null : value.table();
                if (table == null) {
                    continue;
                }
                int uses = usage.ofSlot(script.machines().get(machine).start(), Routine.slotOf(i, arguments.size()));
                String where =
                        "argument " + (i + 1) + " of " + start.target().name().text();
                String needed = Usage.conflict(uses, table);
                if (!needed.isEmpty()) {
                    throw argument.token()
                            .error(where + " is used as " + needed + ", but '"
                                    + argument.token().text() + "' is " + table.phrase());
                }
                if (argument.constant() != null && Usage.isWritten(uses)) {
                    throw argument.token()
                            .error(where + " is written to, so it must be a variable; declare one with 'var'");
                }
            }
        }
    }

    /** What each cell of the linked script stands for. */
    public List<String> cells() {
        return symbols.cells();
    }

    Symbols symbols() {
        return symbols;
    }

    /** Whether the linked script's cells would have had their order without being told. */
    boolean hasUsualCellOrder() {
        return usualCellOrder;
    }
}
