package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.ToDoubleFunction;

/** The actions and conditions that the engine gives fixed names. A switch acts by being present, whatever its text. */
final class BuiltIns {
    private BuiltIns() {}

    static <A> Bindings<A> flags(Bindings<A> bindings) {
        return bindings.actionFrom("flags.set", BuiltIns::setFlag)
                .actionFrom("flags.check", BuiltIns::checkFlag)
                .conditionFrom("flags.state", parameters -> {
                    String flag = parameters.getString("flag");
                    boolean wanted = !parameters.has("flags.cleared");
                    return (agent, context) -> context.flags().isSet(flag) == wanted;
                });
    }

    private static <A> Action<A> setFlag(Parameters parameters) {
        String flag = parameters.getString("flag");
        boolean value = !parameters.has("clear");
        return (agent, context) -> {
            context.flags().set(flag, value);
            return Status.SUCCESS;
        };
    }

    private static <A> Action<A> checkFlag(Parameters parameters) {
        String flag = parameters.getString("flag");
        boolean wanted = !parameters.has("cleared");
        boolean invert = parameters.has("reset");
        Status otherwise = otherwise(parameters);
        return (agent, context) -> {
            if (context.flags().isSet(flag) != wanted) {
                return otherwise;
            }
            if (invert) {
                context.flags().set(flag, !wanted);
            }
            return Status.SUCCESS;
        };
    }

    static <A> Bindings<A> timers(Bindings<A> bindings, ToDoubleFunction<? super A> random) {
        return bindings.actionFrom("timer.start", parameters -> startTimer(parameters, random))
                .actionFrom("timer.stop", BuiltIns::stopTimer)
                .actionFrom(
                        "timer.wait", parameters -> either(timerIs(true, parameters), Status.RUNNING, Status.SUCCESS))
                .actionFrom("timer.running", parameters -> Blocks.test(timerIs(true, parameters)))
                .actionFrom("timer.finished", parameters -> Blocks.test(timerIs(false, parameters)))
                .conditionFrom("timer.running", parameters -> timerIs(true, parameters))
                .conditionFrom("timer.finished", parameters -> timerIs(false, parameters));
    }

    private static <A> Action<A> startTimer(Parameters parameters, ToDoubleFunction<? super A> random) {
        String timer = parameters.getString("timer", "");
        if (timer.getBytes(UTF_8).length > Limit.TIMER_NAME.most) {
            throw parameters.expected("timer", "a name of at most " + Limit.TIMER_NAME.most + " bytes");
        }
        boolean fixed = parameters.has("timeout");
        if (!fixed && !(parameters.has("timeout.lower") && parameters.has("timeout.upper"))) {
            throw parameters.error("needs the parameter 'timeout', or both 'timeout.lower' and 'timeout.upper'");
        }
        float lower = CNumbers.toFloat(parameters.getString(fixed ? "timeout" : "timeout.lower"));
        float upper = CNumbers.toFloat(parameters.getString("timeout.upper", ""));
        return (agent, context) -> {
            float seconds = fixed ? lower : lower + (upper - lower) * (float) random.applyAsDouble(agent);
            context.timers().start(timer, seconds);
            return Status.SUCCESS;
        };
    }

    private static <A> Action<A> stopTimer(Parameters parameters) {
        String timer = parameters.getString("timer", "");
        return (agent, context) -> {
            context.timers().stop(timer);
            return Status.SUCCESS;
        };
    }

    private static <A> Condition<A> timerIs(boolean live, Parameters parameters) {
        String timer = parameters.getString("timer", "");
        return (agent, context) -> context.timers().isRunning(timer) == live;
    }

    static <A> Bindings<A> parameterTable(Bindings<A> bindings) {
        return bindings.actionFrom("parameterTable.set", BuiltIns::setEntry)
                .actionFrom(
                        "parameterTable.check",
                        parameters -> either(compare(parameters, "value"), Status.SUCCESS, otherwise(parameters)))
                .conditionFrom("parameterTable.check", parameters -> compare(parameters, "parameterTable.value"));
    }

    private static <A> Action<A> setEntry(Parameters parameters) {
        String entry = entry(parameters);
        boolean replaces = parameters.has("value");
        boolean changes = replaces || parameters.has("value.increment") || parameters.has("value.decrement");
        int amount = whole(parameters, "value")
                + whole(parameters, "value.increment")
                - whole(parameters, "value.decrement");
        return (agent, context) -> {
            if (changes) {
                context.table()
                        .set(entry, amount + (replaces ? 0 : context.table().getInt(entry, 0)));
            }
            return Status.SUCCESS;
        };
    }

    private static <A> Condition<A> compare(Parameters parameters, String key) {
        String entry = entry(parameters);
        boolean anyValue = !parameters.has(key);
        int equal = whole(parameters, key);
        // An absent bound lies outside the integers, and so always holds.
        long not = parameters.has(key + ".not") ? whole(parameters, key + ".not") : Long.MAX_VALUE;
        long less = parameters.has(key + ".less") ? whole(parameters, key + ".less") : Long.MAX_VALUE;
        long greater = parameters.has(key + ".greater") ? whole(parameters, key + ".greater") : Long.MIN_VALUE;
        return (agent, context) -> {
            int value = context.table().getInt(entry, 0);
            return (anyValue || value == equal) && value != not && value < less && value > greater;
        };
    }

    private static String entry(Parameters parameters) {
        String entry = parameters.getString("name");
        if (entry.isEmpty()) {
            throw parameters.expected("name", "the name of a table entry");
        }
        return entry;
    }

    private static int whole(Parameters parameters, String name) {
        return CNumbers.toInt(parameters.getString(name, ""));
    }

    private static Status otherwise(Parameters parameters) {
        return parameters.has("wait") ? Status.RUNNING : Status.FAILURE;
    }

    private static <A> Action<A> either(Condition<A> condition, Status ifTrue, Status ifFalse) {
        return (agent, context) -> condition.test(agent, context) ? ifTrue : ifFalse;
    }
}
