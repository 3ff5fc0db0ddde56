package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Aamp;

/** The hashes of the keys that the logic files use. */
public final class Keys {
    public static final int ROOT = KeyNames.hash(Aamp.ROOT);
    public static final int DEMO_AI_ACTION_IDX = KeyNames.hash("DemoAIActionIdx");
    public static final int DEMO_BEHAVIOR_IDX = KeyNames.hash("DemoBehaviorIdx");
    public static final int AI = KeyNames.hash("AI");
    public static final int ACTION = KeyNames.hash("Action");
    public static final int BEHAVIOR = KeyNames.hash("Behavior");
    public static final int QUERY = KeyNames.hash("Query");
    public static final int DEF = KeyNames.hash("Def");
    public static final int NAME = KeyNames.hash("Name");
    public static final int CLASS_NAME = KeyNames.hash("ClassName");
    public static final int GROUP_NAME = KeyNames.hash("GroupName");
    public static final int CHILD_IDX = KeyNames.hash("ChildIdx");
    public static final int BEHAVIOR_IDX = KeyNames.hash("BehaviorIdx");
    public static final int S_INST = KeyNames.hash("SInst");
    public static final int COMMON_PARAMS = KeyNames.hash("CommonParams");
    public static final int ELEMENTS = KeyNames.hash("Elements");
    public static final int PARAMETERS = KeyNames.hash("Parameters");
    public static final int TYPE_INDEX = KeyNames.hash("TypeIndex");
    public static final int CHILDREN = KeyNames.hash("Children");
    public static final int EXTEND = KeyNames.hash("Extend");
    public static final int FILE_NAME = KeyNames.hash("FileName");
    public static final int SEQUENCE_LOOP = KeyNames.hash("SequenceLoop");
    public static final int JUDGE_ONCE = KeyNames.hash("JudgeOnce");
    public static final int FRAME_CTRL = KeyNames.hash("FrameCtrl");
    public static final int RATE = KeyNames.hash("Rate");
    public static final int START_FRAME = KeyNames.hash("StartFrame");
    public static final int END_FRAME = KeyNames.hash("EndFrame");
    public static final int LOOP_STOP_COUNT = KeyNames.hash("LoopStopCount");
    public static final int LOOP_STOP_COUNT_RANDOM = KeyNames.hash("LoopStopCountRandom");
    public static final int REVERSE_PLAY = KeyNames.hash("ReversePlay");
    public static final int TRIGGER_EVENTS = KeyNames.hash("TriggerEvents");
    public static final int HOLD_EVENTS = KeyNames.hash("HoldEvents");
    public static final int FRAME = KeyNames.hash("Frame");
    public static final int VALUE = KeyNames.hash("Value");
    public static final int STRING_ARRAY = KeyNames.hash("StringArray");
    public static final int INT_ARRAY = KeyNames.hash("IntArray");
    public static final int FLOAT_ARRAY = KeyNames.hash("FloatArray");
    public static final int RANGES = KeyNames.hash("Ranges");
    public static final int START = KeyNames.hash("Start");
    public static final int END = KeyNames.hash("End");
    public static final int BIT_INDEX = KeyNames.hash("BitIndex");
    public static final int BLENDER_BONE = KeyNames.hash("BlenderBone");
    public static final int ADD_RESES = KeyNames.hash("AddReses");
    public static final int AS_DEFINES = KeyNames.hash("ASDefines");
    public static final int CF_DEFINES = KeyNames.hash("CFDefines");
    public static final int CF_PRE = KeyNames.hash("CFPre");
    public static final int CF_EXCEPTS = KeyNames.hash("CFExcepts");
    public static final int CF_POSTS = KeyNames.hash("CFPosts");
    public static final int START_FRAME_RATE = KeyNames.hash("StartFrameRate");
    public static final int LINK_TARGET = KeyNames.hash("LinkTarget");
    public static final int TAGS = KeyNames.hash("Tags");
    /** Of an {@code ASDefine}; a clip has {@link #FILE_NAME}. */
    public static final int SEQUENCE_FILE = KeyNames.hash("Filename");

    private Keys() {}
}
