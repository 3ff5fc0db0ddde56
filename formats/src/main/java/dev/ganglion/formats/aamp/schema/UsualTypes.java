package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.ParameterType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types that the game's files give to the known parameters of one kind of object. */
public record UsualTypes(Map<Integer, ParameterType> byKey) {
    public static final UsualTypes NONE = new UsualTypes(Map.of());
    public static final UsualTypes DEFINITION =
            NONE.and(ParameterType.STRING_REF, "Name", "GroupName").and(ParameterType.STRING32, "ClassName");
    public static final UsualTypes COMMON = NONE.and(ParameterType.F32, "RandomRateMin", "RandomRateMax")
            .and(ParameterType.BOOL, "ForbidPartialDemoAS", "UseIK");
    public static final UsualTypes ELEMENT = NONE.and(ParameterType.INT, "TypeIndex", "InitAnmDriven")
            .and(ParameterType.STRING64, "FileName")
            .and(ParameterType.F32, "Morph", "ResetMorph", "InputLimit")
            .and(ParameterType.BOOL, "SequenceLoop", "NoSync", "JudgeOnce");
    public static final UsualTypes FRAMES = NONE.and(
                    ParameterType.F32, "Rate", "StartFrame", "EndFrame", "LoopStopCount", "LoopStopCountRandom")
            .and(ParameterType.INT, "FootType", "Connect", "AnmLoop")
            .and(ParameterType.BOOL, "ReversePlay");
    public static final UsualTypes TRIGGER = NONE.and(ParameterType.INT, "TypeIndex")
            .and(ParameterType.F32, "Frame")
            .and(ParameterType.STRING_REF, "Value");
    public static final UsualTypes HOLD = NONE.and(ParameterType.INT, "TypeIndex")
            .and(ParameterType.F32, "StartFrame", "EndFrame")
            .and(ParameterType.STRING32, "Value");
    public static final UsualTypes RANGE = NONE.and(ParameterType.F32, "Start", "End");
    public static final UsualTypes DEFINE = NONE.and(ParameterType.STRING64, "Name", "Filename");
    public static final UsualTypes POST =
            NONE.and(ParameterType.STRING32, "Name").and(ParameterType.F32, "Frame", "StartFrameRate");

    private UsualTypes and(ParameterType type, String... names) {
        Map<Integer, ParameterType> more = new HashMap<>(byKey);
        for (String name : names) {
            more.put(KeyNames.hash(name), type);
        }
        return new UsualTypes(Map.copyOf(more));
    }

    public @Nullable ParameterType of(int key) {
        return byKey.get(key);
    }

    /** Whether the game reads a value of one type rightly where it expects another. */
    public static boolean serves(ParameterType found, ParameterType expected) {
        return found == expected || (found.isString() && expected.isString() && found != ParameterType.STRING_REF);
    }
}
