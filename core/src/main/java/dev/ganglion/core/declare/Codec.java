package dev.ganglion.core.declare;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Place;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The way from a value to its text and back, with the schema of that text. */
public final class Codec<T> {
    public static final Codec<String> TEXT = leaf(LeafType.TEXT, TextNode::asString, Scalar::of, "");
    public static final Codec<String> SOURCE = TEXT.described(Schema.leaf(LeafType.SOURCE));
    public static final Codec<Boolean> BOOLEAN = leaf(LeafType.BOOLEAN, TextNode::asBoolean, Scalar::of, false);
    public static final Codec<Float> FLOAT = leaf(LeafType.NUMBER, TextNode::asFloat, Scalar::of, 0f);
    public static final Codec<Integer> INT = range(Integer.MIN_VALUE, Integer.MAX_VALUE);
    public static final Codec<Integer> U16 = range(0, 0xFFFF);
    public static final Codec<Integer> U32 =
            leaf(LeafType.INTEGER, TextNode::asU32, bits -> Scalar.of(Integer.toUnsignedLong(bits)), 0);

    /** 32 bits that may be typed signed or unsigned, and are written signed. */
    public static final Codec<Integer> BITS = INT.reading(TextNode::asBits32);

    public static final Codec<Bytes> BYTES =
            leaf(LeafType.TEXT, TextNode::asBytes, bytes -> Scalar.of(bytes.toString()), Bytes.EMPTY);
    public static final Codec<UUID> GUID =
            leaf(LeafType.TEXT, TextNode::asGuid, guid -> Scalar.of(guid.toString()), new UUID(0, 0));

    /** Where a value stands: under which key, and at which position of its list or table. */
    public record Site(Scalar key, int index) {
        public static final Site NONE = new Site(Scalar.of(""), 0);
    }

    private final BiFunction<TextNode, Site, T> reader;
    private final BiFunction<T, Site, TextNode> writer;
    private final Supplier<Schema> describer;
    private final Supplier<T> sampler;
    private final Schema.Role role;
    private @Nullable Schema schema;

    Codec(
            BiFunction<TextNode, Site, T> reader,
            BiFunction<T, Site, TextNode> writer,
            Supplier<Schema> describer,
            Supplier<T> sampler,
            Schema.Role role) {
        this.reader = reader;
        this.writer = writer;
        this.describer = describer;
        this.sampler = sampler;
        this.role = role;
    }

    /** A codec. The sample stands in for a value after a mistake, and while the schema is worked out. */
    public static <T> Codec<T> of(
            Supplier<Schema> schema, Function<TextNode, T> reader, Function<T, TextNode> writer, T sample) {
        return new Codec<>(
                (node, site) -> reader.apply(node),
                (value, site) -> writer.apply(value),
                schema,
                () -> sample,
                Schema.Role.CONTENT);
    }

    public static <T> Codec<T> leaf(
            LeafType type, Function<TextNode, T> reader, Function<T, TextNode> writer, T sample) {
        return of(() -> Schema.leaf(type), reader, writer, sample);
    }

    /** The text itself, for what is understood later or elsewhere. */
    public static Codec<TextNode> raw(Supplier<Schema> schema) {
        return of(schema, node -> node, node -> node, Scalar.NULL);
    }

    public static Codec<Integer> range(int min, int max) {
        return leaf(LeafType.INTEGER, node -> node.asInt(min, max), Scalar::of, Math.max(0, min));
    }

    /** One of some values, by its word. {@code what} names them in messages. */
    public static <T> Codec<T> choice(String what, List<T> values, List<String> words) {
        return of(
                () -> new Schema.Leaf(LeafType.TEXT, words),
                node -> values.get(node.asIndexIn(words, what)),
                value -> Scalar.of(words.get(values.indexOf(value))),
                values.get(0));
    }

    public static <T> Codec<T> choice(String what, List<T> values, Function<T, String> word) {
        return choice(what, values, values.stream().map(word).toList());
    }

    /** A mapping with known keys. */
    public static <T> Codec<T> struct(String what, Function<Declaration<T>, T> keys) {
        return Declaration.codec(what, "", keys);
    }

    /** A mapping that is written as just the value of one key if it has no other. */
    public static <T> Codec<T> struct(String what, String shortKey, Function<Declaration<T>, T> keys) {
        Codec<T> whole = longStruct(what, shortKey, keys);
        BiFunction<T, Site, TextNode> writer = whole.writer.andThen(node -> {
            List<Mapping.Entry> entries = node.asMapping().entries();
            return entries.size() == 1 && entries.get(0).name().equals(shortKey)
                    ? entries.get(0).value()
                    : node;
        });
        return new Codec<>(whole.reader, writer, whole::schema, whole.sampler, whole.role);
    }

    /** A mapping that may be typed as just the value of one key, but is written whole. */
    public static <T> Codec<T> longStruct(String what, String shortKey, Function<Declaration<T>, T> keys) {
        return Declaration.codec(what, shortKey, keys);
    }

    public T read(TextNode node, Site site) {
        return reader.apply(node, site);
    }

    public T read(TextNode node) {
        return read(node, Site.NONE);
    }

    public TextNode write(T value, Site site) {
        return writer.apply(value, site);
    }

    public TextNode write(T value) {
        return write(value, Site.NONE);
    }

    public Schema schema() {
        if (schema == null) {
            schema = describer.get();
        }
        return schema;
    }

    T sample() {
        return sampler.get();
    }

    Schema.Role role() {
        return role;
    }

    public Codec<T> as(Schema.Role other) {
        return new Codec<>(reader, writer, this::schema, sampler, other);
    }

    public Codec<T> described(Schema other) {
        return describedBy(() -> other);
    }

    public Codec<T> describedBy(Supplier<Schema> other) {
        return new Codec<>(reader, writer, other, sampler, role);
    }

    public Codec<T> reading(Function<TextNode, T> other) {
        return new Codec<>((node, site) -> other.apply(node), writer, this::schema, sampler, role);
    }

    public <U> Codec<U> map(Function<T, U> to, Function<U, T> from) {
        return new Codec<>(
                reader.andThen(to),
                (value, site) -> write(from.apply(value), site),
                this::schema,
                () -> to.apply(sample()),
                role);
    }

    /** This codec for scalars and lists, and another for mappings. {@code isMapping} picks one for a value. */
    public Codec<T> orMapping(Codec<T> other, Predicate<T> isMapping) {
        return new Codec<>(
                (node, site) -> (node instanceof Mapping ? other : this).read(node, site),
                (value, site) -> (isMapping.test(value) ? other : this).write(value, site),
                () -> new Schema.Either(List.of(other.schema(), schema())),
                sampler,
                role);
    }

    /** Tells the place and position of each item that is read, so that findings get their lines. */
    public Codec<T> marked(ObjIntConsumer<Place> marker) {
        BiFunction<TextNode, Site, T> marking = (node, site) -> {
            TextNode at = site.key().line() > 0 ? site.key() : node;
            if (at.line() > 0) {
                marker.accept(at.place(), site.index());
            }
            return read(node, site);
        };
        return new Codec<>(marking, writer, this::schema, sampler, role);
    }

    public Codec<List<T>> list() {
        return list(Schema.Order.SEQUENCE);
    }

    /** A list of these. A null is an empty one. */
    public Codec<List<T>> list(Schema.Order order) {
        return new Codec<>(
                (node, site) -> Mistakes.each(
                        node.isNull() ? List.<TextNode>of() : node.asList(),
                        (item, index) -> read(item, new Site(site.key(), index))),
                (values, site) -> Sequence.of(IntStream.range(0, values.size())
                        .mapToObj(i -> write(values.get(i), new Site(site.key(), i)))
                        .toList()),
                () -> new Schema.Items(schema(), order, ""),
                List::of,
                Schema.Role.CONTENT);
    }

    /** A table of these under their names. Equal names get {@code #2}. */
    public Codec<List<T>> byName(Function<T, String> name, boolean ordered) {
        return table(values -> Ids.distinct(values.stream().map(name).toList()), ordered);
    }

    /** A table of these under the keys that a function gives them. A null is an empty one. */
    public Codec<List<T>> table(Function<List<T>, List<String>> keysOf, boolean ordered) {
        return new Codec<>(
                (node, site) -> Mistakes.each(
                        Fields.entries(node), (entry, index) -> read(entry.value(), new Site(entry.key(), index))),
                (values, site) -> {
                    List<Mapping.Entry> entries = new ArrayList<>(values.size());
                    for (String name : keysOf.apply(values)) {
                        Site own = new Site(Scalar.of(name), entries.size());
                        entries.add(new Mapping.Entry(own.key(), write(values.get(own.index()), own)));
                    }
                    return Mapping.of(entries);
                },
                () -> new Schema.Table(schema(), ordered, Schema.TableKeys.NAMES),
                List::of,
                Schema.Role.CONTENT);
    }

    /** Each of these with the key that it stands under in a table. */
    public Codec<List<Map.Entry<Scalar, T>>> entries(boolean ordered) {
        return new Codec<Map.Entry<Scalar, T>>(
                        (node, site) -> Map.entry(site.key(), read(node, site)),
                        (entry, site) -> write(entry.getValue(), site),
                        this::schema,
                        () -> Map.entry(Site.NONE.key(), sample()),
                        role)
                .byName(entry -> entry.getKey().text(), ordered);
    }
}
