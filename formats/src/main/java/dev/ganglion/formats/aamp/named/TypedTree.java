package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.ValueParser;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares the keys that hold plain lists, objects and parameters. */
record TypedTree(TreeReader reader, TreeWriter writer) {
    static final String OBJECTS = "objects";
    static final String LISTS = "lists";

    // A value is a leaf even if it is a list, so that a vector is never merged number by number.
    private static final Schema VALUES = table(Schema.ANY);
    private static final Schema OBJECT = table(new Schema.Either(List.of(VALUES, Schema.ANY)));
    private static final Codec<ParameterList> ANY_LIST = writing(KeyNames.NONE).list(Trail.ROOT);
    private static final Schema LIST = new Schema.Recursive("aamp-list", ANY_LIST::schema);

    static TypedTree writing(KeyNames names) {
        return new TypedTree(
                new TreeReader(new ValueParser(Layout.parse(List.of())), NameOrder.parse(List.of()), Context.create()),
                new TreeWriter(names));
    }

    private static Schema table(Schema value) {
        return new Schema.Table(value, true, Schema.TableKeys.NAMES);
    }

    /** A run of items that have no names is a list. */
    private static Codec<TextNode> siblings(Schema one) {
        return Codec.raw(() -> table(new Schema.Either(List.of(one, new Schema.Items(one, Order.SEQUENCE, "")))));
    }

    /** Declares the members of a list that have no keys of their own, and gives the list with those that have in front. */
    <T> ParameterList members(Declaration<T> d, Function<T, ParameterList> rest, ParameterList shown, Trail trail) {
        Mapping own = d.model() == null ? Mapping.EMPTY : writer.list(rest.apply(d.model()));
        d.nullable(
                OBJECTS,
                siblings(OBJECT),
                any -> own.get(OBJECTS).orElse(null),
                "Objects by name or hash, each with its typed parameters");
        d.nullable(LISTS, siblings(LIST), any -> own.get(LISTS).orElse(null), "Lists by name or hash");
        ParameterList more =
                d.reading(() -> reader.list(shown.key(), d.text(), trail), new ParameterList(0, List.of(), List.of()));
        return new ParameterList(
                shown.key(), Parts.joined(shown.objects(), more.objects()), Parts.joined(shown.lists(), more.lists()));
    }

    Codec<ParameterList> list(Trail trail) {
        return Codec.struct(
                "a list", d -> members(d, all -> all, new ParameterList(trail.key(), List.of(), List.of()), trail));
    }

    /** An object with no runs among its parameters, beside some that the form spells elsewhere. */
    Codec<List<Parameter>> parameters(List<Parameter> first, UsualTypes usual, Trail object) {
        return Codec.of(
                () -> new Schema.Table(Schema.ANY, false, Schema.TableKeys.NAMES),
                node -> reader.parameters(first, node, usual, object),
                parameters -> writer.parameters(parameters, usual),
                List.of());
    }

    Codec<ParameterValue> value(LeafType leaf, @Nullable ParameterType usual) {
        return Codec.leaf(
                leaf, node -> reader.value(node, usual), value -> TreeWriter.value(value, usual), ParameterValue.of(0));
    }
}
