package dev.ganglion.formats.aamp;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.binary.Members;
import java.util.List;
import java.util.Optional;

/**
 * A sequence of objects and a sequence of further lists. Order is data. Look-ups take the first match, as the game does.
 *
 * @param key the {@linkplain KeyNames#hash hash} of the name
 */
public record ParameterList(int key, List<ParameterObject> objects, List<ParameterList> lists) {
    public ParameterList {
        objects = Members.copyOf(objects);
        lists = Members.copyOf(lists);
    }

    public static ParameterList of(String name, List<ParameterObject> objects, List<ParameterList> lists) {
        return new ParameterList(KeyNames.hash(name), objects, lists);
    }

    public Optional<ParameterObject> object(String name) {
        return object(KeyNames.hash(name));
    }

    public Optional<ParameterObject> object(int hash) {
        return Keyed.find(objects, ParameterObject::key, hash);
    }

    public Optional<ParameterList> list(String name) {
        return list(KeyNames.hash(name));
    }

    public Optional<ParameterList> list(int hash) {
        return Keyed.find(lists, ParameterList::key, hash);
    }

    /** A copy with this object in place of the one with its key, or else at the end. */
    public ParameterList with(ParameterObject object) {
        return new ParameterList(key, Keyed.put(objects, ParameterObject::key, object), lists);
    }

    /** A copy with this list in place of the one with its key, or else at the end. */
    public ParameterList with(ParameterList list) {
        return new ParameterList(key, objects, Keyed.put(lists, ParameterList::key, list));
    }

    public ParameterList withoutObject(String name) {
        return new ParameterList(key, Keyed.remove(objects, ParameterObject::key, KeyNames.hash(name)), lists);
    }

    public ParameterList withoutList(String name) {
        return new ParameterList(key, objects, Keyed.remove(lists, ParameterList::key, KeyNames.hash(name)));
    }
}
