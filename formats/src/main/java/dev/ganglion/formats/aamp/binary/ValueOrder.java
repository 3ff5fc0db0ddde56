package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.schema.Keys;
import java.util.Arrays;
import java.util.List;

/** The rules for interleaving a list's objects and child lists, which decides where their values land. */
public enum ValueOrder {
    /** Nintendo's, fitted to the game's files. */
    SCHEMA,
    OEAD,
    OBJECTS_FIRST,
    LISTS_FIRST,
    /** Level by level, with no interleaving. */
    BREADTH_FIRST;

    private static final int SPINE = KeyNames.hash("Spine");
    private static final int BONE_GROUPS = KeyNames.hash("BoneGroups");
    private static final int PARAM_SET = KeyNames.hash("ParamSet");
    private static final int OEAD_ROOT_OBJECTS = 7;
    private static final List<Integer> PARAM_SET_MEMBERS = List.of(
            KeyNames.hash("ParamSetHeader"),
            KeyNames.hash("RigidContactInfo"),
            KeyNames.hash("RigidBodySet"),
            KeyNames.hash("Ragdoll"),
            KeyNames.hash("CharacterController"),
            KeyNames.hash("Cloth"),
            KeyNames.hash("SupportBone"));

    /** How many objects come before each child list, in a list that has both. */
    int[] objectsBefore(ParameterList list, boolean root) {
        int objects = list.objects().size();
        boolean program = (root || this == OEAD) && list.objects().get(0).key() == Keys.DEMO_AI_ACTION_IDX;
        int[] before = new int[list.lists().size()];
        if (this == OEAD && !program) {
            Arrays.setAll(before, i -> Math.min(objects, (root ? OEAD_ROOT_OBJECTS : 0) + i / 2 + 1));
        } else if (this == SCHEMA && root) {
            Arrays.fill(before, program ? 0 : beforeSpine(list));
        } else if (this == SCHEMA && isParamSet(list)) {
            int taken = 0;
            for (int i = 0; i < before.length; i++) {
                int rank = PARAM_SET_MEMBERS.indexOf(list.lists().get(i).key());
                while (taken < objects
                        && PARAM_SET_MEMBERS.indexOf(list.objects().get(taken).key()) < rank) {
                    taken++;
                }
                before[i] = taken;
            }
        } else {
            Arrays.fill(before, this == SCHEMA ? 1 : this == OBJECTS_FIRST ? objects : 0);
        }
        return before;
    }

    private static int beforeSpine(ParameterList root) {
        if (root.list(BONE_GROUPS).isPresent()) {
            for (int i = 0; i < root.objects().size(); i++) {
                if (root.objects().get(i).key() == SPINE) {
                    return i;
                }
            }
        }
        return root.objects().size();
    }

    private static boolean isParamSet(ParameterList list) {
        return list.key() == PARAM_SET
                && list.objects().stream().allMatch(object -> PARAM_SET_MEMBERS.contains(object.key()))
                && list.lists().stream().allMatch(child -> PARAM_SET_MEMBERS.contains(child.key()));
    }
}
