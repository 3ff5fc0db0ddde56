package dev.ganglion.formats.exb.vm;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import java.util.List;
import java.util.Locale;

/**
 * One use of an expression, with its local memory. A fault, such as an index out of range or an endless loop, is a
 * {@link GanglionException}, whose {@linkplain GanglionException#problem problem} a host can put in its trace.
 */
public final class Evaluator {
    private final Machine machine;
    private final Expression expression;
    private final Memory in;
    private final Memory out;
    private final Memory local32;
    private final Memory local64;

    Evaluator(Machine machine, Expression expression) {
        this.machine = machine;
        this.expression = expression;
        in = new Memory(machine.probe);
        out = new Memory(machine.probe);
        local32 = new Memory(machine.probe);
        local64 = new Memory(machine.probe);
    }

    static GanglionException fault(String problem) {
        return GanglionException.invalid(Place.NOWHERE, "an expression cannot go on: " + problem);
    }

    /** Runs the setup routine, if there is one. Call it when the owning node is entered. */
    public void setUp(Value input, ExbHost host) {
        if (!expression.setup().isEmpty()) {
            run(expression.setup(), input, host);
        }
    }

    /**
     * Runs the main routine.
     *
     * @param input what feeds the expression; ignored if its input type is {@link ExbType#IMM}
     * @return the result, or {@link Value#none()} if its output type is {@link ExbType#IMM}
     */
    public Value evaluate(Value input, ExbHost host) {
        run(expression.main(), input, host);
        return out.read(0, expression.outputType());
    }

    private void run(List<Instruction> routine, Value input, ExbHost host) {
        in.write(0, fit(expression.inputType(), input, "its input"));
        int next = 0;
        for (int steps = 0; steps < Limits.STEPS; steps++) {
            if (next >= routine.size()) {
                throw fault("it runs past the end of its routine");
            }
            Instruction step = routine.get(next++);
            machine.step();
            if (step.opcode() == Opcode.END) {
                return;
            } else if (step.b() instanceof Operand.Target target) {
                boolean jumps = step.opcode() == Opcode.JMP
                        || machine.probe.decide(
                                        host.node(),
                                        step,
                                        2,
                                        List.of(read(step.a(), ExbType.BOOL, host)),
                                        test -> test.get(0).asInt())
                                == 0;
                next = jumps ? target.instruction() : next;
            } else if (step.b() instanceof Operand.Callee callee) {
                machine.call(callee.signature(), step.type(), ((Operand.Location) step.a()).address(), host);
            } else {
                operate(step, host);
            }
        }
        throw GanglionException.limit(
                Place.NOWHERE,
                String.format(
                        Locale.ROOT,
                        "an expression was still running after %,d steps; it has an endless loop",
                        Limits.STEPS));
    }

    private static Value fit(ExbType type, Value value, String what) {
        try {
            return value instanceof Value.None ? type.zero() : type.fit(value);
        } catch (GanglionException e) {
            throw fault(what + ": " + e.problem());
        }
    }

    private void operate(Instruction step, ExbHost host) {
        Opcode opcode = step.opcode();
        if (!Arithmetic.allows(opcode, step.type())) {
            throw fault(opcode + " has no meaning for the type " + step.type().word());
        }
        if (!(step.a() instanceof Operand.Location target) || !target.area().isWritable()) {
            throw fault(opcode + " writes to a constant or an input");
        }
        Value result;
        if (opcode == Opcode.STR) {
            result = read(step.b(), step.type(), host);
        } else {
            Value a = read(target, step.type(), host);
            Value b = opcode.isUnary() ? a : read(step.b(), step.typeOfB(), host);
            result = machine.probe.compute(
                    opcode.isUnary() ? List.of(a) : List.of(a, b),
                    both -> Arithmetic.apply(opcode, step.type(), both.get(0), both.get(both.size() - 1)));
            if (Arithmetic.isEdgeCase(opcode, a, b, result)) {
                machine.assume(
                        host,
                        "exb.int-edge-cases",
                        "in expressions, ints are taken to wrap, to divide towards zero and to shift modulo 32");
            }
        }
        if (target.area() == Area.USER_OUT) {
            setOutput(target, step.type(), result, host);
        } else {
            memory(target, step.type()).write(target.address(), result);
        }
    }

    private Value read(Operand operand, ExbType type, ExbHost host) {
        if (!(operand instanceof Operand.Location at)) {
            return fit(type, ((Operand.Literal) operand).value(), "a constant");
        }
        if (at.area().isUser()) {
            Value whole = parameter(at, type, host);
            return at.isComponent(type) ? holding(whole).read(at.componentOffset(), type) : whole;
        }
        Memory memory = memory(at, type);
        if (memory != in && !memory.wasWritten(at.address())) {
            machine.assume(
                    host, "exb.unset-memory", "memory that an expression reads before it is set is taken to be zero");
        }
        return memory.read(at.address(), type);
    }

    private Memory holding(Value value) {
        Memory memory = new Memory(machine.probe);
        memory.write(0, value);
        return memory;
    }

    /** The input or output of the node that an operand names, whole even if the operand is one component. */
    private static Value parameter(Operand.Location at, ExbType type, ExbHost host) {
        Uses.Port port = Uses.Port.of(at, type);
        String side = port.output() ? "output" : "input";
        if (at.isComponent(type) && at.componentOffset() > 8) {
            throw fault("a vector has no component at the offset " + at.componentOffset());
        }
        Value value = (port.output() ? host.output(port.type(), port.index()) : host.input(port.type(), port.index()))
                .orElseThrow(() -> fault(
                        "the node has no " + port.type().word() + " " + side + " with the index " + port.index()));
        return fit(port.type(), value, side);
    }

    private void setOutput(Operand.Location at, ExbType type, Value value, ExbHost host) {
        Uses.Port port = Uses.Port.of(at, type);
        Value whole = parameter(at, type, host);
        if (at.isComponent(type) || whole.getClass() != value.getClass()) {
            Memory memory = holding(whole);
            memory.write(at.isComponent(type) ? at.componentOffset() : 0, value);
            host.setOutput(port.type(), port.index(), memory.read(0, port.type()));
        } else {
            host.setOutput(port.type(), port.index(), value);
        }
    }

    private Memory memory(Operand.Location at, ExbType type) {
        if (at.area() == Area.IN || at.area() == Area.OUT) {
            ExbType whole = at.area() == Area.IN ? expression.inputType() : expression.outputType();
            if (at.address() + type.size() > whole.size()) {
                throw fault("it reaches past the end of its " + (at.area() == Area.IN ? "input" : "output")
                        + ", which is of the type " + whole.word());
            }
        }
        return switch (at.area()) {
            case IN -> in;
            case OUT -> out;
            case LOCAL32 -> local32;
            case LOCAL64 -> local64;
            default -> machine.global();
        };
    }
}
