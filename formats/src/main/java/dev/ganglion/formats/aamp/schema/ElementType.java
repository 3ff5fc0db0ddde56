package dev.ganglion.formats.aamp.schema;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the 107 types of element in an animation sequence.
 *
 * @param index the {@code TypeIndex}
 */
public record ElementType(int index, String name) {
    // In the order of their indices. "Stem*" is a Blender and then a Selector, and "Stem?" a Selector alone.
    private static final String STEMS = """
            AbsTemperature* Armor? Arrow? Attention? BoneBlender BoneVisibilityAsset Bool? Button? Charge?
            ClearMatAnmAsset Combo? DiffAngleY* DirectionAngle* Distance* DungeonClear? DungeonNumber?
            Emotion? EventFlag? Eye? Eyebrow? FaceEmotion? FootBLLife? FootBRLife? FootFLLife? FootFRLife? ForwardBent*
            Gear? Generation? GrabType? GroundNormal* GroundNormalSide* Mask? MatVisibilityAsset
            Mouth? NoAnmAsset NoLoopStickAngle* NodePos? Personality? Posture? PreAS? PreExclusionRandom? Random?
            Ride? RightStickAngle* RightStickValue* RightStickX* RightStickY* SelfHeight?
            SelfWeight? SequencePlayContainer ShaderParamAsset ShaderParamColorAsset ShaderParamTexSRTAsset Size*
            SkeltalAsset Speed* StickAngle* StickValue* StickX* StickY* Stress*
            SyncPlayContainer Temperature* TexturePatternAsset Time? Tired* UseItem? UserAngle2*
            UserAngle* UserSpeed* Variation? WallAngle* WeaponDetail? Weapon? Weather?
            Weight* WindVelocityBlender YSpeed* ZEx00Exposure*""";
    private static final String BLENDER = "Blender";
    private static final String SELECTOR = "Selector";

    public static final List<ElementType> ALL = all();
    public static final List<String> NAMES = ALL.stream().map(ElementType::name).toList();

    /** What an element does with its children. */
    public enum Kind {
        CLIP,
        /** Plays nothing. */
        EMPTY,
        SEQUENCE,
        PARALLEL,
        SELECTOR,
        BLENDER,
        /** Not a type that the game has. */
        UNKNOWN
    }

    private static List<ElementType> all() {
        List<ElementType> types = new ArrayList<>();
        for (String word : STEMS.replace('\n', ' ').split(" ")) {
            String stem = word.substring(0, word.length() - 1);
            if (word.endsWith("*")) {
                types.add(new ElementType(types.size(), stem + BLENDER));
            }
            types.add(new ElementType(types.size(), word.endsWith("*") || word.endsWith("?") ? stem + SELECTOR : word));
        }
        return List.copyOf(types);
    }

    public static ElementType of(int index) {
        return index >= 0 && index < ALL.size() ? ALL.get(index) : new ElementType(index, "Unknown");
    }

    public Kind kind() {
        return switch (index) {
            case 6, 39, 62, 63, 64, 67, 83 -> Kind.CLIP;
            case 10, 41 -> Kind.EMPTY;
            case 61 -> Kind.SEQUENCE;
            case 80 -> Kind.PARALLEL;
            default -> name.endsWith(BLENDER) ? Kind.BLENDER : name.endsWith(SELECTOR) ? Kind.SELECTOR : Kind.UNKNOWN;
        };
    }

    /** Whether this is a selector or a blender. */
    public boolean chooses() {
        return kind() == Kind.SELECTOR || kind() == Kind.BLENDER;
    }

    public boolean hasChildren() {
        return chooses() || kind() == Kind.SEQUENCE || kind() == Kind.PARALLEL;
    }

    /** What a selector or blender looks at, such as {@code Speed}. */
    public String input() {
        return name.substring(0, name.length() - (kind() == Kind.BLENDER ? BLENDER : SELECTOR).length());
    }

    /** Whether the children of such an element usually have ranges, and not cases. */
    public boolean usesRanges() {
        return kind() == Kind.BLENDER || isRandom() || NAMES.contains(input() + BLENDER);
    }

    public boolean isBoolSelector() {
        return index == 7;
    }

    public boolean isBoneBlender() {
        return index == 5;
    }

    public boolean avoidsRepeats() {
        return index == 48;
    }

    public boolean isRandom() {
        return index == 48 || index == 49;
    }
}
