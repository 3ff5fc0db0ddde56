package dev.ganglion.formats.i76.sim;

import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.VirtualMachine;
import dev.ganglion.formats.i76.script.Phrases;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Routine;
import dev.ganglion.formats.i76.script.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Puts what the virtual machine does into words, with names beside numbers. */
final class Narrator {
    private static final int REMEMBERED = 10_000;

    /** A call for people, and the keys that a mission adds to its event. */
    record Account(String text, Mapping more) {}

    private record Done(int machine, int address, List<Integer> arguments, OptionalInt written) {}

    private final Map<Done, Account> accounts = new HashMap<>();
    final Program program;
    private final Phrases phrases;
    private final Objectives objectives;
    private final Map<Integer, List<@Nullable Table>> tables = new HashMap<>();
    private final Map<Integer, List<Routine.Operand>> statements = new HashMap<>();
    private final Set<Integer> called = new HashSet<>();

    Narrator(Program program, Objectives objectives) {
        this.program = program;
        this.phrases = new Phrases(program);
        this.objectives = objectives;
        for (Routine routine : program.routines()) {
            for (Routine.Statement statement : routine.statements()) {
                List<@Nullable Table> kinds = new ArrayList<>();
                for (int i = 0; i < statement.operands().size(); i++) {
                    kinds.add(program.tableOf(routine, statement, i));
                }
                tables.put(statement.address(), kinds);
                statements.put(statement.address(), statement.operands());
                if (statement.action() == null) {
                    called.add(statement.target());
                }
            }
        }
    }

    private @Nullable Table tableOf(VirtualMachine.Call call, int argument) {
        Table table = Table.of(call.action().kindOf(argument));
        List<@Nullable Table> inferred = tables.getOrDefault(call.address(), List.of());
        return table != null || argument >= inferred.size() ? table : inferred.get(argument);
    }

    List<World.Argument> arguments(VirtualMachine.Call call) {
        List<World.Argument> arguments = new ArrayList<>();
        for (int value : call.arguments()) {
            String label = program.names().id(tableOf(call, arguments.size()), value);
            arguments.add(new World.Argument("", Value.of(value), label == null ? "" : label));
        }
        return arguments;
    }

    /** A waiting machine makes the same calls in every frame, so their accounts are kept. */
    Account account(VirtualMachine.Call call, OptionalInt written) {
        if (accounts.size() > REMEMBERED) {
            accounts.clear();
        }
        return accounts.computeIfAbsent(
                new Done(call.machine(), call.address(), call.arguments(), written),
                done -> new Account(
                        text(call, written),
                        Mapping.builder()
                                .put("args", Sequence.of(call.arguments(), argument -> Scalar.of((int) argument)))
                                .put("written", written.isPresent() ? Scalar.of(written.getAsInt()) : Scalar.NULL)
                                .put("machine", call.machine())
                                .put("address", call.address())
                                .build()));
    }

    /** As in {@code isDead(taurus=1)}, or {@code inc(wrecked -> 2)} for what is written. */
    private String text(VirtualMachine.Call call, OptionalInt written) {
        StringJoiner text = new StringJoiner(", ", call.action().name() + "(", ")");
        for (int i = 0; i < call.arguments().size(); i++) {
            Table table = tableOf(call, i);
            boolean output = written.isPresent() && call.action().kindOf(i).isWritten();
            int before = call.arguments().get(i);
            String variable = variable(call, i);
            if (output) {
                text.add((variable + " -> " + value(table, written.getAsInt())).strip());
            } else {
                boolean named = variable.isEmpty() || program.names().id(table, before) != null;
                text.add(named ? value(table, before) : variable + "=" + before);
            }
        }
        return text.toString();
    }

    /** The variable behind an argument, by its shared name where the machine itself passed it; else empty. */
    private String variable(VirtualMachine.Call call, int argument) {
        List<Routine.Operand> operands = statements.getOrDefault(call.address(), List.of());
        Routine routine = program.routineAt(call.address());
        if (routine == null
                || routine.isAssembly()
                || argument >= operands.size()
                || !(operands.get(argument) instanceof Routine.Slot slot)) {
            return "";
        }
        Script.Machine machine = program.script().machines().get(call.machine());
        boolean own = machine.start() == routine.start() && !called.contains(routine.start());
        String shared = own ? program.names().variable(Program.cellOf(machine, slot.slot())) : null;
        return shared != null ? shared : program.names().slot(routine, slot.slot());
    }

    private String value(@Nullable Table table, int value) {
        return program.names().id(table, value) == null
                ? Integer.toString(value)
                : phrases.value(table, value) + "=" + value;
    }

    /** What a call means for the objectives or the mission's end, if anything. */
    Optional<Event> note(int tick, String node, VirtualMachine.Call call) {
        String name = call.action().name();
        int first = call.arguments().isEmpty() ? 0 : call.arguments().get(0);
        return switch (name) {
            case "success", "fail", "reveal" -> {
                String verb = name.equals("success") ? " achieved" : name.equals("fail") ? " failed" : " revealed";
                String message = Objectives.text(objectives.goals(), first);
                yield note(tick, "objective", node, name, "objective " + first + verb, message);
            }
            case "successAll" -> note(tick, "ending", node, name, "the mission will be won in " + first + " s", "");
            case "failAll", "failAllObj" -> {
                String message = name.equals("failAll")
                        ? ""
                        : Objectives.text(
                                objectives.failures(), call.arguments().get(1));
                yield note(tick, "ending", node, name, "the mission will be lost in " + first + " s", message);
            }
            default -> Optional.empty();
        };
    }

    private static Optional<Event> note(int tick, String kind, String node, String name, String text, String message) {
        Mapping more =
                Mapping.builder().putUnlessEmpty("message", Scalar.of(message)).build();
        return Optional.of(
                new Event.Note(tick, kind, node, name, message.isEmpty() ? text : text + ": " + message, more));
    }
}
