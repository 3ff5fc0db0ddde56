package dev.ganglion.formats.i76.script;

import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Opcode;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a program as source code, or as an annotated list of instructions. */
public final class Printer {
    private static final int WIDTH = 110;

    private final Program program;
    private final Script script;
    private final Names names;
    private final Phrases phrases;
    private final Set<String> variableNames;

    public Printer(Program program) {
        this.program = program;
        script = program.script();
        names = program.names();
        phrases = new Phrases(program);
        variableNames = new HashSet<>(names.variables().values());
    }

    Parts parts() {
        return parts(cell -> true, routine -> true, machine -> true);
    }

    /** The source of one machine: its variables, its routine and those that this reaches, and its start. */
    public String sourceOf(int machine) {
        Script.Machine entry = script.machines().get(machine);
        Set<Integer> reached = new HashSet<>();
        Deque<Integer> left = new ArrayDeque<>(List.of(entry.start()));
        while (!left.isEmpty()) {
            Routine routine = program.routineAt(left.pop());
            if (routine != null && reached.add(routine.start())) {
                script.code().subList(routine.start(), routine.end()).stream()
                        .filter(instruction -> instruction.opcode().hasTarget())
                        .forEach(instruction -> left.push(instruction.operand()));
            }
        }
        return parts(entry.cells()::contains, reached::contains, index -> index == machine)
                .text();
    }

    private Parts parts(IntPredicate showsCell, IntPredicate showsRoutine, IntPredicate showsMachine) {
        Map<String, String> variables = new LinkedHashMap<>();
        names.variables().forEach((cell, name) -> {
            if (showsCell.test(cell)) {
                variables.put(
                        name,
                        phrases.value(
                                Usage.table(program.usage().ofCell(cell)),
                                script.cells().get(cell)));
            }
        });
        Map<String, String> routines = new LinkedHashMap<>();
        for (Routine routine : program.routines()) {
            if (showsRoutine.test(routine.start())) {
                routines.put(names.routine(routine), routine.isAssembly() ? assembly(routine) : source(routine));
            }
        }
        List<String> machines = IntStream.range(0, script.machines().size())
                .filter(showsMachine)
                .mapToObj(index -> machine(script.machines().get(index)))
                .toList();
        return new Parts(variables, routines, machines);
    }

    private String machine(Script.Machine machine) {
        List<Integer> tail = machine.tail();
        StringJoiner words = new StringJoiner(", ", " tail(", ")").setEmptyValue("");
        for (int from = 0; from < tail.size(); ) {
            int word = tail.get(from);
            int to = from;
            while (to < tail.size() && tail.get(to) == word) {
                to++;
            }
            String number = word == (short) word ? Integer.toString(word) : "0x" + Integer.toHexString(word);
            words.add(to - from > 1 ? number + " * " + (to - from) : number);
            from = to;
        }
        return phrases.machine(machine, variableNames) + words;
    }

    private String source(Routine routine) {
        StringBuilder out = new StringBuilder(IntStream.range(0, routine.parameters())
                .mapToObj(i -> names.slot(routine, Routine.slotOf(i, routine.parameters())))
                .collect(Collectors.joining(", ", "routine " + names.routine(routine) + "(", "):\n")));
        for (int slot = 1; slot <= routine.locals().size(); slot++) {
            Table table = Usage.table(program.usage().ofSlot(routine.start(), slot));
            out.append("  local ").append(names.slot(routine, slot));
            routine.locals().get(slot - 1).ifPresent(value -> out.append(" = ").append(phrases.value(table, value)));
            out.append('\n');
        }
        for (Routine.State state : routine.states()) {
            out.append("  state ").append(names.state(state.address())).append(":\n");
            state.rules().forEach(rule -> out.append(rule(routine, rule)).append('\n'));
            if (!state.idle().is("null") || !state.idle().operands().isEmpty()) {
                out.append("    idle: ")
                        .append(phrases.statement(routine, state.idle()))
                        .append('\n');
            }
        }
        return out.toString();
    }

    private String rule(Routine routine, Routine.When rule) {
        String head = "    when " + phrases.condition(routine, rule.condition()) + ":";
        List<String> steps = new ArrayList<>();
        rule.body().forEach(statement -> steps.add(phrases.statement(routine, statement)));
        steps.add(rule.target() == Routine.END ? "end" : "-> " + names.state(rule.target()));
        String line = head + " " + String.join("; ", steps);
        return line.length() <= WIDTH ? line : head + "\n      " + String.join("\n      ", steps);
    }

    private String assembly(Routine routine) {
        StringBuilder out = new StringBuilder("assembly " + names.routine(routine) + ":\n");
        Map<Integer, String> pushed = namedLiterals(routine);
        for (int address = routine.start(); address < routine.end(); address++) {
            String label = phrases.label(address);
            out.append(label == null ? "" : "  " + label + ":\n");
            Instruction instruction = script.code().get(address);
            String operand = instruction.opcode().hasTarget()
                    ? phrases.target(routine, instruction.operand())
                    : pushed.get(address);
            out.append("    ").append(instruction(instruction, operand)).append('\n');
        }
        return out.toString();
    }

    /** The names of the entities, paths and clips that a routine pushes, by address. */
    private Map<Integer, String> namedLiterals(Routine routine) {
        Map<Integer, String> pushed = new HashMap<>();
        for (Routine.Statement statement : routine.statements()) {
            for (int i = 0; i < statement.operands().size(); i++) {
                Table table = program.tableOf(routine, statement, i);
                if (table != null && statement.operands().get(i) instanceof Routine.Literal literal) {
                    pushed.put(literal.address(), phrases.value(table, literal.value()));
                }
            }
        }
        return pushed;
    }

    private String instruction(Instruction instruction, @Nullable String spelt) {
        int operand = instruction.operand();
        List<String> actions = script.actions();
        Opcode opcode = instruction.opcode();
        if (opcode == Opcode.UNKNOWN) {
            return "op " + instruction.number() + " " + operand;
        }
        if (opcode == Opcode.NOT && operand == 0) {
            return "not";
        }
        if (opcode == Opcode.ACTION
                && operand >= 0
                && operand < actions.size()
                && Decompiler.isFirstOfItsName(actions, operand)) {
            String name = actions.get(operand);
            return "action " + Phrases.actionName(name) + (Action.named(name).isPresent() ? "" : "!");
        }
        return opcode + " " + (spelt != null ? spelt : Integer.toString(operand));
    }

    /** Every instruction with its address, and what it means. */
    public String annotated() {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < script.machines().size(); i++) {
            Script.Machine machine = script.machines().get(i);
            out.append("machine " + i + " at " + machine.start() + ", cells " + machine.cells() + ": ");
            out.append(machine(machine)).append('\n');
        }
        for (int cell = 0; cell < script.cells().size(); cell++) {
            out.append("cell " + cell + " = " + script.cells().get(cell) + ": ");
            out.append(phrases.cell(cell, variableNames)).append('\n');
        }
        program.routines().forEach(routine -> annotate(routine, out));
        return out.toString();
    }

    private void annotate(Routine routine, StringBuilder out) {
        out.append('\n').append(names.routine(routine)).append(":\n");
        Map<Integer, String> notes = namedLiterals(routine);
        routine.statements().forEach(each -> notes.put(each.address(), phrases.statement(routine, each)));
        for (int address = routine.start(); address < routine.end(); address++) {
            String label = program.isState(address) ? "state " + names.state(address) : phrases.label(address);
            out.append(label == null ? "" : "  " + label + ":\n");
            Instruction instruction = script.code().get(address);
            int operand = instruction.operand();
            String note = switch (instruction.opcode()) {
                case ARGREF, ARGSLOT, PUSHREF, PUSHSLOT -> names.slots(routine).get(operand);
                case JMP, JZ, YIELD -> program.isState(operand) ? names.state(operand) : phrases.label(operand);
                default -> notes.get(address);
            };
            String line = String.format(Locale.ROOT, "  %6d  %-24s", address, instruction(instruction, null));
            out.append(note == null ? line.stripTrailing() : line + " # " + note)
                    .append('\n');
        }
    }
}
