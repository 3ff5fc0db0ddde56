package dev.ganglion.formats.i76.script;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Opcode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects instructions, and fills in addresses once all routines and labels are known. */
final class Emitter {
    /**
     * A routine, as far as its users need to know it.
     *
     * @param parameters their number; -1 for assembly, which does not say
     * @param labels the addresses of its labels or states
     */
    record Entry(int start, int parameters, Map<String, Integer> labels) {}

    /**
     * An address in the source: a number, {@code name} or {@code routine.label}.
     *
     * @param labels those that a bare name may be, before it is taken for a routine
     */
    record Target(Tokens.Token name, Tokens.@Nullable Token label, int number, Map<String, Integer> labels) {
        static Target read(Tokens tokens, Map<String, Integer> labels) {
            Tokens.Token name = tokens.peek();
            if (name.type() == Tokens.Type.NUMBER) {
                return new Target(name, null, tokens.number("an address"), labels);
            }
            tokens.name("the name of a routine or a label");
            return new Target(name, tokens.skip(".") ? tokens.name("a label") : null, 0, labels);
        }
    }

    /** A target, and the number of arguments that it is given; -1 if that is not to be checked. */
    private record Use(int address, Target target, int arguments) {}

    private final List<Instruction> code = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final Map<String, Entry> routines = new LinkedHashMap<>();
    private final List<Use> uses = new ArrayList<>();

    int here() {
        return code.size();
    }

    /** Adds an instruction and gives its address. */
    int emit(Opcode opcode, int operand, Tokens.Token source) {
        return emit(Instruction.of(opcode, operand), source);
    }

    int emit(Instruction instruction, Tokens.Token source) {
        Limits.check(here(), Limits.BINARY / 8, "instructions in one script", source.place());
        code.add(instruction);
        places.add(source.place());
        return here() - 1;
    }

    void emit(Opcode opcode, Target target, int arguments) {
        uses.add(new Use(emit(opcode, 0, target.name()), target, arguments));
    }

    void patch(int address, int operand) {
        code.set(address, new Instruction(code.get(address).number(), operand));
    }

    void define(Tokens.Token name, Entry entry) {
        if (routines.putIfAbsent(name.text(), entry) != null) {
            throw name.error("there is a routine '" + name.text() + "' already; give this one another name");
        }
    }

    /** The address of a target. Unless {@code arguments} is -1, a routine must take that many. */
    int resolve(Target target, int arguments) {
        String name = target.name().text();
        if (target.name().type() == Tokens.Type.NUMBER) {
            return target.number();
        }
        Tokens.Token label = target.label();
        Integer near = label == null ? target.labels().get(name) : null;
        if (near != null) {
            return near;
        }
        Entry routine = routines.get(name);
        if (routine == null) {
            Set<String> known = new LinkedHashSet<>(target.labels().keySet());
            known.addAll(routines.keySet());
            throw target.name().error(Spelling.unknown(target.labels().isEmpty() ? "routine" : "label", name, known));
        }
        if (label != null) {
            Integer far = routine.labels().get(label.text());
            if (far == null) {
                throw label.error(
                        Spelling.unknown("label", label.text(), routine.labels().keySet()));
            }
            return far;
        }
        if (arguments >= 0 && routine.parameters() >= 0 && arguments != routine.parameters()) {
            throw target.name().error(name + " takes " + count(routine.parameters()) + ", found " + arguments);
        }
        return routine.start();
    }

    static String count(int arguments) {
        return arguments == 1 ? "1 argument" : arguments + " arguments";
    }

    List<Instruction> link() {
        uses.forEach(use -> patch(use.address(), resolve(use.target(), use.arguments())));
        return code;
    }

    List<Place> places() {
        return places;
    }
}
