package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Run;
import dev.ganglion.formats.aamp.schema.Trees;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the string that names an item of a run out of the item, to be its key, and puts it back. */
final class Identities {
    private Identities() {}

    static @Nullable String nameOf(ParameterObject item, Run.Identity identity) {
        return item.get(identity.parameter()).orElse(null) instanceof ParameterValue.Str name ? name.value() : null;
    }

    static @Nullable String nameOf(ParameterList item, Run.Identity identity) {
        return item.object(identity.object())
                .map(object -> nameOf(object, identity))
                .orElse(null);
    }

    /** A name in an unusual place or of an unusual type stays, and then counts in place of the key. */
    static ParameterObject without(ParameterObject item, Run.Identity identity) {
        List<Parameter> parameters = item.parameters();
        int key = KeyNames.hash(identity.parameter());
        List<Parameter> rest = parameters.subList(1, parameters.size());
        boolean usual = parameters.get(0).key() == key
                && parameters.get(0).value().type() == identity.type()
                && Trees.value(rest, key) == null;
        return usual ? new ParameterObject(item.key(), rest) : item;
    }

    static ParameterList without(ParameterList item, Run.Identity identity) {
        ParameterObject holder = without(item.object(identity.object()).orElseThrow(), identity);
        List<ParameterObject> rest = item.objects().subList(1, item.objects().size());
        boolean spent = holder.parameters().isEmpty() && rest.stream().noneMatch(other -> other.key() == holder.key());
        return spent ? new ParameterList(item.key(), rest, item.lists()) : item.with(holder);
    }

    static ParameterObject with(ParameterObject item, Run.Identity identity, Supplier<ParameterValue> name) {
        if (item.get(identity.parameter()).isPresent()) {
            return item;
        }
        return new ParameterObject(
                item.key(), Parts.joined(List.of(Parameter.of(identity.parameter(), name.get())), item.parameters()));
    }

    static ParameterList with(ParameterList item, Run.Identity identity, Supplier<ParameterValue> name) {
        Optional<ParameterObject> holder = item.object(identity.object());
        ParameterObject named = with(holder.orElse(ParameterObject.of(identity.object())), identity, name);
        return holder.isPresent()
                ? item.with(named)
                : new ParameterList(item.key(), Parts.joined(List.of(named), item.objects()), item.lists());
    }
}
