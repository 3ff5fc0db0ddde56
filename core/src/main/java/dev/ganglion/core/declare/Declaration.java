package dev.ganglion.core.declare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Guids;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Declares the keys of a mapping. One function does so, and is run to read a text, to write a model and to work out the
 * schema. Each call names a key with its codec, the way to it from the model, its default and its description, and gives
 * its value, from which the function builds the model:
 *
 * <pre>{@code
 * Codec.struct("a bone", d -> new Bone(
 *         d.required("name", TEXT, Bone::name, "The bone"),
 *         d.optional("weight", FLOAT, Bone::weight, 1f, "How much it counts")));
 * }</pre>
 *
 * <p>Keys are written in the order of the calls. A key may be {@code "word|other"}, to accept another word for it. A
 * mistake does not end the reading: the call gives a stand-in, and all mistakes are thrown together at the end.
 */
public final class Declaration<T> {
    /** What one run of the function shares. With neither a text nor an output, it describes. */
    private static final class Pass {
        @Nullable
        Fields text;

        @Nullable
        List<List<Mapping.Entry>> output;

        Codec.Site site = Codec.Site.NONE;
        final Mistakes mistakes = new Mistakes();
        final List<Supplier<Schema.Field>> fields = new ArrayList<>(0);
        int variant;
        int variants;
        ToIntFunction<Mapping> tell = mapping -> 0;
    }

    private enum Presence {
        ALWAYS,
        SOMETIMES,
        NOT_HERE
    }

    private static final int MIDDLE = 1;
    private static final Map<String, Codec.Site> SITES = new ConcurrentHashMap<>();

    private final Pass pass;
    private final @Nullable T model;
    private final Presence presence;
    private final int section;

    private Declaration(Pass pass, @Nullable T model, Presence presence, int section) {
        this.pass = pass;
        this.model = model;
        this.presence = presence;
        this.section = section;
    }

    static <T> Codec<T> codec(String what, String shortKey, Function<Declaration<T>, T> keys) {
        return new Codec<>(
                (node, site) -> read(
                        what, keys, shortKey.isEmpty() ? Fields.orEmpty(node) : Fields.lengthen(node, shortKey), site),
                (model, site) -> write(keys, model, site),
                () -> describe(what, shortKey, keys),
                () -> run(keys, new Pass(), null),
                Schema.Role.CONTENT);
    }

    private static <T> T run(Function<Declaration<T>, T> keys, Pass pass, @Nullable T model) {
        return keys.apply(new Declaration<>(pass, model, Presence.ALWAYS, MIDDLE));
    }

    private static <T> T read(String what, Function<Declaration<T>, T> keys, TextNode node, Codec.Site site) {
        Pass pass = new Pass();
        pass.text = Fields.of(node, what.replace("%s", site.key().text()));
        pass.site = site;
        T model;
        try {
            model = run(keys, pass, null);
        } catch (RuntimeException e) {
            // What goes wrong with a stand-in is no further mistake.
            pass.mistakes.throwIfAny();
            throw e;
        }
        pass.mistakes.attempt(requireNonNull(pass.text)::refuseOthers);
        pass.mistakes.throwIfAny();
        return model;
    }

    private static <T> TextNode write(Function<Declaration<T>, T> keys, T model, Codec.Site site) {
        Pass pass = new Pass();
        List<List<Mapping.Entry>> sections = List.of(new ArrayList<>(0), new ArrayList<>(), new ArrayList<>(0));
        pass.output = sections;
        pass.site = site;
        run(keys, pass, model);
        sections.get(MIDDLE).addAll(0, sections.get(0));
        sections.get(MIDDLE).addAll(sections.get(2));
        return Mapping.of(sections.get(MIDDLE));
    }

    private static <T> Schema describe(String what, String shortKey, Function<Declaration<T>, T> keys) {
        List<Schema.Struct> options = new ArrayList<>();
        Pass pass;
        do {
            pass = new Pass();
            pass.variant = options.size();
            run(keys, pass, null);
            options.add(new Schema.Struct(
                    what.replace(" '%s'", ""),
                    pass.fields.stream().map(Supplier::get).toList(),
                    shortKey));
        } while (options.size() < pass.variants);
        return options.size() == 1
                ? options.get(0)
                : new Schema.Variants(options, pass.tell, (Schema.Struct) options.stream()
                        .map(Schema.class::cast)
                        .reduce(Schema::union)
                        .orElseThrow());
    }

    /** Whether two keys are the words that different forms have for one idea. */
    public static boolean areSynonyms(String a, String b) {
        return Stream.of(
                        "kind type",
                        "expression expr",
                        "blackboard var",
                        "min from",
                        "max to",
                        "takes in-type",
                        "gives out-type")
                .anyMatch(pair -> pair.equals(a + " " + b) || pair.equals(b + " " + a));
    }

    /** Declares the two keys that every named form starts with. */
    public void header(String format, int version) {
        required(Named.FORMAT, Codec.choice("format", List.of(format), List.of(format)), any -> format, "The format");
        required(Named.VERSION, Codec.INT, any -> version, "The version of the named form");
    }

    /** Keys that are allowed, and written, only if a condition holds. The schema has them always. */
    public Declaration<T> when(boolean applies) {
        return new Declaration<>(
                pass,
                model,
                applies && presence != Presence.NOT_HERE ? Presence.SOMETIMES : Presence.NOT_HERE,
                section);
    }

    /** Keys that are written before all others. */
    public Declaration<T> first() {
        return new Declaration<>(pass, model, presence, 0);
    }

    /** Keys that are written after all others. */
    public Declaration<T> last() {
        return new Declaration<>(pass, model, presence, 2);
    }

    public <V> V required(String key, Codec<V> codec, Function<T, V> get, String description) {
        V value = declare(key, codec, get, null, true, description);
        return value != null ? value : codec.sample();
    }

    /** A key that is left out if it has its usual value. */
    public <V> V optional(String key, Codec<V> codec, Function<T, V> get, V usual, String description) {
        if (model != null && presence != Presence.NOT_HERE) {
            V value = get.apply(model);
            return value == null || usual.equals(value) ? usual : written(key, codec, value);
        }
        return always(key, codec, get, usual, description);
    }

    /** A key that may be left out, but is always written. */
    public <V> V always(String key, Codec<V> codec, Function<T, V> get, V usual, String description) {
        return Objects.requireNonNullElse(declare(key, codec, get, usual, false, description), usual);
    }

    /** A key that is left out for null. */
    public <V> @Nullable V nullable(String key, Codec<V> codec, Function<T, @Nullable V> get, String description) {
        return declare(key, codec, get, null, false, description);
    }

    /** A list or a table that is left out if it is empty. */
    public <V> List<V> items(String key, Codec<List<V>> codec, Function<T, List<V>> get, String description) {
        return optional(key, codec, get, List.of(), description);
    }

    public boolean flag(String key, Predicate<T> get, String description) {
        return optional(key, Codec.BOOLEAN, get::test, false, description);
    }

    /** The name of an item of a table, which is stated only if its key does not show it. */
    public String name(Function<T, String> get) {
        return optional(
                "name", Codec.TEXT, get, Ids.withoutRepeat(key().text()), "The stored name, if it is not the key");
    }

    /** A GUID. A text that leaves it out gets one that follows from the label. */
    public UUID guid(Function<T, UUID> get, Guids guids, String label) {
        UUID stated = nullable(
                "guid", Codec.GUID.as(Schema.Role.IDENTITY), get, "Leave it out, and one is made from the label");
        return stated != null ? stated : guids.derived(label);
    }

    private <V> @Nullable V declare(
            String key,
            Codec<V> codec,
            Function<T, @Nullable V> get,
            @Nullable V usual,
            boolean required,
            String description) {
        Fields text = pass.text;
        if (text == null && pass.output == null) {
            List<String> words = List.of(key.split("\\|"));
            pass.fields.add(() -> new Schema.Field(
                    words.get(0),
                    words.subList(1, words.size()),
                    codec.schema(),
                    description,
                    codec.role(),
                    usual == null ? null : codec.write(usual),
                    required && presence == Presence.ALWAYS));
            return null;
        } else if (presence == Presence.NOT_HERE) {
            return null;
        }
        if (text != null) {
            try {
                TextNode node = required ? text.get(key) : text.optional(key).orElse(null);
                return node == null ? null : codec.read(node, siteOf(key));
            } catch (GanglionException e) {
                pass.mistakes.add(e);
                return null;
            }
        }
        V value = get.apply(requireNonNull(model));
        return value == null ? null : written(key, codec, value);
    }

    private <V> V written(String key, Codec<V> codec, V value) {
        Codec.Site site = siteOf(key);
        requireNonNull(pass.output).get(section).add(new Mapping.Entry(site.key(), codec.write(value, site)));
        return value;
    }

    /** Large files state the same few keys again and again, and so share them. */
    private static Codec.Site siteOf(String key) {
        Codec.Site known = SITES.get(key);
        return known != null
                ? known
                : SITES.computeIfAbsent(key, any -> new Codec.Site(Scalar.of(Fields.firstWord(key)), 0));
    }

    /** Declares the keys of a part of the model among those of the whole. */
    public <P> P part(Function<T, P> get, Function<Declaration<P>, P> keys) {
        P part = model == null || presence == Presence.NOT_HERE ? null : get.apply(model);
        return keys.apply(new Declaration<>(pass, part, presence, section));
    }

    /** The same for a part that may be absent. A text has it if it has one of the signs, which are keys. */
    public <P> @Nullable P maybe(Function<T, @Nullable P> get, Function<Declaration<P>, P> keys, String... signs) {
        P part = model == null || presence == Presence.NOT_HERE ? null : get.apply(model);
        Fields text = pass.text;
        boolean present = text != null
                ? presence != Presence.NOT_HERE && hasAny(text, signs)
                : part != null || pass.output == null;
        P value = present ? keys.apply(new Declaration<>(pass, part, Presence.SOMETIMES, section)) : null;
        return text == null && pass.output == null ? null : value;
    }

    /** Asks for every one, so that none is reported as unknown. */
    private static boolean hasAny(Fields text, String[] keys) {
        boolean any = false;
        for (String key : keys) {
            any |= text.has(key);
        }
        return any;
    }

    /** Picks the kind of this mapping. Each kind gets a schema of its own, and a text of no kind is read no further. */
    public <V> V variant(List<V> kinds, Function<T, V> ofModel, Function<Fields, V> ofText) {
        pass.variants = kinds.size();
        pass.tell = mapping -> kinds.indexOf(ofText.apply(Fields.of(mapping, "a node")));
        return derive(ofModel, ofText, kinds.get(pass.variant));
    }

    /** A value that has no key of its own. A text that does not give it is read no further. */
    public <V> V derive(Function<T, V> ofModel, Function<Fields, V> ofText, V sample) {
        Fields text = pass.text;
        if (text == null) {
            return model == null ? sample : ofModel.apply(model);
        }
        V value = pass.mistakes.attempt(() -> ofText.apply(text.afresh()));
        if (value == null) {
            pass.mistakes.throwIfAny();
        }
        return requireNonNull(value);
    }

    /** Gives this mapping other words in messages, once its kind is known. */
    public void call(String what) {
        if (pass.text != null) {
            pass.text = pass.text.called(what);
        }
    }

    /** Whether the text has a key that was not declared so far. */
    public boolean hasUnknownKeys() {
        return pass.text != null && pass.text.hasOthers();
    }

    /** The model that is being written, if one is. */
    public @Nullable T model() {
        return model;
    }

    /** Whether a text is being read, and has had no mistake in this mapping so far. */
    public boolean isSound() {
        return pass.text != null && pass.mistakes.isEmpty();
    }

    /** Does some further work if a text is being read. A mistake in it is noted, and gives the stand-in. */
    public <V> V reading(Supplier<V> work, V standIn) {
        return pass.text == null ? standIn : Objects.requireNonNullElse(pass.mistakes.attempt(work), standIn);
    }

    /** Notes a mistake at a key, or else at the mapping, unless an earlier one may have caused it. */
    public void refuse(boolean wrong, String key, String problem) {
        if (wrong && isSound()) {
            pass.mistakes.add(at(key).error(problem));
            // Taking the key keeps it from being reported as unknown too.
            requireNonNull(pass.text).optional(key);
        }
    }

    /** Notes that a key is missing, if it is. */
    public void require(String key) {
        reading(() -> text().get(key), Scalar.NULL);
    }

    /** The text that is being read, to look at without declaring anything; empty if none is. */
    public Fields text() {
        return pass.text != null ? pass.text.afresh() : Fields.of(Mapping.EMPTY, "nothing");
    }

    /** The value of a key in the text, or else the mapping itself: the place for a message. */
    public TextNode at(String key) {
        return text().optional(key).orElse(text().mapping());
    }

    /** The key that this mapping stands under. */
    public Scalar key() {
        return pass.site.key();
    }

    /** Its position in its list or table. */
    public int index() {
        return pass.site.index();
    }
}
