package dev.ganglion.formats.i76.script;

import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Script;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spells the values, statements and conditions of a program. */
public final class Phrases {
    private final Program program;
    private final Names names;
    private final Set<String> entities;
    private final Set<String> paths;
    private final Map<Integer, String> labels = new HashMap<>();

    public Phrases(Program program) {
        this.program = program;
        names = program.names();
        entities = new HashSet<>(names.ids(Table.ENTITY));
        paths = new HashSet<>(names.ids(Table.PATH));
        BitSet targets = new BitSet();
        List<Instruction> code = program.script().code();
        for (Instruction instruction : code) {
            if (instruction.opcode().hasTarget() && instruction.operand() >= 0 && instruction.operand() < code.size()) {
                targets.set(instruction.operand());
            }
        }
        for (Routine routine : program.routines()) {
            int count = 0;
            for (int address = routine.start() + 1; routine.isAssembly() && address < routine.end(); address++) {
                if (targets.get(address)) {
                    labels.put(address, "L" + ++count);
                }
            }
        }
    }

    /** The label of an address in assembly, if anything jumps there. */
    @Nullable
    String label(int address) {
        return labels.get(address);
    }

    /** An address as seen from a routine. */
    public String target(@Nullable Routine from, int address) {
        Routine holder = program.routineAt(address);
        String label = labels.get(address);
        if (holder == null || (label == null && holder.start() != address)) {
            return Integer.toString(address);
        }
        if (label == null) {
            return names.routine(holder);
        }
        return from != null && from.start() == holder.start() ? label : names.routine(holder) + "." + label;
    }

    /** A number, or the name of the table's entry if there is one. */
    public String value(@Nullable Table table, int value) {
        return value(table, value, List.of());
    }

    /** The same where variables of these names hide labels. */
    String value(@Nullable Table table, int value, Collection<String> hiding) {
        String id = names.id(table, value);
        if (id == null) {
            return Integer.toString(value);
        }
        if (table == Table.CLIP) {
            return Tokens.spellClip(id);
        }
        boolean ambiguous = hiding.contains(id) || (entities.contains(id) && paths.contains(id));
        return (ambiguous ? table + "." : "") + Tokens.spellLabel(id);
    }

    /** An action's name, quoted unless the game knows it, since it could be anything. */
    static String actionName(String name) {
        return Action.named(name).isPresent() ? name : Tokens.quote(name, '`');
    }

    public String statement(Routine routine, Routine.Statement statement) {
        List<Routine.Operand> operands = statement.operands();
        String action = statement.action();
        if (statement.is("true") && operands.isEmpty()) {
            return "true";
        }
        String head = action == null ? "call " + target(null, statement.target()) : actionName(action);
        StringJoiner text = new StringJoiner(", ", head + (isSound(statement) ? "(" : "!("), ")");
        for (int i = 0; i < operands.size(); i++) {
            text.add(
                    operands.get(i) instanceof Routine.Literal literal
                            ? value(
                                    program.tableOf(routine, statement, i),
                                    literal.value(),
                                    names.slots(routine).values())
                            : names.slot(routine, ((Routine.Slot) operands.get(i)).slot()));
        }
        return text.toString();
    }

    /** Whether the compiler takes a statement without the {@code !} that turns its checks off. */
    private boolean isSound(Routine.Statement statement) {
        List<Routine.Operand> operands = statement.operands();
        if (statement.action() == null) {
            return takes(statement.target(), operands.size())
                    && operands.stream().allMatch(Routine.Slot.class::isInstance);
        }
        Action action = statement.known().orElse(null);
        return action != null
                && action.takes(operands.size())
                && IntStream.range(0, operands.size())
                        .noneMatch(i -> action.kindOf(i).isWritten() && operands.get(i) instanceof Routine.Literal);
    }

    private boolean takes(int address, int arguments) {
        Routine callee = program.routineAt(address);
        return callee == null || callee.isAssembly() || callee.parameters() == arguments;
    }

    public String condition(Routine routine, Routine.Condition condition) {
        StringBuilder text = new StringBuilder();
        append(text, routine, condition, false);
        return text.toString();
    }

    private void append(StringBuilder text, Routine routine, Routine.Condition condition, boolean bracket) {
        if (condition instanceof Routine.Pair pair) {
            text.append(bracket ? "(" : "");
            append(text, routine, pair.left(), pair.both() || isEither(pair.left()));
            text.append(pair.both() ? " and " : " or ");
            append(text, routine, pair.right(), pair.both() && isEither(pair.right()));
            text.append(bracket ? ")" : "");
        } else if (condition instanceof Routine.Not not) {
            append(text.append("not "), routine, not.inner(), true);
        } else {
            text.append(statement(routine, ((Routine.Ask) condition).test()));
        }
    }

    private static boolean isEither(Routine.Condition condition) {
        return condition instanceof Routine.Pair pair && !pair.both();
    }

    /** A cell as a machine's argument. {@code hiding} are the names of the shared variables. */
    public String cell(int cell, Collection<String> hiding) {
        String variable = names.variable(cell);
        List<Integer> cells = program.script().cells();
        if (variable != null || cell < 0 || cell >= cells.size()) {
            return variable != null ? variable : "@" + cell;
        }
        return value(Usage.table(program.usage().ofCell(cell)), cells.get(cell), hiding);
    }

    /** A machine as it is written after {@code start}, without its tail. */
    public String machine(Script.Machine machine, Collection<String> hiding) {
        String head = target(null, machine.start())
                + (takes(machine.start(), machine.cells().size()) ? "(" : "!(");
        return machine.cells().stream().map(cell -> cell(cell, hiding)).collect(Collectors.joining(", ", head, ")"));
    }
}
