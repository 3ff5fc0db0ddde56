package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.KeyNames;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that the format's description gives. All others come from the file itself or the user's dictionary. */
public final class BuiltInNames {
    private static final Map<Integer, String> NAMES = byHash("""
            param_root DemoAIActionIdx DemoBehaviorIdx AI Action Behavior Query Def Name ClassName GroupName ChildIdx
            BehaviorIdx SInst Root CommonParams RandomRateMin RandomRateMax ForbidPartialDemoAS UseIK Elements
            Parameters TypeIndex Children Extend FileName Morph ResetMorph InitAnmDriven SequenceLoop NoSync JudgeOnce
            InputLimit FrameCtrl FrameCtrl0 Rate StartFrame EndFrame LoopStopCount LoopStopCountRandom ReversePlay
            UseGlobalFrame FootType Connect AnmLoop TriggerEvents Frame Value HoldEvents StringArray StringArray0
            IntArray IntArray0 Ranges Start End FloatArray FloatArray0 BitIndex BitIndex0 BlenderBone BlenderBone0 Value0
            Common RateAll AddReses Anim RetargetModel RetargetNoCorrect ASDefines Filename CFDefines CFPre CFExcepts
            CFPosts StartFrameRate LinkTarget AIProgramUser ASUser Tags Spine BoneGroups ParamSet ParamSetHeader
            RigidContactInfo RigidBodySet Ragdoll CharacterController Cloth SupportBone RigidBodySetHeader
            RigidContactInfoHeader CharacterControllerParam AttClients AttPos FileTable Life""");
    private static final Map<Integer, String> STEMS = byHash("""
            AI_ Action_ Behavior_ Query_ Idx_ Element Child Child_ Children Children_ Event Range Value AddRes_
            ASDefine_ CFDefine_ CFPost_ Name_ Check_ File Item_""");

    private BuiltInNames() {}

    /** A table of the words in a text. */
    public static Map<Integer, String> byHash(String words) {
        Map<Integer, String> names = new HashMap<>();
        for (String name : words.replace('\n', ' ').split(" ")) {
            names.put(KeyNames.hash(name), name);
        }
        return Collections.unmodifiableMap(names);
    }

    public static @Nullable String name(int hash) {
        return NAMES.get(hash);
    }

    /** What comes before the number in a numbered name. */
    static @Nullable String stem(int hash) {
        return STEMS.get(hash);
    }
}
