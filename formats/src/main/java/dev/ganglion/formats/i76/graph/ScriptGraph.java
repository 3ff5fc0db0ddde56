package dev.ganglion.formats.i76.graph;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Opcode;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.Names;
import dev.ganglion.formats.i76.script.Phrases;
import dev.ganglion.formats.i76.script.Printer;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Routine;
import dev.ganglion.formats.i76.script.Table;
import dev.ganglion.formats.i76.script.Usage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A script as a graph: machines lead to the first state of their routine, and rules lead from state to state. */
public final class ScriptGraph {
    /** A routine that very many machines start would otherwise repeat all their arguments on each of its rules. */
    private static final int MOST_MACHINES = 64;

    private final Program program;
    private final Script script;
    private final Names names;
    private final Phrases phrases;
    private final List<Graph.Entry> entries = new ArrayList<>();
    private final List<Graph.Node> nodes = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();

    private ScriptGraph(Program program) {
        this.program = program;
        script = program.script();
        names = program.names();
        phrases = new Phrases(program);
    }

    public static LinkGraph of(Program program) {
        ScriptGraph graph = new ScriptGraph(program);
        for (int i = 0; i < program.script().machines().size(); i++) {
            graph.machine(i);
        }
        program.routines().forEach(graph::routine);
        return new LinkGraph(graph.entries, graph.nodes, graph.links);
    }

    /** Where each machine is started and each state begins, in the text that the script was compiled from. */
    public static Map<String, Place> places(Program program, Context context) {
        Map<String, Place> places = new HashMap<>();
        for (int i = 0; i < program.script().machines().size(); i++) {
            places.put(program.names().machine(i), context.placeOf("machine", i));
        }
        for (Routine routine : program.routines()) {
            routine.states()
                    .forEach(state ->
                            places.put(program.nodeAt(state.address()), context.placeOf("code", state.address())));
        }
        return places;
    }

    /** The source of the whole script, or of the machine with this id. Empty for a state, which is shown as a graph. */
    public static Optional<String> listing(Script script, @Nullable String entry) {
        if (entry == null) {
            String text = Listing.of(script).text();
            return Optional.of(text.isBlank() ? "# This mission has no script.\n" : text);
        }
        Program program = Program.of(script);
        List<String> ids = program.names().machines();
        if (ids.contains(entry)) {
            return Optional.of(new Printer(program).sourceOf(ids.indexOf(entry)));
        }
        if (of(program).nodes().stream().noneMatch(node -> node.id().equals(entry))) {
            throw GanglionException.usage(Spelling.unknown("machine", entry, ids));
        }
        return Optional.empty();
    }

    private void machine(int index) {
        Script.Machine machine = script.machines().get(index);
        String id = names.machine(index);
        Routine routine = program.routineAt(machine.start());
        List<String> details = new ArrayList<>();
        Set<Term> terms = new LinkedHashSet<>();
        for (int i = 0; i < machine.cells().size(); i++) {
            int cell = machine.cells().get(i);
            String value = phrases.cell(cell, List.of());
            String parameter = routine == null
                    ? value
                    : names.slot(routine, Routine.slotOf(i, machine.cells().size()));
            if (!parameter.equals(value)) {
                details.add(parameter + " = " + value);
            }
            cellTerm(cell, terms);
        }
        entries.add(new Graph.Entry(id, id));
        nodes.add(new Graph.Node(
                id, Graph.Role.STATE, phrases.machine(machine, List.of()), details, List.copyOf(terms), ""));
        link(id, machine.start(), Graph.Kind.CONTROL, Condition.ALWAYS);
    }

    private void link(String from, int address, Graph.Kind kind, Condition condition) {
        if (program.routineAt(address) != null) {
            add(from, program.nodeAt(address), kind, condition, "", List.of());
        }
    }

    /** A script's links lie in its source code, so their ids are no paths of the named form. */
    private void add(String from, String to, Graph.Kind kind, Condition condition, String effect, List<Term> terms) {
        String slot = "rule " + counts.merge(from, 1, Integer::sum);
        links.add(new Link(
                from + "/" + slot,
                new Link.Port(from, slot, Link.Port.FLOW),
                new Link.Port(to, "", Link.Port.FLOW),
                kind,
                condition,
                effect,
                terms));
    }

    private void routine(Routine routine) {
        if (routine.isAssembly()) {
            assembly(routine);
            return;
        }
        boolean ends = false;
        for (Routine.State state : routine.states()) {
            String id = program.nodeAt(state.address());
            List<String> details = new ArrayList<>();
            if (!state.idle().is("null")) {
                details.add("idle: " + phrases.statement(routine, state.idle()));
            }
            List<Routine.Statement> own = new ArrayList<>();
            for (Routine.When rule : state.rules()) {
                ends |= rule.target() == Routine.END;
                own.addAll(Program.tests(rule.condition()));
                rule(routine, id, rule, details);
            }
            own.add(state.idle());
            if (state.idle().action() == null) {
                link(id, state.idle().target(), Graph.Kind.CONTROL, Condition.of(Condition.Kind.MOMENT, "idle"));
            }
            nodes.add(new Graph.Node(
                    id, Graph.Role.STATE, names.state(state.address()), details, terms(routine, own), ""));
        }
        if (ends) {
            nodes.add(new Graph.Node(program.endOf(routine), Graph.Role.OTHER, "end", List.of(), List.of(), ""));
        }
    }

    private void rule(Routine routine, String from, Routine.When rule, List<String> details) {
        String condition = phrases.condition(routine, rule.condition());
        Condition when = condition.equals("true") ? Condition.ALWAYS : Condition.of(Condition.Kind.TRUE, condition);
        boolean ends = rule.target() == Routine.END;
        for (Routine.Statement statement : rule.body()) {
            if (statement.action() == null) {
                link(from, statement.target(), Graph.Kind.CONTROL, when);
            }
        }
        List<Term> terms = terms(routine, rule.body());
        String effect = rule.body().stream()
                .map(statement -> phrases.statement(routine, statement))
                .collect(Collectors.joining("; "));
        if (!terms.isEmpty()) {
            details.add("to " + (ends ? "end" : names.state(rule.target())) + ": " + effect);
        }
        String to = ends ? program.endOf(routine) : program.nodeAt(rule.target());
        add(from, to, Graph.Kind.TRANSITION, when, effect, terms);
    }

    private void assembly(Routine routine) {
        String id = program.nodeAt(routine.start());
        List<String> details = routine.statements().stream()
                .filter(statement -> !statement.is("null"))
                .map(statement -> phrases.statement(routine, statement))
                .toList();
        nodes.add(new Graph.Node(id, Graph.Role.ACTION, "assembly", details, terms(routine, routine.statements()), ""));
        if (!List.of(Opcode.JMP, Opcode.YIELD, Opcode.RET)
                .contains(script.code().get(routine.end() - 1).opcode())) {
            link(id, routine.end(), Graph.Kind.TRANSITION, Condition.ALWAYS);
        }
        for (Instruction instruction : script.code().subList(routine.start(), routine.end())) {
            int target = instruction.operand();
            if (instruction.opcode().hasTarget() && (target < routine.start() || target >= routine.end())) {
                link(
                        id,
                        target,
                        instruction.opcode() == Opcode.CALL ? Graph.Kind.CONTROL : Graph.Kind.TRANSITION,
                        Condition.ALWAYS);
            }
        }
    }

    private List<Term> terms(Routine routine, List<Routine.Statement> statements) {
        Set<Term> terms = new LinkedHashSet<>();
        for (Routine.Statement statement : statements) {
            String action = statement.action();
            if (action != null && !statement.is("null") && !statement.is("true")) {
                terms.add(new Term(Term.Kind.CLASS, action));
            }
            for (int i = 0; i < statement.operands().size(); i++) {
                Routine.Operand operand = statement.operands().get(i);
                if (operand instanceof Routine.Literal literal) {
                    tableTerm(program.tableOf(routine, statement, i), literal.value(), terms);
                } else if (operand instanceof Routine.Slot slot) {
                    slotTerms(routine, slot.slot(), terms);
                }
            }
        }
        return List.copyOf(terms);
    }

    private void slotTerms(Routine routine, int slot, Set<Term> terms) {
        if (slot > 0 && slot <= routine.locals().size()) {
            Table table = Usage.table(program.usage().ofSlot(routine.start(), slot));
            routine.locals().get(slot - 1).ifPresent(value -> tableTerm(table, value, terms));
        }
        program.machinesOf(routine).stream()
                .limit(MOST_MACHINES)
                .forEach(machine -> cellTerm(Program.cellOf(machine, slot), terms));
    }

    private void cellTerm(int cell, Set<Term> terms) {
        String variable = names.variable(cell);
        if (variable != null) {
            terms.add(new Term(Term.Kind.VARIABLE, variable));
        }
        if (names.fixed(cell) != null) {
            tableTerm(Usage.table(program.usage().ofCell(cell)), script.cells().get(cell), terms);
        }
    }

    private void tableTerm(@Nullable Table table, int index, Set<Term> terms) {
        String id = names.id(table, index);
        if (id != null) {
            terms.add(
                    table == Table.CLIP
                            ? new Term(Term.Kind.CLIP, Ids.withoutRepeat(id))
                            : new Term(Term.Kind.VALUE, id));
        }
    }
}
