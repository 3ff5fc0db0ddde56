package dev.ganglion.formats.ainb.classes;

import static dev.ganglion.formats.exb.vm.Arithmetic.add;
import static dev.ganglion.formats.exb.vm.Arithmetic.angle;
import static dev.ganglion.formats.exb.vm.Arithmetic.cross;
import static dev.ganglion.formats.exb.vm.Arithmetic.dot;
import static dev.ganglion.formats.exb.vm.Arithmetic.length;
import static dev.ganglion.formats.exb.vm.Arithmetic.scale;
import static dev.ganglion.formats.exb.vm.Arithmetic.subtract;
import static dev.ganglion.formats.exb.vm.Arithmetic.unit;
import static dev.ganglion.formats.exb.vm.Arithmetic.withoutY;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the generic classes compute whose result depends on their parameters alone. */
public final class GenericMeanings {
    /** The classes whose meaning the spec marks as uncertain, with what is assumed. */
    public static final Map<String, String> UNCERTAIN = Stream.of("""
   QueryGenericBooleanOperation: Mode 0 is or, and 1 is and
   QueryBoolTrigger: it is true once Input has been, until Reset
   QueryMathEqualF32: it has no tolerance
   QueryF32InRange: both ends are included
   QueryMathDivF32: a division by 0 gives infinity
   QueryMathAtan2F32: it is atan2(InputA, InputB)
   QueryInvertF32: it negates
   QueryMathRandomF32Once: it draws on enter
   QueryMathRandomS32: Max is left out
   QueryMathNormalizeVector: zero stays zero
   QueryMathVectorToAngle: the angle is unsigned, in degrees
   QueryMathCalcDirAndDistToTarget: TargetWorldYDistance is signed
   QueryMathAxisRotation: the turn is right-handed
   ExecuteGenericSetSuccess: until IsEnd it is Busy if IsBusy, else None
   ExecuteGenericWaitFramByPlug: it is Busy meanwhile if IsBusy
   ExecuteGenericCounterAnytimeRset: it starts over while IsReset
   HoldGeneralDelayBool: a change to DelayBoolValue comes Frame frames late
   SelectorBoolTrigger: it stays on Triggered once Input has been true
   SelectorStackNode: it takes the result of the last child that ran
   SelectorChangeChildOnResult: it moves on for good, in the same tick
   SelectorChangeChildOnFinishResult: it moves on for good, in the same tick
   SelectorGenericFrameCounter: with IsLoop, Finish lasts one frame
   SelectorGenericChildResultTimeout: Timeout runs if Execute has not finished in time""".split("\n"))
            .map(line -> line.split(": ", 2))
            .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

    private static final Map<String, List<Function<Operands, Value>>> OUTPUTS = new HashMap<>();
    private static final Map<String, ToIntFunction<Operands>> CHOICES = new HashMap<>();

    static {
        def("QueryGenericMultiBool", in -> Value.of(in.joined("MultiBool", in.whole("Mode") == 1)));
        def("QueryGenericBooleanOperation", in -> Value.of(in.joined("MultiBool", in.whole("Mode") == 1)));
        def("QueryLogicalConjunction", in -> Value.of(in.bool("ValueA") && in.bool("ValueB")));
        def("QueryLogicalDisjunction", in -> Value.of(in.bool("ValueA") || in.bool("ValueB")));
        def("QueryGetBoolSimple", in -> Value.of(in.bool("Bool")));
        def("QueryInvertBool", in -> Value.of(!in.bool("Bool")));
        def("QueryMathLessF32", in -> Value.of(in.real("F32") < in.real("F32Base")));
        def("QueryMathLessOrEqualF32", in -> Value.of(in.real("F32") <= in.real("F32Base")));
        def("QueryMathEqualF32", in -> Value.of(in.real("F32") == in.real("S32Base")));
        def("QueryMathLessS32", in -> Value.of(in.whole("S32") < in.whole("S32Base")));
        def("QueryMathEqualS32", in -> Value.of(in.whole("S32") == in.whole("S32Base")));
        def("QueryMathNotEqualS32", in -> Value.of(in.whole("S32") != in.whole("S32Base")));
        def("QueryMathLessOrEqualS32", in -> Value.of(in.whole("S32") <= in.whole("S32Base")));
        def("QueryF32InRange", in -> Value.of(in.real("A") <= in.real("Input") && in.real("Input") <= in.real("B")));
        def("QuerySelectBoolByBool", in -> Value.of(in.bool(in.bool("Bool") ? "A" : "B")));
        def("QuerySelectF32ByBool", in -> Value.of(in.real(in.bool("Bool") ? "A" : "B")));
        def("QuerySelectStringByBool", in -> Value.of(in.text(in.bool("Bool") ? "A" : "B")));
        def("QuerySelectVector3fByBool", in -> Value.of(in.vector(in.bool("Bool") ? "A" : "B")));
        def("QuerySelectS32ByBool", in -> Value.of(in.whole(in.bool("Bool") ? "TrueValue" : "FalseValue")));
        def("QueryMathAddF32", in -> Value.of(in.real("InputA") + in.real("InputB")));
        def("QueryMathSubF32", in -> Value.of(in.real("InputA") - in.real("InputB")));
        def("QueryMathMulF32", in -> Value.of(in.real("InputA") * in.real("InputB")));
        def("QueryMathDivF32", in -> Value.of(in.real("InputA") / in.real("InputB")));
        def("QueryMathAtan2F32", in -> Value.of((float) StrictMath.atan2(in.real("InputA"), in.real("InputB"))));
        def("QueryMathAddS32", in -> Value.of(in.whole("InputA") + in.whole("InputB")));
        def("QueryMathSubS32", in -> Value.of(in.whole("InputA") - in.whole("InputB")));
        def("QueryMathMulS32", in -> Value.of(in.whole("InputA") * in.whole("InputB")));
        def("QueryMathAbsF32", in -> Value.of(Math.abs(in.real("Input"))));
        def("QueryMathSinF32", in -> Value.of((float) StrictMath.sin(in.real("Input"))));
        def("QueryMathCosF32", in -> Value.of((float) StrictMath.cos(in.real("Input"))));
        def("QueryMathAsinF32", in -> Value.of((float) StrictMath.asin(in.real("Input"))));
        def("QueryMathPowF32", in -> Value.of((float) StrictMath.pow(in.real("Base"), in.real("Exponent"))));
        def("QueryInvertF32", in -> Value.of(-in.real("F32")));
        def("QueryMathrad2deg", in -> Value.of((float) Math.toDegrees(in.real("F32"))));
        def("QueryMathDeg2Rad", in -> Value.of((float) Math.toRadians(in.real("deg"))));
        def("QueryMathSpeedMps2SpeedMpf", in -> Value.of(in.real("mps") / in.framesPerSecond()));
        def("QueryMathSpeedMpf2SpeedMps", in -> Value.of(in.real("mpf") * in.framesPerSecond()));
        def("QueryMathF32Min2", in -> Value.of(Math.min(in.real("a"), in.real("b"))));
        def("QueryMathF32Max2", in -> Value.of(Math.max(in.real("a"), in.real("b"))));
        def("QueryMathClampF32", in -> Value.of(Math.min(in.real("Max"), Math.max(in.real("Min"), in.real("Value")))));
        def("QueryMathClampOverMin", in -> Value.of(Math.max(in.real("F32"), in.real("Min"))));
        def("QueryMathClampUnderMax", in -> Value.of(Math.min(in.real("F32"), in.real("Max"))));
        def("QueryGenericCastS32ToF32", in -> Value.of((float) in.whole("Input")));
        def("QueryGenericCastS32ToU32", in -> Value.of(Integer.toUnsignedLong(in.whole("Input"))));
        def("QueryGenericCastU32ToS32", in -> Value.of(in.whole("Input")));
        def("QueryGenericConcatString", in -> Value.of(in.text("Input0") + in.text("Input1") + in.text("Input2")));
        def("QueryGenericStringIsEmpty", in -> Value.of(in.text("String").isEmpty()));
        def("QueryMathAddVector3f", in -> Value.of(add(in.vector("InputA"), in.vector("InputB"))));
        def("QueryMathSubVector3f", in -> Value.of(subtract(in.vector("InputA"), in.vector("InputB"))));
        def("QueryMathMulF32AndVector3f", in -> Value.of(scale(in.vector("Vector"), in.real("F32"))));
        def("QueryMathInvertVecotr3f", in -> Value.of(subtract(Vector3.ZERO, in.vector("Vector"))));
        def("QueryMathMakeXZVector3f", in -> Value.of(withoutY(in.vector("Vector"))));
        def("QueryXYZVectorToXZVector", in -> Value.of(withoutY(in.vector("Input"))));
        def("QueryMathMakeVector3fFromXYZ", in -> Value.of(new Vector3(in.real("X"), in.real("Y"), in.real("Z"))));
        def(
                "QueryMathVector3fGetElements",
                in -> Value.of(in.vector("Vector").x()),
                in -> Value.of(in.vector("Vector").y()),
                in -> Value.of(in.vector("Vector").z()));
        def("QueryMathGetVectorLength", in -> Value.of(length(in.vector("Vector"))));
        def("QueryMathGetVectorLengthXZ", in -> Value.of(length(withoutY(in.vector("Vector")))));
        def(
                "QueryMathNormalizeVector",
                in -> Value.of(length(in.vector("Vector3f"))),
                in -> Value.of(unit(in.vector("Vector3f"))));
        def("QueryMathDotVector", in -> Value.of(dot(in.vector("FromVector"), in.vector("ToVector"))));
        def("QueryMathCrossVector", in -> Value.of(cross(in.vector("FromVector"), in.vector("ToVector"))));
        def(
                "QueryMathVectorToAngle",
                in -> Value.of((float) Math.toDegrees(angle(in.vector("From"), in.vector("To")))));
        def("QueryMathCalcVectorAngle", in -> Value.of(angle(level(in, "FromVector"), level(in, "ToVector"))));
        def("QueryMathCalcVectorDistance", in -> Value.of(distance(in)));
        def(
                "QueryMathCalcDirAndDistToTarget",
                in -> Value.of(length(way(in))),
                in -> Value.of(in.vector("TargetPosition").y()
                        - in.vector("StartPosition").y()),
                in -> Value.of(unit(way(in))));
        def(
                "QueryMathAxisRotation",
                in -> Value.of(turned(in.vector("Vector"), unit(in.vector("Axis")), in.real("RadAngle"))));
        def("OperateAND", in -> Value.of(!in.joined("BoolMulti", true)), in -> Value.of(in.joined("BoolMulti", true)));
        def("OperateOR", in -> Value.of(!in.joined("BoolMulti", false)), in -> Value.of(in.joined("BoolMulti", false)));
        def("OperateInvertBool", in -> Value.of(!in.bool("Bool")));
        CHOICES.put("SelectorMathLessF32", in -> in.real("F32") < in.real("F32Base") ? 0 : 1);
        CHOICES.put("SelectorMathLessOrEqualF32", in -> in.real("F32") <= in.real("F32Base") ? 0 : 1);
        CHOICES.put("SelectorMathLessS32", in -> in.whole("S32") < in.whole("S32Base") ? 0 : 1);
        CHOICES.put("SelectorMathLessOrEqualS32", in -> in.whole("S32") <= in.whole("S32Base") ? 0 : 1);
        CHOICES.put("SelectorMathCompareFloat", in -> order(in.real("ValueA"), in.real("ValueB")));
        CHOICES.put("SelectorMathCompareInt", in -> order(in.whole("ValueA"), in.whole("ValueB")));
        CHOICES.put("SelectorGenericMultiBool", in -> in.joined("MultiBool", in.whole("Mode") == 1) ? 0 : 1);
    }

    private GenericMeanings() {}

    @SafeVarargs
    private static void def(String name, Function<Operands, Value>... outputs) {
        OUTPUTS.put(name, List.of(outputs));
    }

    public static boolean hasOutputs(String name) {
        return OUTPUTS.containsKey(name);
    }

    /** The function that gives one output of a class; null if there is none. */
    public static @Nullable Function<Operands, Value> output(String name, String output) {
        List<Function<Operands, Value>> functions = OUTPUTS.getOrDefault(name, List.of());
        for (int i = 0; i < functions.size(); i++) {
            if (Objects.requireNonNull(GenericSignatures.ALL.get(name))
                    .outputs()
                    .get(i)
                    .name()
                    .equals(output)) {
                return functions.get(i);
            }
        }
        return null;
    }

    /** The function that gives the position of a selector's choice among the labels of its class; null if there is none. */
    public static @Nullable ToIntFunction<Operands> choice(String name) {
        return CHOICES.get(name);
    }

    private static int order(double a, double b) {
        return a > b ? 0 : a == b ? 1 : 2;
    }

    private static Vector3 level(Operands in, String name) {
        return in.bool("IsCalcXZDistance") ? withoutY(in.vector(name)) : in.vector(name);
    }

    private static float distance(Operands in) {
        Vector3 gap = subtract(level(in, "ToVector"), level(in, "FromVector"));
        return in.bool("IsCalcSquareDistance") ? dot(gap, gap) : length(gap);
    }

    private static Vector3 way(Operands in) {
        Vector3 gap = subtract(in.vector("TargetPosition"), in.vector("StartPosition"));
        return in.bool("CalcOnXZPlane") ? withoutY(gap) : gap;
    }

    private static Vector3 turned(Vector3 vector, Vector3 axis, float radians) {
        float cos = (float) StrictMath.cos(radians);
        return add(
                add(scale(vector, cos), scale(cross(axis, vector), (float) StrictMath.sin(radians))),
                scale(axis, dot(axis, vector) * (1 - cos)));
    }
}
