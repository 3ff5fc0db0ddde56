package dev.ganglion.formats.i76.script;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What everything in a program is called: by its author if the source is known, and otherwise by {@link Naming}. */
public final class Names {
    private final Program program;
    private final Symbols given;
    private final boolean steady;
    private final Map<Table, List<String>> ids = new EnumMap<>(Table.class);
    private final Map<Integer, String> routines = new HashMap<>();
    private final Map<Integer, String> states = new HashMap<>();
    private final Map<Integer, Map<Integer, String>> slots = new HashMap<>();
    private final Map<Integer, String> cells = new LinkedHashMap<>();
    private final List<String> machines;

    /**
     * Names a program.
     *
     * @param steady whether a parameter is named for what its first machine passes, even if others pass something else,
     *     so that starting one more machine does not change the routine's source
     */
    Names(Program program, Symbols given, boolean steady) {
        this.program = program;
        this.given = given;
        this.steady = steady;
        for (Table table : Table.values()) {
            ids.put(table, table.ids(program.script()));
        }
        Naming naming = new Naming();
        given.routines().values().forEach(naming::reserve);
        for (Routine routine : program.routines()) {
            String name = given.routines().get(routine.start());
            routines.put(routine.start(), name != null ? name : nameRoutine(routine, naming));
            nameStates(routine);
            nameSlots(routine);
        }
        Ids machineIds = new Ids();
        machines = program.script().machines().stream()
                .map(machine -> machineIds.next(routines.getOrDefault(machine.start(), "nowhere")))
                .toList();
        nameCells();
    }

    public List<String> ids(Table table) {
        return Objects.requireNonNull(ids.get(table));
    }

    /** The id of a table's entry; null if there is no table or no such entry. */
    public @Nullable String id(@Nullable Table table, int index) {
        return table != null && index >= 0 && index < ids(table).size()
                ? ids(table).get(index)
                : null;
    }

    public String routine(Routine routine) {
        return Objects.requireNonNull(routines.get(routine.start()));
    }

    /** The name, within its routine, of the state at an address. */
    public String state(int address) {
        return Objects.requireNonNull(states.get(address));
    }

    /** The id of a machine: its routine's name, with {@code #2} for the routine's second machine. */
    public String machine(int index) {
        return machines.get(index);
    }

    public List<String> machines() {
        return machines;
    }

    public String slot(Routine routine, int slot) {
        return slots(routine).getOrDefault(slot, "slot" + slot);
    }

    Map<Integer, String> slots(Routine routine) {
        return slots.getOrDefault(routine.start(), Map.of());
    }

    /** The shared variables by their cells, in order of first use. Cells that only hold a name are none. */
    public Map<Integer, String> variables() {
        Map<Integer, String> variables = new LinkedHashMap<>(cells);
        variables.values().removeIf(Symbols::isConstant);
        return variables;
    }

    /** The variable's name; null if the cell is a constant or does not exist. */
    public @Nullable String variable(int cell) {
        String key = cells.get(cell);
        return key == null || Symbols.isConstant(key) ? null : key;
    }

    /** The key of each cell, as the compiler takes them. */
    List<String> cellKeys() {
        return List.copyOf(new TreeMap<>(cells).values());
    }

    /** The entity, path or clip that a cell always holds; else null. */
    public @Nullable String fixed(int cell) {
        int uses = program.usage().ofCell(cell);
        boolean exists = cell >= 0 && cell < program.script().cells().size();
        return exists && !Usage.isWritten(uses)
                ? id(Usage.table(uses), program.script().cells().get(cell))
                : null;
    }

    private String fixedArguments(Script.Machine machine) {
        return machine.cells().stream().map(cell -> String.valueOf(fixed(cell))).collect(Collectors.joining(","));
    }

    private String nameRoutine(Routine routine, Naming naming) {
        Optional<Routine.Statement> telling = Naming.telling(routine.statements());
        String verb = telling.map(Routine.Statement::action).orElse("nothing");
        List<Script.Machine> users = program.machinesOf(routine);
        if (users.isEmpty()) {
            return naming.next(Naming.withDigest(verb, Naming.fingerprint(routine)));
        }
        Script.Machine first = users.get(0);
        Stream<String> tested = telling.stream().flatMap(statement -> subjects(routine, statement, first).stream());
        String subject = Stream.concat(tested, first.cells().stream().map(this::fixed))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("script");
        return naming.next(Naming.identifier(subject) + "_" + verb, fixedArguments(first));
    }

    /** The entities, paths and clips that a machine gives a statement. */
    private List<String> subjects(Routine routine, Routine.Statement statement, Script.Machine machine) {
        List<String> subjects = new ArrayList<>();
        for (int i = 0; i < statement.operands().size(); i++) {
            Routine.Operand operand = statement.operands().get(i);
            String id = operand instanceof Routine.Literal literal
                    ? id(program.tableOf(routine, statement, i), literal.value())
                    : fixed(Program.cellOf(machine, ((Routine.Slot) operand).slot()));
            if (id != null) {
                subjects.add(id);
            }
        }
        return subjects;
    }

    private void nameStates(Routine routine) {
        Naming naming = new Naming();
        for (Routine.State state : routine.states()) {
            String name = given.states().get(state.address());
            states.put(state.address(), naming.next(name != null ? name : Naming.state(state)));
        }
    }

    private void nameSlots(Routine routine) {
        Naming naming = new Naming();
        Map<Integer, String> named = new HashMap<>(given.slots().getOrDefault(routine.start(), Map.of()));
        for (int slot = Routine.slotOf(0, routine.parameters());
                slot <= routine.locals().size();
                slot++) {
            if (slot != -1 && slot != 0 && !named.containsKey(slot)) {
                String passed = passed(routine, slot);
                String word = Usage.word(program.usage().ofSlot(routine.start(), slot));
                named.put(slot, naming.next(passed != null ? Naming.identifier(passed) : word));
            }
        }
        slots.put(routine.start(), named);
    }

    /** The entity, path or clip that a parameter stands for in every machine. */
    private @Nullable String passed(Routine routine, int slot) {
        List<Script.Machine> users = program.machinesOf(routine);
        String first = users.isEmpty() ? null : fixed(Program.cellOf(users.get(0), slot));
        boolean agreed = first == null
                || steady
                || users.stream().allMatch(machine -> first.equals(fixed(Program.cellOf(machine, slot))));
        return agreed ? first : null;
    }

    private void nameCells() {
        Script script = program.script();
        Naming naming = new Naming();
        Set<String> constants = new HashSet<>();
        for (Script.Machine machine : script.machines()) {
            for (int i = 0; i < machine.cells().size(); i++) {
                int cell = machine.cells().get(i);
                if (cell < 0 || cell >= script.cells().size() || cells.containsKey(cell)) {
                    continue;
                }
                int uses = program.usage().ofCell(cell);
                String fixed = fixed(cell);
                String constant = Symbols.constant(Usage.table(uses), String.valueOf(fixed));
                String firstUse = routines.get(machine.start()) + "(" + fixedArguments(machine) + ")" + i;
                boolean isConstant = fixed != null && constants.add(constant);
                cells.put(cell, isConstant ? constant : naming.next(Naming.withDigest(Usage.word(uses), firstUse)));
            }
        }
        IntStream.range(0, script.cells().size())
                .filter(cell -> !cells.containsKey(cell))
                .boxed()
                .sorted(Comparator.comparing(script.cells()::get))
                .forEach(cell -> cells.put(cell, naming.next("unused")));
        for (int cell = 0; cell < given.cells().size(); cell++) {
            cells.put(cell, given.cells().get(cell));
        }
    }
}
