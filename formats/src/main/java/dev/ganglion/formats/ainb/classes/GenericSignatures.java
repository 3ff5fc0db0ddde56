package dev.ganglion.formats.ainb.classes;

import dev.ganglion.formats.ainb.ParameterType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The parameters of the classes that need nothing of the game's world. */
public final class GenericSignatures {
    // The names, then the inputs, properties, outputs and children. "A B:f" gives both that type.
    private static final String TABLE = """
        QueryGenericMultiBool | MultiBool:b | Mode:i | Bool:b
        QueryGenericBooleanOperation | MultiBool:b | Mode:i | Result:b
        QueryLogical{Conjunction,Disjunction} | ValueA ValueB:b | | Result:b
        Query{GetBoolSimple,InvertBool} | Bool:b | | Bool:b
        QueryBoolTrigger | Input Reset:b | | Output:b
        QueryMath{Less,LessOrEqual}F32 | F32 F32Base:f | | Bool:b
        QueryMathEqualF32 | F32 S32Base:f | | Bool:b
        QueryMath{Less,Equal,NotEqual}S32 | S32 S32Base:i | | Bool:b
        QueryMathLessOrEqualS32 | S32 S32Base:i | | Result:b
        QueryF32InRange | A B Input:f | | Bool:b
        QuerySelectBoolByBool | Bool A B:b | | Bool:b
        QuerySelectF32ByBool | Bool:b A B:f | | F32:f
        QuerySelectStringByBool | Bool:b A B:s | | String:s
        QuerySelectVector3fByBool | Bool:b A B:v | | Vector:v
        QuerySelectS32ByBool | Bool:b TrueValue FalseValue:i | | S32:i
        QueryMath{Add,Sub,Mul,Div,Atan2}F32 | InputA InputB:f | | Result:f
        QueryMath{Add,Sub,Mul}S32 | InputA InputB:i | | Result:i
        QueryMath{Abs,Sin,Cos,Asin}F32 | Input:f | | Result:f
        QueryMathPowF32 | Base Exponent:f | | Power:f
        Query{InvertF32,Mathrad2deg} | F32:f | | F32:f
        QueryMathDeg2Rad | deg:f | | rad:f
        QueryMathSpeedMps2SpeedMpf | mps:f | | mpf:f
        QueryMathSpeedMpf2SpeedMps | mpf:f | | mps:f
        QueryMathF32{Min,Max}2 | a b:f | | F32:f
        QueryMathClampF32 | Value Min Max:f | | F32:f
        QueryMathClampOverMin | F32 Min:f | | F32:f
        QueryMathClampUnderMax | F32 Max:f | | F32:f
        QueryMathRandomF32 | Min Max:f | | Output:f
        QueryMathRandomF32Once | | Min Max:f | Output:f
        QueryMathRandomS32 | Min Max:i | | Output:i
        QueryGenericCastS32ToF32 | Input:i | | Output:f
        QueryGenericCastS32ToU32 | Input:i | | Output:p
        QueryGenericCastU32ToS32 | Input:p | | Output:i
        QueryGenericConcatString | Input0 Input1 Input2:s | | Output:s
        QueryGenericStringIsEmpty | String:s | | Result:b
        QueryMath{Add,Sub}Vector3f | InputA InputB:v | | Result:v
        QueryMathMulF32AndVector3f | F32:f Vector:v | | Vector:v
        QueryMath{InvertVecotr3f,MakeXZVector3f} | Vector:v | | Vector:v
        QueryXYZVectorToXZVector | Input:v | | Output:v
        QueryMathMakeVector3fFromXYZ | X Y Z:f | | Vector3f:v
        QueryMathVector3fGetElements | Vector:v | | f32_X f32_Y f32_Z:f
        QueryMath{GetVectorLength,GetVectorLengthXZ} | Vector:v | | F32:f
        QueryMathNormalizeVector | Vector3f:v | | Magnitude:f Vector3f:v
        QueryMathDotVector | FromVector ToVector:v | | F32:f
        QueryMathCrossVector | FromVector ToVector:v | | Vector:v
        QueryMathVectorToAngle | From To:v | | Angle:f
        QueryMathCalcVectorAngle | FromVector ToVector:v | IsCalcXZDistance:b | F32:f
        QueryMathCalcVectorDistance | FromVector ToVector:v | IsCalcXZDistance IsCalcSquareDistance:b | F32:f
        QueryMathCalcDirAndDistToTarget | StartPosition TargetPosition:v | CalcOnXZPlane:b | TargetDistance TargetWorldYDistance:f TargetDirection:v
        QueryMathAxisRotation | RadAngle:f Axis Vector:v | | Vector:v
        QueryBlackboardGet{Bool,BoolNoError} | | BlackboardType:i BlackboardKey:s | Bool:b
        QueryBlackboardGetF32 | | BlackboardType:i BlackboardKey:s | F32:f
        QueryBlackboardGetS32 | | BlackboardType:i BlackboardKey:s | S32:i
        QueryBlackboardGetVec3f | | BlackboardType:i BlackboardKey:s | Vector:v
        ExecuteBlackboardSetBool | Bool:b | SETTER
        ExecuteBlackboardSetS32 | S32:i | SETTER
        ExecuteBlackboardSetF32 | F32:f | SETTER
        ExecuteBlackboardSetString | String:s | SETTER
        ExecuteBlackboardSetVec3fToBlackBoard | Vector:v | SETTER
        ExecuteGenericSetResult{None,Busy,Success,Failure}
        {ExecuteGenericDummyAction,OneshotDoNothing}
        ExecuteGenericSetSuccess | IsEnd:b | IsBusy:b
        ExecuteGenericWaitFrame | | Frame:i
        ExecuteGenericWaitFramByPlug | S32:i | IsBusy:b
        ExecuteGenericCounter | | COUNTER
        ExecuteGenericCounterAnytimeRset | IsReset:b | COUNTER
        Operate{AND,OR} | BoolMulti UpdateOnce:b | | False True:b
        OperateInvertBool | Bool:b | | Bool:b
            HoldGeneralDelayBool | DelayBoolValue:i Bool:b Frame:f | NoEventPause:b | Bool:b
        SelectorMath{Less,LessOrEqual}F32 | F32 F32Base:f | | | if_true if_false
        SelectorMath{Less,LessOrEqual}S32 | S32 S32Base:i | | | if_true if_false
        SelectorMathCompareFloat | ValueA ValueB:f | | | Bigger Equal Smaller
        SelectorMathCompareInt | ValueA ValueB:i | | | Bigger Equal Smaller
        SelectorGenericMultiBool | MultiBool:b | Mode:i IsOnlyEnter:b | | True False
        SelectorBoolTrigger | Input:b | ExecuteTriggeredChildOnEveryTrigger ResetWhenChildResultSuccess:b | | Triggered NotTriggered
        SelectorStackNode | | ResultPolicy StackTriggerResult:i
        SelectorGenericForceResult | | ForcedResult:i | | Execute
        SelectorGenericBoolForceResult | IsForce:b | ForcedResult:i | | Execute
        SelectorGenericForceResultOneToOne | | ForceResultFromNone ForceResultFromBusy ForceResultFromSuccess ForceResultFromFailure:i | | Execute
        SelectorChangeChildOnResult | | ChangeChildResult:i | | ObservedChild AfterChangeChild
        SelectorChangeChildOnFinishResult | | | | ObservedChild ChildOnSuccess ChildOnFailure
        SelectorGenericFrameCounter | | CountFrames RandomAddCountFrames:f IsLoop IsCountUpdateOnReset:b | CurrentFrame FinishFrame:f | NotFinish Finish
        SelectorGenericChildResultTimeout | | TimeoutTimeInSeconds:f | | Execute Timeout""".replace(
                    "SETTER", "BlackboardType:i BlackboardKey:s ExecuteOnce IsIgnoreNotExistsError:b")
            .replace(
                    "COUNTER",
                    "BaseFrameTime RandomTimeMax:f ResultBeforeFinish ResultOnFinish:i | ElapsedFrameTime PercentComplete RemainingFrameTime:f");

    /** A parameter's name and type. */
    public record Slot(String name, ParameterType type) {}

    /** One class. */
    public record Generic(List<Slot> inputs, List<Slot> properties, List<Slot> outputs, List<String> children) {}

    public static final Map<String, Generic> ALL = parse();

    private GenericSignatures() {}

    private static Map<String, Generic> parse() {
        Map<String, Generic> all = new TreeMap<>();
        for (String line : TABLE.split("\n")) {
            String[] cells = (line + "||||").split("\\|", -1);
            String[] parts = (cells[0].contains("{") ? cells[0] : "{" + cells[0].strip() + "}")
                    .strip()
                    .split("[{}]", -1);
            for (String middle : parts[1].split(",")) {
                String name = parts[0] + middle + parts[2];
                String common = name.startsWith("Query")
                        ? " OutputOnlyOnEnter:b"
                        : name.startsWith("Selector")
                                ? " NoChangeWhenChildIsBusy SelectChildOnEnterOnly:b"
                                : name.startsWith("Oneshot") ? " ExecuteEveryFrame:b" : "";
                all.put(name, new Generic(slots(cells[1]), slots(cells[2] + common), slots(cells[3]), words(cells[4])));
            }
        }
        return Collections.unmodifiableMap(all);
    }

    private static List<String> words(String cell) {
        return Stream.of(cell.split(" ")).filter(word -> !word.isEmpty()).toList();
    }

    private static List<Slot> slots(String cell) {
        List<Slot> slots = new ArrayList<>();
        List<String> waiting = new ArrayList<>();
        for (String word : words(cell)) {
            waiting.add(word.split(":")[0]);
            if (word.contains(":")) {
                waiting.forEach(name -> slots.add(new Slot(
                        name, ParameterType.values()["ibfsvp".indexOf(word.charAt(word.length() - 1))])));
                waiting.clear();
            }
        }
        return List.copyOf(slots);
    }

    /** The name of the class that a Sequence form is the twin of. */
    public static String plainName(String name) {
        return name.startsWith("Seq") && ALL.containsKey(name.substring(3)) ? name.substring(3) : name;
    }
}
