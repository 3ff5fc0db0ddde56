package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The runs that are known to be collections. Any other numbered key is left alone, since its number may be referred to,
 * as those of support bones are, or counted somewhere.
 */
public final class Runs {
    public static final Run TABLES = values("Table", 2, 1, ParameterType.STRING64);
    public static final Run SEQUENCES = objects("ASDefine_", 0, "Name", ParameterType.STRING64);
    private static final Run DROPS = rows(2, "ItemName", "ItemProbability", "ItemNum");
    private static final Run WARES =
            rows(3, "ItemSort", "ItemName", "ItemNum", "ItemAdjustPrice", "ItemLookGetFlg", "ItemAmount");
    private static final Run BODY_SETS =
            lists("RigidBodySet_", 0, "RigidBodySetHeader", "set_name", ParameterType.STRING32);
    private static final Run BODIES =
            lists("RigidBody_", 0, "RigidBodyParam", "rigid_body_name", ParameterType.STRING64);
    private static final Run SHAPES = unnamed(Run.Member.OBJECT, "ShapeParam_");
    private static final Run FORMS = lists("Form_", 0, "FormHeader", "form_type", ParameterType.STRING32);
    private static final Run CLOTHS = objects("Cloth_", 0, "name", ParameterType.STRING256);
    private static final Run CONTACTS = objects("ContactPointInfo_", 0, "name", ParameterType.STRING32);
    private static final Run COLLISIONS = objects("CollisionInfo_", 0, "name", ParameterType.STRING32);
    private static final Run EYES = new Run(
            Run.Member.OBJECT,
            "EyeSet_",
            2,
            0,
            List.of("EyeSet_"),
            new Run.Identity("", "materialName", ParameterType.STRING64));

    public static final List<Run> ALL = List.of(
            TABLES,
            DROPS,
            WARES,
            values("Tag", 1, 0, ParameterType.STRING_REF),
            values("Name_", 1, 0, ParameterType.STRING32),
            values("Bone_", 1, 0, ParameterType.STRING64),
            values("Item", 3, 1, ParameterType.STRING64),
            values("Item_", 1, 0, ParameterType.STRING_REF),
            SEQUENCES,
            objects("AddRes_", 0, "Anim", ParameterType.STRING64),
            objects("CFPost_", 0, "Name", ParameterType.STRING32),
            objects("AttClient_", 0, "Name", ParameterType.STRING64),
            objects("Unit_", 0, "UnitName", ParameterType.STRING64),
            objects("Partial_", 0, "Bone", ParameterType.STRING32),
            objects("BodyParam_", 0, "RigidName", ParameterType.STRING64),
            objects("InputWeight_", 1, "RigidName", ParameterType.STRING32),
            objects("MusicDefine_", 0, "Name", ParameterType.STRING64),
            objects("CategoryDefine_", 0, "Name", ParameterType.STRING64),
            unnamed(Run.Member.OBJECT, "Item_"),
            SHAPES,
            CLOTHS,
            CONTACTS,
            COLLISIONS,
            EYES,
            lists("CFDefine_", 0, "CFPre", "Name", ParameterType.STRING32),
            lists("ModelData_", 0, "Base", "Folder", ParameterType.STRING64),
            lists("BoneGroup_", 0, "Param", "GroupName", ParameterType.STRING64),
            lists("State_", 1, "Setting", "StateKey", ParameterType.STRING32),
            unnamed(Run.Member.LIST, "AnmTarget_"),
            unnamed(Run.Member.LIST, "Check_"),
            unnamed(Run.Member.LIST, "Item_"),
            BODY_SETS,
            BODIES,
            FORMS);

    /**
     * A parameter that holds the length of a run: in its own object, or else among that object's siblings.
     *
     * @param owner the object that must hold it; empty for any
     * @param inside the sibling list that the run is in; empty if none
     */
    private record Count(String name, String owner, String inside, List<Run> runs) {
        Count(String name, Run... runs) {
            this(name, "", "", List.of(runs));
        }

        int among(Stream<Integer> keys) {
            Set<Integer> present = keys.collect(Collectors.toSet());
            return runs.stream().mapToInt(run -> run.length(present)).max().orElse(0);
        }
    }

    /** Works out the counts in the objects of one list, each once. */
    public static final class Counter {
        private final ParameterList list;
        private final Map<Integer, Integer> inList = new HashMap<>(0);
        private final Map<Integer, Integer> inObject = new HashMap<>(0);
        private List<Parameter> counted = List.of();

        public Counter(ParameterList list) {
            this.list = list;
        }

        /** What a parameter of an object should hold, if it is a count. */
        @SuppressWarnings("ReferenceEquality") // Comparing by content would cost as much as counting.
        public OptionalInt count(int key, ParameterObject object) {
            Count count = COUNTS.get(key);
            if (count == null || (!count.owner.isEmpty() && KeyNames.hash(count.owner) != object.key())) {
                return OptionalInt.empty();
            }
            if (counted != object.parameters()) {
                counted = object.parameters();
                inObject.clear();
            }
            Run.Member member = count.runs.get(0).member();
            return OptionalInt.of((member == Run.Member.PARAMETER ? inObject : inList)
                    .computeIfAbsent(key, absent -> count.among(keys(member, count.inside))));
        }

        private Stream<Integer> keys(Run.Member member, String inside) {
            ParameterList holder = inside.isEmpty() ? list : list.list(inside).orElse(list);
            return switch (member) {
                case PARAMETER -> counted.stream().map(Parameter::key);
                case OBJECT -> holder.objects().stream().map(ParameterObject::key);
                case LIST -> holder.lists().stream().map(ParameterList::key);
            };
        }
    }

    private static final Map<Integer, Count> COUNTS = Stream.of(
                    new Count("TableNum", TABLES),
                    new Count("ColumnNum", DROPS, WARES),
                    new Count("use_rigid_body_set_num", "ParamSetHeader", "RigidBodySet", List.of(BODY_SETS)),
                    new Count("num", "RigidBodySetHeader", "", List.of(BODIES)),
                    new Count("shape_num", SHAPES),
                    new Count("form_num", FORMS),
                    new Count("cloth_num", CLOTHS),
                    new Count("contact_point_info_num", CONTACTS),
                    new Count("collision_info_num", COLLISIONS),
                    new Count("eyeSetNum", EYES))
            .collect(Collectors.toUnmodifiableMap(count -> KeyNames.hash(count.name()), count -> count));
    private static final Map<Integer, List<Run>> BY_FIRST_KEY =
            ALL.stream().collect(Collectors.groupingBy(run -> run.key(0)));

    private Runs() {}

    private static Run values(String stem, int digits, int first, ParameterType type) {
        return new Run(Run.Member.PARAMETER, stem, digits, first, List.of(stem), new Run.Identity("", "", type));
    }

    private static Run rows(int digits, String... columns) {
        Run.Identity identity = new Run.Identity("", "", ParameterType.STRING64);
        return new Run(Run.Member.PARAMETER, "ItemName", digits, 1, List.of(columns), identity);
    }

    private static Run objects(String stem, int first, String name, ParameterType type) {
        return new Run(Run.Member.OBJECT, stem, 1, first, List.of(stem), new Run.Identity("", name, type));
    }

    private static Run lists(String stem, int first, String object, String name, ParameterType type) {
        Run.Identity identity = new Run.Identity(object, name, type);
        return new Run(Run.Member.LIST, stem, 1, first, List.of(stem), identity);
    }

    private static Run unnamed(Run.Member member, String stem) {
        return new Run(member, stem, 1, 0, List.of(stem), null);
    }

    /** The type that the game's files have in a column of drop tables, recipes and shops; null for any other. */
    public static @Nullable ParameterType columnType(String column) {
        return switch (column) {
            case "ItemName" -> ParameterType.STRING64;
            case "ItemProbability" -> ParameterType.F32;
            case "ItemSort", "ItemNum", "ItemAdjustPrice", "ItemAmount" -> ParameterType.INT;
            case "ItemLookGetFlg" -> ParameterType.BOOL;
            default -> null;
        };
    }

    /** The name of a parameter that may be a count. */
    public static @Nullable String nameOf(int key) {
        Count count = COUNTS.get(key);
        return count == null ? null : count.name();
    }

    /** The items of all runs among siblings, by the position at which each starts. */
    public static <T> Map<Integer, Run.Item> find(Run.Member member, List<T> siblings, ToIntFunction<T> keyOf) {
        List<Run> begun = new ArrayList<>(0);
        for (T sibling : siblings) {
            for (Run run : BY_FIRST_KEY.getOrDefault(keyOf.applyAsInt(sibling), List.of())) {
                if (run.member() == member) {
                    begun.add(run);
                }
            }
        }
        if (begun.isEmpty()) {
            return Map.of();
        }
        Map<Integer, Integer> positions = new HashMap<>();
        for (int i = 0; i < siblings.size(); i++) {
            if (positions.put(keyOf.applyAsInt(siblings.get(i)), i) != null) {
                return Map.of();
            }
        }
        Map<Integer, Run.Item> items = new TreeMap<>();
        begun.forEach(run -> run.items(positions).forEach(item -> items.put(item.from(), item)));
        return items;
    }
}
