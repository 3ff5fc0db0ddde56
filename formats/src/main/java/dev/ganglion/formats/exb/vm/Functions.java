package dev.ganglion.formats.exb.vm;

import static dev.ganglion.formats.exb.vm.Arithmetic.cross;
import static dev.ganglion.formats.exb.vm.Arithmetic.dot;
import static dev.ganglion.formats.exb.vm.Arithmetic.length;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Signature;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The functions of the games that Ganglion knows. Most meanings are inferred from their names and use. */
public final class Functions {
    private static final String BLACKBOARD = "GetBBCode";

    private static final List<Signature> KNOWN = Stream.of(
                    "GetBBCodeBool( Bool, Int )",
                    "GetBBCodeInt( Int, Int )",
                    "GetBBCodeUInt( UInt, Int )",
                    "GetBBCodeFloat( Float, Int )",
                    "GetBBCodeString( String, Int )",
                    "GetBBCodeVector3F( Vector3F, Int )",
                    "CastIntToFloat( Float, Int )",
                    "CastToFloat( Float, Int )",
                    "CastFloatToInt( Int, Float )",
                    "Abs( Float, Float )",
                    "Sqrt( Float, Float )",
                    "Sin( Float, Float )",
                    "Cos( Float, Float )",
                    "Min( Float, Float, Float )",
                    "Max( Float, Float, Float )",
                    "Pow( Float, Float, Float )",
                    "ClampMinMax( Int, Int, Int, Int )",
                    "ClampMinMax( Float, Float, Float, Float )",
                    "GetRand( Int, Int )",
                    "GetRand( Float, Float )",
                    "GetRandRange( Int, Int, Int )",
                    "Normalize( Vector3F, Vector3F )",
                    "(Vector3F).Normalized( Vector3F )",
                    "(Vector3F).Length( Float )",
                    "(Vector3F).LengthXZ( Float )",
                    "(Vector3F).Dot( Float, Vector3F )",
                    "(Vector3F).Cross( Vector3F, Vector3F )",
                    "(Vector3F).Distance( Float, Vector3F )",
                    "(Vector3F).CalcAngle( Float, Vector3F )",
                    "Lerp( Vector3F, Vector3F, Vector3F, Float )",
                    "GetY( Float, Vector3F )",
                    "SetY( Vector3F, Vector3F, Float )",
                    "Actor.Pos( Vector3F )",
                    "Actor.HomePos( Vector3F )",
                    "Actor.Forward( Vector3F )",
                    "Actor.Up( Vector3F )",
                    "StepRate( Float )",
                    "IsEnter( Bool )")
            .map(text -> Signature.parse(text).orElseThrow())
            .toList();
    private static final Set<Signature> KNOWN_SET = Set.copyOf(KNOWN);

    private Functions() {}

    /** Every known signature; of two with one name, the one for ints comes first. */
    public static List<Signature> known() {
        return KNOWN;
    }

    public static boolean isKnown(Signature signature) {
        return KNOWN_SET.contains(signature);
    }

    /** Whether only the game can say what this gives. */
    public static boolean needsGame(Signature signature) {
        return !isKnown(signature)
                || signature.name().startsWith("Actor.")
                || signature.name().equals("StepRate");
    }

    /** What stands in when the game is not there to ask. */
    public static Value fallback(Signature signature) {
        return switch (isKnown(signature) ? signature.name() : "") {
            case "Actor.Forward" -> Value.of(new Vector3(0, 0, 1));
            case "Actor.Up" -> Value.of(new Vector3(0, 1, 0));
            case "StepRate" -> Value.of(1f);
            default -> signature.result().zero();
        };
    }

    /** Whether this gives the blackboard entry of its result's type whose index is its argument. */
    public static boolean readsBlackboard(Signature signature) {
        return signature.name().startsWith(BLACKBOARD) && isKnown(signature);
    }

    /** The function that reads blackboard entries of a type. */
    public static Signature blackboardReader(ExbType type) {
        return KNOWN.stream()
                .filter(each -> each.result() == type && readsBlackboard(each))
                .findFirst()
                .orElseThrow();
    }

    /** The result of a known function that depends on its arguments alone. */
    static Value compute(Signature signature, List<Value> arguments) {
        Value first = arguments.get(0);
        if (first instanceof Value.Vector vector) {
            return ofVector(signature.name(), vector.value(), arguments);
        }
        if (first instanceof Value.Int) {
            int a = first.asInt();
            if (arguments.size() == 1) {
                return Value.of((float) a);
            }
            int b = arguments.get(1).asInt();
            return Value.of(Math.max(
                    Math.min(a, b), Math.min(Math.max(a, b), arguments.get(2).asInt())));
        }
        float a = first.asFloat();
        float b = arguments.size() > 1 ? arguments.get(1).asFloat() : 0;
        return switch (signature.name()) {
            case "CastFloatToInt" -> Value.of((int) a);
            case "Abs" -> Value.of(Math.abs(a));
            case "Sqrt" -> Value.of((float) Math.sqrt(a));
            case "Sin" -> Value.of((float) StrictMath.sin(a));
            case "Cos" -> Value.of((float) StrictMath.cos(a));
            case "Min" -> Value.of(Math.min(a, b));
            case "Max" -> Value.of(Math.max(a, b));
            case "Pow" -> Value.of((float) StrictMath.pow(a, b));
            // The median, which is the same in whichever order the game takes the three.
            case "ClampMinMax" ->
                Value.of(Math.max(
                        Math.min(a, b),
                        Math.min(Math.max(a, b), arguments.get(2).asFloat())));
            default -> throw new IllegalArgumentException(signature.toString());
        };
    }

    private static Value ofVector(String name, Vector3 a, List<Value> arguments) {
        Vector3 b = arguments.size() > 1 && arguments.get(1) instanceof Value.Vector second ? second.value() : a;
        return switch (name) {
            case "Normalize", "Normalized" -> Value.of(Arithmetic.unit(a));
            case "Length" -> Value.of(length(a));
            case "LengthXZ" -> Value.of(length(Arithmetic.withoutY(a)));
            case "Dot" -> Value.of(dot(a, b));
            case "Cross" -> Value.of(cross(a, b));
            case "Distance" -> Value.of(length(Arithmetic.subtract(a, b)));
            case "CalcAngle" -> Value.of(Arithmetic.angle(a, b));
            case "Lerp" ->
                Value.of(Arithmetic.add(
                        a,
                        Arithmetic.scale(
                                Arithmetic.subtract(b, a), arguments.get(2).asFloat())));
            case "GetY" -> Value.of(a.y());
            case "SetY" -> Value.of(new Vector3(a.x(), arguments.get(1).asFloat(), a.z()));
            default -> throw new IllegalArgumentException(name);
        };
    }
}
