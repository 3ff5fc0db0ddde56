package dev.ganglion.formats.exb.vm;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the expressions of one simulation share: global memory, and the note of what was assumed. */
public final class Machine {
    final Probe probe;
    private final Memory global;
    private final Set<String> assumed = new HashSet<>();
    private final Map<String, Optional<Signature>> signatures = new HashMap<>();
    private long steps;

    public Machine() {
        this(Probe.NONE);
    }

    public Machine(Probe probe) {
        this.probe = probe;
        global = new Memory(probe);
    }

    /** A new use of an expression, with local memory of its own. Keep one for each parameter that uses it. */
    public Evaluator use(Expression expression) {
        return new Evaluator(this, expression);
    }

    /** The instructions run so far, for a host that counts them against its budget for a tick. */
    public long steps() {
        return steps;
    }

    void step() {
        steps++;
    }

    Memory global() {
        return global;
    }

    void assume(ExbHost host, String subject, String message) {
        if (assumed.add(subject)) {
            host.assumed(subject, message);
        }
    }

    /** Calls a function whose arguments lie packed from an offset, where its result goes too. */
    void call(String text, ExbType type, int offset, ExbHost host) {
        Signature signature = signatures.computeIfAbsent(text, Signature::parse).orElse(null);
        if (signature == null) {
            signature = Uses.opaque(text, type);
        }
        List<Value> arguments = new ArrayList<>(signature.arguments().size());
        int at = offset;
        for (ExbType argument : signature.arguments()) {
            arguments.add(global.read(at, argument));
            at += argument.size();
        }
        global.write(offset, fit(signature, result(signature, arguments, host)));
    }

    private static Value fit(Signature signature, Value result) {
        try {
            return signature.result().fit(result);
        } catch (GanglionException e) {
            throw Evaluator.fault("the result of " + signature.name() + ": " + e.problem());
        }
    }

    private Value result(Signature signature, List<Value> arguments, ExbHost host) {
        if (Functions.readsBlackboard(signature)) {
            int index = arguments.get(0).asInt();
            return host.blackboard(signature.result().blackboardType(), index)
                    .orElseThrow(() -> Evaluator.fault(
                            "the blackboard has no " + signature.result().word() + " with the index " + index));
        }
        if (Functions.needsGame(signature)) {
            Optional<Value> answer =
                    host.ask(signature.name(), arguments).filter(value -> !(value instanceof Value.None));
            if (answer.isEmpty() && !assumed.contains(signature.name())) {
                assume(
                        host,
                        signature.name(),
                        "this function of the game had no answer, so it gave "
                                + Functions.fallback(signature).toNode());
            }
            return probe.answered(
                    new World.Question(
                            0,
                            host.node(),
                            signature.name(),
                            arguments.stream()
                                    .map(value -> new World.Argument("", value, ""))
                                    .toList(),
                            0),
                    "",
                    fit(signature, answer.orElse(Functions.fallback(signature))));
        }
        assume(
                host,
                "exb.function-meanings",
                "what the game's functions in expressions do is inferred from their names and use");
        return switch (signature.name()) {
            case "IsEnter" -> Value.of(host.isEnter());
            case "GetRand" ->
                signature.result() == ExbType.FLOAT
                        ? Value.of(host.random().nextFloat() * arguments.get(0).asFloat())
                        : Value.of(below(arguments.get(0).asInt(), host));
            case "GetRandRange" -> {
                assume(host, "exb.random-range", "GetRandRange is taken to leave out its upper end");
                int low = arguments.get(0).asInt();
                yield Value.of(low + below((long) arguments.get(1).asInt() - low, host));
            }
            default -> probe.compute(arguments, values -> Functions.compute(signature, values));
        };
    }

    /** From 0 up to but not including a bound, with one draw, so that a seed gives the same on every JDK. */
    private static long below(long bound, ExbHost host) {
        return (long) (host.random().nextDouble() * bound);
    }
}
