package dev.ganglion.formats.exb.vm;

import dev.ganglion.core.graph.Term;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.Signature;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What an expression uses, found without running it. Each list is in the order of first use, with no repeats. */
public final class Uses {
    /** An input or output of an Element_Expression node, by its index within its type. */
    public record Port(boolean output, ExbType type, int index) {
        /** The port of an operand in a user area. For a component, that is the vector. */
        public static Port of(Operand.Location at, ExbType type) {
            boolean output = at.area() == Area.USER_OUT;
            return at.isComponent(type)
                    ? new Port(output, ExbType.VECTOR3F, at.vectorIndex())
                    : new Port(output, type, at.address());
        }
    }

    /** The most instructions that may lie between a blackboard index and the call that takes it. */
    private static final int REACH = 16;

    private Uses() {}

    /** A stand-in for a signature that cannot be parsed, whose arguments are therefore unknown. */
    static Signature opaque(String text, ExbType result) {
        int open = text.lastIndexOf('(');
        return new Signature(open > 0 ? text.substring(0, open) : text, false, result, List.of());
    }

    /** The functions that it calls, but for those that read the blackboard. */
    public static List<Signature> functions(Expression expression) {
        Set<Signature> found = new LinkedHashSet<>();
        for (Instruction step : expression.instructions()) {
            if (step.b() instanceof Operand.Callee callee) {
                found.add(Signature.parse(callee.signature()).orElseGet(() -> opaque(callee.signature(), step.type())));
            }
        }
        found.removeIf(Functions::readsBlackboard);
        return List.copyOf(found);
    }

    /** The functions that it may {@linkplain ExbHost#ask ask} the world for. See {@link Functions#fallback}. */
    public static List<Signature> questions(Expression expression) {
        return functions(expression).stream().filter(Functions::needsGame).toList();
    }

    /** The blackboard entries that it reads by a constant index, which may be out of range. */
    public static List<BlackboardNames.Slot> blackboard(Expression expression) {
        return Stream.of(expression.setup(), expression.main())
                .flatMap(routine -> blackboardIndices(routine).values().stream())
                .distinct()
                .toList();
    }

    /** The instructions of a routine whose constant is a blackboard index, by their numbers. */
    public static Map<Integer, BlackboardNames.Slot> blackboardIndices(List<Instruction> routine) {
        Map<Integer, BlackboardNames.Slot> found = new LinkedHashMap<>();
        Set<Integer> targets = new HashSet<>();
        for (Instruction step : routine) {
            if (step.b() instanceof Operand.Target target) {
                targets.add(target.instruction());
            }
        }
        for (int call = 0; call < routine.size(); call++) {
            Optional<Signature> reader = routine.get(call).b() instanceof Operand.Callee callee
                    ? Signature.parse(callee.signature()).filter(Functions::readsBlackboard)
                    : Optional.empty();
            int store = reader.isPresent() ? indexStore(routine, call, targets) : -1;
            if (store >= 0 && routine.get(store).b() instanceof Operand.Literal index) {
                found.put(
                        store,
                        new BlackboardNames.Slot(
                                reader.orElseThrow().result().blackboardType(),
                                index.value().asInt()));
            }
        }
        return found;
    }

    /** The instruction that alone sets a call's int argument, or -1. */
    private static int indexStore(List<Instruction> routine, int call, Set<Integer> targets) {
        Operand.Location argument = (Operand.Location) routine.get(call).a();
        for (int i = call - 1; i >= Math.max(0, call - REACH) && !targets.contains(i + 1); i--) {
            Instruction step = routine.get(i);
            if (step.opcode() == Opcode.STR
                    && step.type() == ExbType.INT
                    && step.a().equals(argument)) {
                return i;
            }
            if (step.opcode().isJump()
                    || step.opcode() == Opcode.END
                    || overlaps(step.a(), step.type(), argument)
                    || overlaps(step.b(), step.typeOfB(), argument)) {
                break;
            }
        }
        return -1;
    }

    private static boolean overlaps(Operand operand, ExbType type, Operand.Location word) {
        return operand instanceof Operand.Location at
                && at.area() == word.area()
                && at.address() < word.address() + 4
                && word.address() < at.address() + type.size();
    }

    /** The inputs and outputs of its node that it touches, which may be out of range. */
    public static List<Port> ports(Expression expression) {
        Set<Port> found = new LinkedHashSet<>();
        for (Instruction step : expression.instructions()) {
            if (step.b() instanceof Operand.Location at && at.area().isUser()) {
                found.add(Port.of(at, step.typeOfB()));
            }
            if (step.a() instanceof Operand.Location at && at.area().isUser()) {
                found.add(Port.of(at, step.typeOfA()));
            }
        }
        return List.copyOf(found);
    }

    /** Whether it reads the value that feeds it. */
    public static boolean input(Expression expression) {
        return expression.instructions().stream()
                .flatMap(step -> Stream.of(step.a(), step.b()))
                .anyMatch(operand -> operand instanceof Operand.Location at && at.area() == Area.IN);
    }

    /** For a graph's node: blackboard entries as variables, functions as classes, and strings as values. */
    public static List<Term> terms(Expression expression, Blackboard blackboard) {
        Set<Term> terms = new LinkedHashSet<>();
        for (BlackboardNames.Slot slot : blackboard(expression)) {
            blackboard
                    .entry(slot.type(), slot.index())
                    .ifPresent(entry -> terms.add(new Term(Term.Kind.VARIABLE, entry.name())));
        }
        functions(expression).forEach(function -> terms.add(new Term(Term.Kind.CLASS, function.name())));
        for (Instruction step : expression.instructions()) {
            if (step.b() instanceof Operand.Literal literal && literal.value() instanceof Value.Str text) {
                terms.add(new Term(Term.Kind.VALUE, text.value()));
            }
        }
        return List.copyOf(terms);
    }
}
