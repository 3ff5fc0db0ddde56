package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.Signature;
import dev.ganglion.formats.exb.vm.Arithmetic;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns instructions back into a program. What it cannot follow exactly is {@link NotRaisable}. */
final class Raiser {
    /** Longer routines stay listings, which keeps the work in step with the size of a file. */
    private static final int MOST_INSTRUCTIONS = 2000;
    /** Below the parser's limit, so that whatever is raised can be read. */
    private static final int DEEPEST = 100;

    private static final Comparator<Operand.Location> IN_MEMORY_ORDER =
            Comparator.comparing(Operand.Location::area).thenComparing(Operand.Location::address);

    private final Expression expression;
    private final Scope scope;
    private final Map<Operand.Location, Formula.Variable> kept = new TreeMap<>(IN_MEMORY_ORDER);
    private List<Instruction> routine = List.of();
    private List<BitSet> live = List.of();
    /** The words that are read after the instruction being raised, its own result among them. */
    private BitSet liveAfter = new BitSet();

    private int variables;

    private Raiser(Expression expression, Scope scope) {
        this.expression = expression;
        this.scope = scope;
    }

    static Optional<Program> raise(Expression expression, Scope scope) {
        try {
            return Optional.of(new Raiser(expression, scope).program());
        } catch (NotRaisable e) {
            return Optional.empty();
        }
    }

    private Program program() {
        NotRaisable.unless(expression.setup().size() + expression.main().size() <= MOST_INSTRUCTIONS);
        findKept();
        List<Statement> setup = expression.setup().isEmpty() ? null : routine(expression.setup());
        return new Program(List.copyOf(kept.values()), setup, routine(expression.main()));
    }

    private String freshName(String stem) {
        String name;
        do {
            name = stem + ++variables;
        } while (scope.has(name));
        return name;
    }

    /** Cuts local memory into variables: each place must be used with one type, or as a component of a vector. */
    private void findKept() {
        Map<Operand.Location, ExbType> types = new TreeMap<>(IN_MEMORY_ORDER);
        BiConsumer<Operand, ExbType> note = (operand, type) -> {
            if (operand instanceof Operand.Location at && (at.area() == Area.LOCAL32 || at.area() == Area.LOCAL64)) {
                NotRaisable.unless(type.size() > 0 && (type == ExbType.STRING) == (at.area() == Area.LOCAL64));
                types.merge(at, type, (one, other) -> one.size() >= other.size() ? one : other);
            }
        };
        for (Instruction step : expression.instructions()) {
            note.accept(step.a(), step.typeOfA());
            note.accept(step.b(), step.typeOfB());
        }
        int[] ends = new int[Area.values().length];
        types.forEach((at, type) -> {
            if (at.address() >= ends[at.area().ordinal()]) {
                kept.put(at, new Formula.Variable(freshName("kept"), type));
                ends[at.area().ordinal()] = at.address() + type.size();
            }
        });
        variables = 0;
    }

    private List<Statement> routine(List<Instruction> instructions) {
        routine = instructions;
        live = Liveness.before(instructions);
        Frame frame = new Frame(() -> freshName("v"));
        block(frame, 0, instructions.size() - 1, 0);
        return frame.finish();
    }

    private void block(Frame frame, int from, int to, int nesting) {
        NotRaisable.unless(nesting <= DEEPEST);
        int at = from;
        while (at < to) {
            Instruction step = routine.get(at);
            if (step.opcode() == Opcode.JZE) {
                at = branch(frame, at, to, nesting + 1);
                continue;
            }
            liveAfter = live.get(++at);
            BitSet after = (BitSet) liveAfter.clone();
            if (nesting > 0 && at == to && isIdleCopy(frame, step)) {
                // The game's compiler may end one side of a choice so. It declares nothing.
                break;
            }
            if (step.b() instanceof Operand.Callee callee) {
                call(frame, step, callee.signature(), after);
            } else if (step.a() instanceof Operand.Location a
                    && a.area().isWritable()
                    && Arithmetic.allows(step.opcode(), step.type())) {
                ExbType result = step.opcode().isComparison() ? ExbType.BOOL : step.type();
                if (a.area() == Area.GLOBAL) {
                    after.clear(a.address() / 4, (a.address() + result.size()) / 4);
                }
                if (step.opcode() == Opcode.STR) {
                    store(frame, a, step, after);
                } else {
                    operate(frame, a, step, after);
                }
            } else {
                throw new NotRaisable();
            }
        }
    }

    private static boolean isIdleCopy(Frame frame, Instruction step) {
        boolean ontoItself = step.opcode() == Opcode.STR && step.a().equals(step.b());
        Frame.Cell cell = ontoItself && step.a() instanceof Operand.Location at && at.area() == Area.GLOBAL
                ? frame.cellAt(at.address())
                : null;
        return cell != null && cell.formula.type() == step.type();
    }

    private static int target(Instruction jump) {
        return ((Operand.Target) jump.b()).instruction();
    }

    /** Raises the branch that starts here, and gives the number of the instruction after it. */
    private int branch(Frame frame, int at, int limit, int nesting) {
        int otherwise = target(routine.get(at));
        NotRaisable.unless(otherwise <= limit);
        boolean twoSided = routine.get(otherwise - 1).opcode() == Opcode.JMP;
        int end = twoSided ? target(routine.get(otherwise - 1)) : otherwise;
        NotRaisable.unless(end <= limit);
        BitSet after = (BitSet) live.get(at + 1).clone();
        after.or(live.get(otherwise));
        Formula condition = read(frame, routine.get(at).a(), ExbType.BOOL, after);

        Frame yes = new Frame(frame);
        Frame no = new Frame(frame);
        block(yes, at + 1, twoSided ? otherwise - 1 : otherwise, nesting);
        block(no, otherwise, end, nesting);
        Frame.Cell first = yes.soleValue();
        Frame.Cell second = no.soleValue();
        frame.join(yes, no);
        if (first != null
                && second != null
                && first.address == second.address
                && first.formula.type() == second.formula.type()) {
            Formula choice = new Formula.Choice(first.formula.type(), condition, first.formula, second.formula);
            frame.result(first.address, shallow(choice), live.get(end));
        } else {
            frame.add(new Statement.If(condition, yes.finish(), no.finish()));
        }
        return end;
    }

    private static Formula shallow(Formula formula) {
        NotRaisable.unless(isWithin(formula, DEEPEST));
        return formula;
    }

    private static boolean isWithin(Formula formula, int levels) {
        for (Formula part : formula.parts()) {
            if (levels == 0 || !isWithin(part, levels - 1)) {
                return false;
            }
        }
        return true;
    }

    private void call(Frame frame, Instruction step, String text, BitSet after) {
        Signature signature = Signature.parse(text).orElseThrow(NotRaisable::new);
        NotRaisable.unless(signature.toString().equals(text) && signature.result() == step.type());
        NotRaisable.unless(Stream.of(signature.name().split("\\.", -1))
                .allMatch(word -> Lexer.spellName(word).equals(word)));
        int address = ((Operand.Location) step.a()).address();
        after.clear(address / 4, (address + signature.result().size()) / 4);
        int next =
                address + signature.arguments().stream().mapToInt(ExbType::size).sum();
        Formula[] arguments = new Formula[signature.arguments().size()];
        for (int i = arguments.length - 1; i >= 0; i--) {
            BitSet needed = (BitSet) after.clone();
            next -= signature.arguments().get(i).size();
            needed.set(address / 4, next / 4);
            arguments[i] = frame.read(next, signature.arguments().get(i), needed);
        }
        frame.result(address, shallow(new Formula.Call(signature, List.of(arguments))), liveAfter);
    }

    private void store(Frame frame, Operand.Location a, Instruction step, BitSet after) {
        ExbType type = step.type();
        if (a.area() != Area.GLOBAL) {
            Formula value = read(frame, step.b(), type, after);
            frame.add(new Statement.Assign(outside(a, type), Opcode.STR, value));
            return;
        }
        // The stack grows upwards: a copy from below reads a variable, and one from above ends a formula.
        int from = step.b() instanceof Operand.Location b && b.area() == Area.GLOBAL ? b.address() : -1;
        boolean ends = from >= a.address();
        Frame.Cell source = ends ? frame.cellAt(from) : null;
        boolean computed = source != null && source.waiting;
        Formula value = read(frame, step.b(), type, ends ? after : null);

        Formula target = frame.target(a.address(), type);
        if (target != null) {
            frame.add(new Statement.Assign(target, Opcode.STR, value));
            return;
        }
        if (computed && source != null && source.address == a.address() && source.formula.type() != type) {
            frame.result(a.address(), shallow(value), liveAfter);
        } else if (computed) {
            frame.name(frame.push(a.address(), shallow(value)));
        } else {
            frame.push(a.address(), value);
        }
    }

    private void operate(Frame frame, Operand.Location a, Instruction step, BitSet after) {
        ExbType type = step.type();
        Opcode opcode =
                step.opcode() == Opcode.INC ? Opcode.ADD : step.opcode() == Opcode.DEC ? Opcode.SUB : step.opcode();
        boolean global = a.area() == Area.GLOBAL;
        Formula b = opcode == step.opcode() ? null : new Formula.Constant(type, Value.of(1));
        if (step.opcode().isBinary()) {
            BitSet needed = (BitSet) after.clone();
            if (global) {
                needed.set(a.address() / 4, (a.address() + type.size()) / 4);
            }
            b = read(frame, step.b(), step.typeOfB(), needed);
        }
        Formula target = null;
        if (!global) {
            NotRaisable.unless(!opcode.isComparison() || type == ExbType.BOOL);
            target = outside(a, type);
        } else if (!opcode.isComparison() && !frame.canTake(a.address(), type, after)) {
            target = frame.target(a.address(), type);
        }
        Formula first = target != null ? target : frame.read(a.address(), type, after);
        Formula result = b == null ? Formula.operation(opcode, first) : Formula.operation(opcode, first, b);
        if (target == null) {
            frame.result(a.address(), shallow(result), liveAfter);
        } else if (b != null && Operators.of(opcode).assigns()) {
            frame.add(new Statement.Assign(target, opcode, b));
        } else {
            frame.add(new Statement.Assign(target, Opcode.STR, result));
        }
    }

    private Formula read(Frame frame, Operand operand, ExbType type, @Nullable BitSet after) {
        if (operand instanceof Operand.Location at) {
            return at.area() == Area.GLOBAL ? frame.read(at.address(), type, after) : outside(at, type);
        }
        return Formula.constant(type, type.fit(((Operand.Literal) operand).value()));
    }

    /** A place that is not in global memory. */
    private Formula outside(Operand.Location at, ExbType type) {
        if (at.area().isUser()) {
            Uses.Port port = Uses.Port.of(at, type);
            NotRaisable.unless(
                    port.index() < scope.ports(port.output(), port.type()).size());
            return part(
                    new Formula.Port(at.area(), port.type(), port.index()),
                    at.isComponent(type) ? at.componentOffset() : 0,
                    type);
        }
        if (at.area() == Area.IN || at.area() == Area.OUT) {
            ExbType whole = at.area() == Area.IN ? expression.inputType() : expression.outputType();
            return part(new Formula.Port(at.area(), whole, 0), at.address(), type);
        }
        for (int offset = 0; offset <= 8; offset += 4) {
            Formula variable = kept.get(new Operand.Location(at.area(), at.address() - offset));
            if (variable != null) {
                return part(variable, offset, type);
            }
        }
        throw new NotRaisable();
    }

    private static Formula part(Formula whole, int offset, ExbType type) {
        if (offset == 0 && type == whole.type()) {
            return whole;
        }
        NotRaisable.unless(whole.type() == ExbType.VECTOR3F && type == ExbType.FLOAT && offset % 4 == 0 && offset <= 8);
        return new Formula.Component(whole, offset / 4);
    }
}
