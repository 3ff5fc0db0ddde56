package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Run;
import dev.ganglion.formats.aamp.schema.Runs;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Compares the types of values with those in the game's own copy of the file. Entries move when a file is edited, so a
 * value is compared with all that stand in a like place: in an entry of the same class, or in any item of the same run.
 */
final class GameTypes {
    /** Takes a parameter, with the trail that it shares with its likes and its own. */
    private interface Visitor {
        void visit(Trail like, Trail own, int position, ParameterValue value);
    }

    private final FileKind kind;
    private final Visitor visitor;

    private GameTypes(FileKind kind, Visitor visitor) {
        this.kind = kind;
        this.visitor = visitor;
    }

    static void check(ParameterList root, ParameterList original, FileKind kind, Report report) {
        Map<Long, Set<ParameterType>> types = new HashMap<>();
        Visitor learn = (like, own, position, value) -> types.computeIfAbsent(
                        like.id(), id -> EnumSet.noneOf(ParameterType.class))
                .add(value.type());
        Visitor compare = (like, own, position, value) -> {
            Set<ParameterType> expected = types.get(like.id());
            if (expected != null && expected.stream().noneMatch(type -> UsualTypes.serves(value.type(), type))) {
                report.wrongType(
                        AampRules.TYPE,
                        own,
                        report.name(own, position),
                        value,
                        expected.iterator().next());
            }
        };
        new GameTypes(kind, learn).list(original, Trail.ROOT, Trail.ROOT, 0);
        new GameTypes(kind, compare).list(root, Trail.ROOT, Trail.ROOT, 0);
    }

    private void list(ParameterList list, Trail like, Trail own, int depth) {
        int[] objectKeys = likeKeys(Run.Member.OBJECT, list.objects(), ParameterObject::key);
        for (int i = 0; i < objectKeys.length; i++) {
            ParameterObject object = list.objects().get(i);
            // At this depth a sequence has its events and ranges, which are all alike.
            boolean numbered = kind == FileKind.SEQUENCE && depth == 4;
            object(object, like.object(numbered ? 0 : objectKeys[i]), own.object(object.key()));
        }
        int[] listKeys = likeKeys(Run.Member.LIST, list.lists(), ParameterList::key);
        for (int i = 0; i < listKeys.length; i++) {
            ParameterList child = list.lists().get(i);
            int key = listKeys[i];
            if (depth == 1 && kind == FileKind.PROGRAM) {
                key = KeyNames.hash(Trees.string(Trees.parameters(child, Keys.DEF), Keys.CLASS_NAME));
            } else if (depth == 1 && kind == FileKind.SEQUENCE) {
                key = 0;
            }
            list(child, like.list(key), own.list(child.key()), depth + 1);
        }
    }

    private void object(ParameterObject object, Trail like, Trail own) {
        int[] keys = likeKeys(Run.Member.PARAMETER, object.parameters(), Parameter::key);
        for (int i = 0; i < keys.length; i++) {
            Parameter parameter = object.parameters().get(i);
            visitor.visit(like.parameter(keys[i]), own.parameter(parameter.key()), i, parameter.value());
        }
    }

    /** The keys of siblings, with those of a run's items replaced by those of its first. */
    private static <T> int[] likeKeys(Run.Member member, List<T> siblings, ToIntFunction<T> keyOf) {
        int[] keys = siblings.stream().mapToInt(keyOf).toArray();
        for (Run.Item item : Runs.find(member, siblings, keyOf).values()) {
            for (int i = item.from(); i < item.to(); i++) {
                keys[i] = item.run().key(item.run().columnOf(keys[i], item.index()), 0);
            }
        }
        return keys;
    }
}
