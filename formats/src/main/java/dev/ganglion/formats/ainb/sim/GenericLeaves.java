package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.classes.GenericMeanings;
import dev.ganglion.formats.ainb.classes.Operands;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the generic classes without children. Those that remember nothing are in {@link GenericMeanings}. */
final class GenericLeaves {
    private GenericLeaves() {}

    /** Does a step, and gives the result; null if the class is no generic one, or has no result of its own. */
    static @Nullable Result calculate(ClassCall call, boolean entering) {
        Slot slot = call.slot;
        String name = slot.genericName();
        if (name.isEmpty()) {
            return null;
        }
        if (GenericMeanings.hasOutputs(name)
                && (entering || !name.startsWith("Operate") || !call.operands().bool("UpdateOnce"))) {
            for (Output output : slot.node.outputs()) {
                Function<Operands, Value> function = GenericMeanings.output(name, output.name());
                if (function != null) {
                    call.put(output.name(), call.compute(function));
                }
            }
        } else if (name.startsWith("QueryBlackboardGet")) {
            Blackboards.get(call);
        } else if (name.startsWith("ExecuteBlackboardSet")) {
            if (entering || !call.operands().bool("ExecuteOnce")) {
                Blackboards.set(call);
            }
            return Result.SUCCESS;
        }
        return remembering(name, call, entering);
    }

    private static @Nullable Result remembering(String name, ClassCall call, boolean entering) {
        Operands in = call.operands();
        Slot.Memory memory = call.slot.memory;
        switch (name) {
            case "ExecuteGenericSetResultNone", "ExecuteGenericDummyAction" -> {
                return Result.NONE;
            }
            case "ExecuteGenericSetResultBusy" -> {
                return Result.BUSY;
            }
            case "ExecuteGenericSetResultSuccess", "OneshotDoNothing" -> {
                return Result.SUCCESS;
            }
            case "ExecuteGenericSetResultFailure" -> {
                return Result.FAILURE;
            }
            case "ExecuteGenericSetSuccess" -> {
                memory.on = call.holds("IsEnd") || (memory.on && !entering);
                return until(memory.on, in);
            }
            case "ExecuteGenericWaitFrame", "ExecuteGenericWaitFramByPlug" -> {
                memory.count = entering ? 1 : memory.count + 1;
                float left = in.whole(name.endsWith("Plug") ? "S32" : "Frame") - memory.count;
                call.run.waiting(call.slot, left * call.run.frames);
                return until(left <= 0, in);
            }
            case "ExecuteGenericCounter" -> {
                return count(call, entering);
            }
            case "ExecuteGenericCounterAnytimeRset" -> {
                return count(call, call.holds("IsReset") || entering);
            }
            case "QueryBoolTrigger" -> {
                boolean before = memory.on && !entering;
                Value now = call.compute(given -> Value.of(!given.bool("Reset") && (before || given.bool("Input"))));
                memory.on = now.asBoolean();
                call.put("Output", now);
            }
            case "QueryMathRandomF32", "QueryMathRandomF32Once", "QueryMathRandomS32" -> {
                if (entering || !name.endsWith("Once")) {
                    draw(call, name.endsWith("S32"));
                }
            }
            case "HoldGeneralDelayBool" -> delay(call, entering);
            default -> {}
        }
        return null;
    }

    private static Result until(boolean done, Operands in) {
        return done ? Result.SUCCESS : in.bool("IsBusy") ? Result.BUSY : Result.NONE;
    }

    private static Result count(ClassCall call, boolean afresh) {
        Operands in = call.operands();
        Slot.Memory memory = call.slot.memory;
        if (afresh) {
            memory.count = 0;
            memory.limit = in.real("BaseFrameTime") + call.run.random.nextFloat() * in.real("RandomTimeMax");
        }
        memory.count = Math.min(Math.max(0, memory.limit), memory.count + call.run.frames);
        float left = Math.max(0, memory.limit - memory.count);
        call.put("ElapsedFrameTime", Value.of(memory.count));
        call.put("PercentComplete", Value.of(left > 0 ? memory.count / memory.limit : 1));
        call.put("RemainingFrameTime", Value.of(left));
        call.run.waiting(call.slot, left);
        return Result.of(in.whole(left > 0 ? "ResultBeforeFinish" : "ResultOnFinish"));
    }

    private static void draw(ClassCall call, boolean whole) {
        float share = call.run.random.nextFloat();
        call.run.stirred |=
                !call.slot.flag("OutputOnlyOnEnter") && !call.slot.genericName().endsWith("Once");
        call.put(
                "Output",
                call.compute(in -> whole
                        ? Value.of(in.whole("Min") + (long) (share * ((double) in.whole("Max") - in.whole("Min"))))
                        : Value.of(in.real("Min") + share * (in.real("Max") - in.real("Min")))));
    }

    private static void delay(ClassCall call, boolean entering) {
        Operands in = call.operands();
        Slot.Memory memory = call.slot.memory;
        boolean wanted = call.holds("Bool");
        if (entering) {
            memory.on = false;
            memory.count = 0;
        }
        boolean late =
                wanted != memory.on && wanted == (in.whole("DelayBoolValue") == 1) && memory.count < in.real("Frame");
        call.run.waiting(call.slot, late ? in.real("Frame") - memory.count : 0);
        memory.count = late ? memory.count + call.run.frames : 0;
        memory.on = late ? memory.on : wanted;
        call.put("Bool", Value.of(memory.on));
    }
}
